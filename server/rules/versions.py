"""The released versions of the rules, and what each changed. `versions.toml` lists them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Any, Final

import msgspec
from msgspec import Struct

from events.state import GameState
from events.values import OracleCard
from events.vocabulary import Event

# Some of an event's fields, with the values that they must have.
Pattern = dict[str, Any]


class Change(Struct, frozen=True, forbid_unknown_fields=True):
    """One way in which a version plays otherwise than the one before.

    It is about the `cards` named and those whose Oracle text matches `text`, and shows first in one of `events`.
    With `named`, such a card must be named in the play, and not just be in the game.
    `decisions` are the kinds that it adds, drops or reshapes, and `logs` the events that it is the first to log.
    It also adds or drops decisions whose options have no other actions than its `offers`.
    It reshapes those that fit one of its `asks`.
    `recounts` are stored fields of a position that the fold now works out otherwise.
    It takes play with one of the events `during`, and with `after_leaving` a game that went on without a player.
    With `same_abilities`, each ability of its cards succeeds the one that stood in its place.
    With `late_leaving`, one who conceded in the middle of an action had stayed until the state-based actions.
    """

    summary: str
    cards: tuple[str, ...] = ()
    text: str = ""
    events: tuple[Pattern, ...] = ()
    decisions: tuple[str, ...] = ()
    offers: tuple[str, ...] = ()
    asks: tuple[Pattern, ...] = ()
    logs: tuple[Pattern, ...] = ()
    recounts: tuple[str, ...] = ()
    during: tuple[Pattern, ...] = ()
    named: bool = False
    after_leaving: bool = False
    same_abilities: bool = False
    late_leaving: bool = False

    def touches(self, name: str, oracle: OracleCard | None) -> bool:
        faces = oracle.faces if oracle and self.text else ()
        return name in self.cards or any(re.search(self.text, face.text, re.IGNORECASE) for face in faces)

    def can_arise(self, position: GameState, played: Sequence[Event]) -> bool:
        """Whether it can have had a part in the play that led to this position."""
        if self.after_leaving and (position.seats == 2 or all(player.playing for player in position.players)):
            return False
        return not self.during or any(fits(event, pattern) for event in played for pattern in self.during)

    def explains(self, cards: Mapping[str, OracleCard | None], differing: Iterable[Event]) -> bool:
        """Whether it can be why these events differ, in play that these cards have a part in."""
        conditions = []
        if self.cards or self.text:
            conditions.append(any(self.touches(name, oracle) for name, oracle in cards.items()))
        if self.events:
            conditions.append(any(fits(event, pattern) for event in differing for pattern in self.events))
        return bool(conditions) and all(conditions)


class Version(Struct, frozen=True, forbid_unknown_fields=True):
    """`stored` has the events and fields that it added to the format. The newest version has no `commit` yet."""

    release: str
    commit: str = ""
    changes: tuple[Change, ...] = ()
    stored: dict[str, str] = {}


def fits(value: object, pattern: Pattern) -> bool:
    found = ((getattr(value, name, None), wanted) for name, wanted in pattern.items())
    return all(fits(each, wanted) if isinstance(wanted, dict) else each == wanted for each, wanted in found)


VERSIONS: Final = msgspec.toml.decode(
    files(__package__).joinpath("versions.toml").read_bytes(), type=dict[str, Version]
)


def current_version() -> str:
    """It covers the rules, the compiler and the pool."""
    return max(VERSIONS, key=int)


def is_newer(version: str) -> bool:
    """Whether a release that is yet to come could have this version."""
    return bool(re.fullmatch("[1-9][0-9]{0,8}", version)) and int(version) > int(current_version())


def changes_since(version: str) -> list[Change]:
    """None are known for a version that is not listed."""
    later = [each for number, each in VERSIONS.items() if version in VERSIONS and int(number) > int(version)]
    return [change for each in later for change in each.changes]


def stored_by(version: str) -> dict[str, set[str]]:
    """The fields of each event, by its tag, and of each other struct, by its name. A newer version has them all."""
    stored: dict[str, set[str]] = {}
    for number, each in VERSIONS.items():
        if version not in VERSIONS or int(number) <= int(version):
            for kind, fields in each.stored.items():
                stored.setdefault(kind, set()).update(field.partition("=")[0] for field in fields.split())
    return stored


@cache
def added_since(version: str) -> frozenset[str]:
    """The events and other structs that it did not have at all."""
    return frozenset(stored_by(current_version()).keys() - stored_by(version).keys())


def stored_name(kind: type[Struct]) -> str:
    return str(kind.__struct_config__.tag or kind.__name__)
