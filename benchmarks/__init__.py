"""Rebound beside its peers, and within its bounds. `docs/measurements.md` has the method."""
