"""The one-off abilities of creatures, a file for each theme."""
