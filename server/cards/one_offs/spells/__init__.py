"""The one-off abilities of instants and sorceries, a file for each theme."""
