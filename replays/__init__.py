"""A game as a file. This package knows no rules, so no change to them can break an old replay.

The names here are public. The modules are private.
"""

from replays.errors import ReplayError
from replays.replay import Answer, Replay, open_replay
from replays.telling.story import tell

__all__ = ["Answer", "Replay", "ReplayError", "open_replay", "tell"]
