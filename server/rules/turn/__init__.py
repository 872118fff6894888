"""103, 117, 500-514, 704: the course of a game, priority and state-based actions."""
