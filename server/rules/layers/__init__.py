"""613: the layers, the index of abilities at work, and the caches that keep both quick."""
