"""What a parsed ability must still satisfy before its card is supported."""
