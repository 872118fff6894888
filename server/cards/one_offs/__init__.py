"""Abilities that only one card has, written in the notation, since a pattern for them would serve no other."""
