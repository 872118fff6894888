"""A table's game and notes in the log: creating, appending and loading."""
