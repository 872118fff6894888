"""Noun phrases: the objects and players that a sentence is about."""
