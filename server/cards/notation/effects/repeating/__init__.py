"""608.2: effects that are carried out several times."""
