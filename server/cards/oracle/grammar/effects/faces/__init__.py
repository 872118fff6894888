"""Copies, face-down objects and flipping."""
