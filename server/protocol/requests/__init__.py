"""Messages from a client. Nothing is coerced, and an unknown field is refused."""
