"""One-offs about cards, life, graveyards and chance, and static abilities that change what a permanent has."""
