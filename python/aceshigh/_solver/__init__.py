"""Exact answers for one game, knowing the order of the stock."""
