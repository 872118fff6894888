"""What is sent to PostgreSQL to append to the log, and to find its games."""

from collections.abc import Sequence
from typing import Final

from msgspec.json import encode
from msgspec.structs import asdict

from events.log.damage import with_checksum
from events.log.records import Append, GameFilter, Opening, Seat, SeatSummary

SUMMARIES: Final = """
SELECT game, created, seats, format, parent, secret, terms, previous,
    (SELECT game FROM games AS later WHERE later.previous = games.game) AS next,
    round, round_table,
    (SELECT concat('[', string_agg(summary, ','), ']') FROM seats WHERE game = games.game),
    seq, coalesce(active, created),
    ended, turns, winners, reason, public_key, signature
FROM heads JOIN games USING (game) LEFT JOIN endings USING (game)
"""
# Spelled out, since a prepared plan cannot use a partial index for a parameter.
_STATUSES: Final = {
    None: "true",
    "waiting": "status = 'waiting'",
    "playing": "status = 'playing'",
    "finished": "status = 'finished'",
}
_CONDITIONS: Final = {
    "player": "EXISTS (SELECT FROM seats WHERE game = games.game AND position(%(player)s IN folded_name) > 0)",
    "format": "format = %(format)s",
    "since": "created >= %(since)s",
    "until": "created < %(until)s",
    "listed": "listed = %(listed)s",
    "delayed": "delayed = %(delayed)s",
    "match": "match_id = %(match)s",
    "round": "round = %(round)s",
    "ended_since": "ended >= %(ended_since)s",
    "quiet_since": "status <> 'finished' AND coalesce(active, created) <= %(quiet_since)s",
    "fingerprint": "game IN (SELECT game FROM seats WHERE player = %(fingerprint)s)",
}


def argument_for(appends: Sequence[Append]) -> str:
    """For the database's `append` function.

    JSON is only the way there: bytes go as base64, and are stored as they were.
    """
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
        "summary": _json(SeatSummary(seat.number, seat.name, seat.status, seat.player)),
        "body": with_checksum(seat),
    }


def _json(value: object) -> str:
    return encode(value).decode()


def query_for(matching: GameFilter) -> tuple[str, dict[str, object]]:
    """Only the conditions that are asked for, so that each can use its index."""
    values = asdict(matching)
    if matching.player is not None:
        values["player"] = matching.player.casefold().encode(errors="surrogatepass")
    conditions = [_STATUSES[matching.status], *(sql for name, sql in _CONDITIONS.items() if values[name] is not None)]
    page = "ORDER BY created DESC, game LIMIT %(limit)s OFFSET %(skip)s"
    return f"{SUMMARIES} WHERE {' AND '.join(conditions)} {page}", values
