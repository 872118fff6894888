"""Cards that create tokens or copies in ways of their own."""
