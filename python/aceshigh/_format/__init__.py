"""Games and results as text, pictures and saves."""
