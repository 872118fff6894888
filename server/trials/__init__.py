"""Plays one card in generated games, until each of its abilities has been used."""

from server.trials.trial import Trial, try_card

__all__ = ["Trial", "try_card"]
