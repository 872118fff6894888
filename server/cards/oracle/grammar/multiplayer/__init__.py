"""The phrases for what only matters among several players, or with a commander."""
