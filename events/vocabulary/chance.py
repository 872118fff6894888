"""Coins and dice. Each of these follows the `random_drawn` that decided it."""

from events.vocabulary.base import Event


class CoinFlipped(Event, frozen=True, tag="coin_flipped"):
    """705: a player flipped a coin. If they `called` it, they called heads, and so won if it came up `heads`."""

    seat: int
    heads: bool
    called: bool = True
    ignored: bool = False
    cause: int | None = None


class DieRolled(Event, frozen=True, tag="die_rolled"):
    """706: a player rolled a die, and this is its natural result. One that is `ignored` never happened (706.6)."""

    seat: int
    sides: int
    result: int
    ignored: bool = False
    cause: int | None = None
    # What the instruction adds to the natural result (706.2).
    modifier: int = 0
