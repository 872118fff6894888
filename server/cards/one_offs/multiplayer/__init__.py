"""Cards about commanders, votes and the politics of a table."""
