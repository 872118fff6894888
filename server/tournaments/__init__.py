"""A tournament, which users know as an event: its log, standings and pairings. Nothing here needs a server."""
