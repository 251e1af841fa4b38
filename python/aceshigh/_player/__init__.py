"""What may be a player: a built-in name, a function, or a function in a file."""
