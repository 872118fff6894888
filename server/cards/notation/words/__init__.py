"""English for descriptions."""
