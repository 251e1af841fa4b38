"""Users' deals, from files, frames, arrays and lists."""
