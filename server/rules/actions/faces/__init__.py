"""708, 712, 730: turning objects face down or over, and merging them."""
