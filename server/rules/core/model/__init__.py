"""What the rules need to know of abilities. `server.cards.notation` has the concrete vocabulary."""
