"""The rules of single types of card: battles, dungeons, Rooms, Sagas and worlds."""
