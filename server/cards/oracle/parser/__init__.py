"""The parser, which knows no Magic: tokens, patterns, and every reading of a line."""
