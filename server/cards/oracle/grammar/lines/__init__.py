"""Whole lines of a card, each of which is one or more abilities."""
