"""Cards that put, move and count counters."""
