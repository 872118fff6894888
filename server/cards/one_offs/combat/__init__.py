"""Cards about attacking, blocking, damage and changes of control."""
