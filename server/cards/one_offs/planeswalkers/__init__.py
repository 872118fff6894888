"""The one-off abilities of planeswalkers, a file for each theme."""
