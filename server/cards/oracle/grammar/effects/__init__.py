"""The instructions of spells and abilities."""
