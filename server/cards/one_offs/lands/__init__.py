"""The one-off abilities of lands, a file for each theme."""
