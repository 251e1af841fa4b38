"""Games and results in words and pictures."""
