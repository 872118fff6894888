"""Auras and Equipment, and cards that move them about."""
