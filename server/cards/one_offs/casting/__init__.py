"""One-offs about casting spells, playing cards from elsewhere, and copying."""
