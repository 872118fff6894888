"""Effects on what an object is beneath all others: copies, face-down objects, flipping and melding."""
