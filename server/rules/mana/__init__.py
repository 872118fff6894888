"""106, 118, 605: mana, its sources, and paying costs."""
