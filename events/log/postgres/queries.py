"""Appends as the argument of the database's `append` function.

JSON is only the way there: bytes go as base64, and are stored as they were.
"""

from collections.abc import Sequence

from msgspec.json import encode

from events.log.records import Append, Opening, Seat, SeatSummary


def argument_for(appends: Sequence[Append]) -> str:
    return _json([_append(each) for each in appends])


def _append(append: Append) -> dict[str, object]:
    return {
        "game": append.game,
        "epoch": append.epoch,
        "time": append.time,
        "after": append.batches[0].seq - 1 if append.batches else None,
        "opening": append.opening and _opening(append.opening),
        "batches": append.batches,
        "seats": [_seat(seat) for seat in append.seats] or None,
        "notes": [_json(note) for note in append.notes] or None,
        "ending": append.ending,
    }


def _opening(opening: Opening) -> dict[str, object]:
    terms, pairing = opening.terms, opening.pairing
    return {
        "created": opening.time,
        "seats": opening.seats,
        "format": opening.format,
        "secret": opening.secret,
        "invite_hash": opening.invite_hash,
        "parent": opening.parent,
        "terms": _json(terms),
        "listed": terms.listed,
        "delayed": terms.delay > 0,
        "match_id": terms.match,
        "previous": opening.previous,
        "round": pairing and pairing.round,
        "round_table": pairing and pairing.table,
    }


def _seat(seat: Seat) -> dict[str, object]:
    return {
        "seat": seat.number,
        "status": seat.status,
        "folded_name": seat.name.casefold().encode(),
        "summary": _json(SeatSummary(seat.number, seat.name, seat.status)),
        "body": _json(seat),
    }


def _json(value: object) -> str:
    return encode(value).decode()
