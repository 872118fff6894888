"""A match and how it came out."""

from typing import Final, Literal

from msgspec import Struct

Reason = Literal["played", "drawn", "no-show", "forfeit", "time", "awarded", "bye"]

WIN_POINTS: Final = 3
DRAW_POINTS: Final = 1


class MatchResult(Struct, frozen=True, omit_defaults=True):
    """`wins` are games by seat, and `draws` the drawn games. With no `winner`, all but the `absent` seats draw."""

    reason: Reason
    wins: tuple[int, ...]
    draws: int = 0
    winner: int | None = None
    absent: tuple[int, ...] = ()

    def points(self, seat: int) -> int:
        if self.winner is not None:
            return WIN_POINTS if seat == self.winner else 0
        return 0 if seat in self.absent else DRAW_POINTS


BYE: Final = MatchResult("bye", (2,), winner=0)


class Match(Struct, frozen=True, omit_defaults=True):
    """`players` are by seat, and one alone has a bye. A result that the organiser gave has their `correction`."""

    players: tuple[str, ...]
    result: MatchResult | None = None
    games: tuple[str, ...] = ()
    correction: str | None = None


def leader(amounts: tuple[int, ...]) -> int | None:
    """The one seat that has the most."""
    return amounts.index(max(amounts)) if amounts.count(max(amounts)) == 1 else None
