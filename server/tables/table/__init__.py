"""One live game, and what it does unasked."""
