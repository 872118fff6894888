"""The one-off abilities of enchantments, a file for each theme."""
