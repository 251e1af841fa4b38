"""The files that a batch writes, and their records."""
