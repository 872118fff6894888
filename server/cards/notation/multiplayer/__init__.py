"""What only matters among several players, or with a commander."""
