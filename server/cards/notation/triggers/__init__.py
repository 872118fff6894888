"""603.2: the events on which an ability triggers."""
