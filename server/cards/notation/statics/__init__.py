"""604, 613: what static abilities do to objects, players and the rules."""
