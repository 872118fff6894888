"""Choices among cards: of several together, between piles, of what stays, and from outside the game."""
