"""The one-off abilities of artifacts, a file for each theme."""
