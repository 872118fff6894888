"""What is done to players and by several of them: acting in turn, winning, and being controlled."""
