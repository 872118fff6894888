"""A game in words: its story, a card's history, and the board."""
