"""732: repeating a loop without playing each round by hand. The events of every round are logged all the same."""

from events.values import LoopMove
from events.vocabulary.base import Event


class ShortcutProposed(Event, frozen=True, tag="shortcut_proposed"):
    """732.2a: a player would repeat a round `times` over. `cards` are those at work in it. Only judges see `moves`.

    They are the moves that were made from the decision `since` on.
    """

    seat: int
    times: int
    cards: tuple[str, ...] = ()
    moves: tuple[LoopMove, ...] = ()
    since: int = 0


class ShortcutShortened(Event, frozen=True, tag="shortcut_shortened"):
    """732.2b: an opponent wants to be asked in the round that follows `after` others."""

    seat: int
    after: int


class ShortcutTaken(Event, frozen=True, tag="shortcut_taken"):
    """732.2c: every opponent has accepted or shortened that player's proposal."""

    seat: int


class ShortcutLimited(Event, frozen=True, tag="shortcut_limited"):
    """The server has room for no more of that player's shortcut, which ends with the round in hand."""

    seat: int


class ShortcutEnded(Event, frozen=True, tag="shortcut_ended"):
    """After so many whole `rounds` it was `done`, an opponent `interrupted` it, or the game had `changed`."""

    seat: int
    rounds: int
    reason: str
