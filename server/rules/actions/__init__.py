"""What can be done to objects and players: zone changes, damage, life, counters and losing."""
