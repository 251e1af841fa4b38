"""What is read from files and kept in them: deals, saves, and the output of a batch."""
