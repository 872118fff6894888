"""Plays one card in generated games, until each of its abilities has been used."""

from server.trials.trying import Trial, try_card

__all__ = ["Trial", "try_card"]
