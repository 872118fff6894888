"""A board and a list of errands, worked out from a card's notation, that should lead to one of its uses."""
