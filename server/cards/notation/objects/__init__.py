"""The objects and players that an ability is about."""
