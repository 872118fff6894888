"""104, 119-122, 4xx, 701: what can be done to objects and players."""
