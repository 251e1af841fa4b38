"""Results in files: their formats, the record beside them, and resuming."""

from .api import solve_to_file

__all__ = ["solve_to_file"]
