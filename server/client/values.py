from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Invitation:
    """All that a player needs to join. Pass on the `commitment` too: the game is checked against it."""

    game: str
    invite: str = field(repr=False)
    commitment: str


@dataclass(frozen=True)
class HostedBot:
    """A seat for the server to play, with a `starter` deck, a `deck` list, or else a starter of its choice."""

    kind: str
    starter: str | None = None
    deck: str | None = None


@dataclass(frozen=True)
class Receipt:
    """The server's signature, by its public `key`, that batch `seq` of `game` has this `hash`."""

    game: str
    seq: int
    hash: str
    key: str
    signature: str


def card_names(names: Sequence[str]) -> list[str]:
    """A string is one name, and not a sequence of letters."""
    return [names] if isinstance(names, str) else list(names)


def refusals(guests: bool, spectators: bool) -> dict[str, Any]:
    """Only the terms that are not the default, since an older server refuses a field that it does not know."""
    return {term: False for term, welcome in (("guests", guests), ("spectators", spectators)) if not welcome}
