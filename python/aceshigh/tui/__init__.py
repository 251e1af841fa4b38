"""The game in a terminal: a `Session` holds its state, and `game_screen` shows it."""
