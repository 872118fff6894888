"""Leave to play cards: from where, for how long, and on what terms."""
