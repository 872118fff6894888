"""115, 601-602, 608: casting, activating, targeting and resolving."""
