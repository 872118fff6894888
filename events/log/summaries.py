"""A game's summary, from the row that every store selects for it."""

from collections.abc import Sequence
from typing import Any

from msgspec.json import decode

from events.fairness import commitment_to
from events.log.records import Ending, GameSummary, Pairing, SeatSummary
from events.values import Terms


def summary_of(row: Sequence[Any]) -> GameSummary:
    game, created, seats, format, parent, secret, terms, previous, following, round, table, *rest = row
    seating, seq, active, ended, turns, winners, *signed = rest
    return GameSummary(
        game,
        created,
        seats,
        format,
        parent,
        commitment_to(secret),
        decode(terms, type=Terms),
        previous,
        following,
        None if round is None else Pairing(round, table),
        tuple(sorted(decode(seating, type=list[SeatSummary]), key=lambda seat: seat.number)),
        seq,
        active,
        None if ended is None else Ending(ended, turns, decode(winners, type=tuple[int, ...]), *signed),
    )
