"""Instructions that are carried out several times."""
