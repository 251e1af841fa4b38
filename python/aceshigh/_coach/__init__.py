"""Advice on one game: hints, reviews and difficulty."""
