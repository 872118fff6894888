"""Spells and abilities on the stack, as what other effects are about."""
