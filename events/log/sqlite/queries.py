"""The SQL that appends to a SQLite log, and that finds its games."""

import sqlite3
from collections.abc import Iterator, Sequence
from typing import Final

import msgspec

from events.log.damage import with_checksum
from events.log.moderation import SINCE_SCHEMA
from events.log.records import Append, GameFilter

_ROWS_PER_STATEMENT: Final = 128

_SUMMARIES: Final = """
SELECT game, created, seats, format, parent, secret, terms, previous,
    (SELECT game FROM games AS later WHERE later.previous = games.game),
    round, round_table,
    (SELECT json_group_array(json_array(seat, name, status, {player})) FROM seating WHERE game = games.game),
    (SELECT max(seq) FROM batches WHERE game = games.game),
    (SELECT coalesce(stored, created) FROM batches WHERE game = games.game ORDER BY seq DESC LIMIT 1) AS active,
    ended, turns, winners, reason, public_key, signature
FROM games LEFT JOIN endings USING (game)
"""
_UNFINISHED: Final = "game IN (SELECT game FROM unfinished)"
_TAKEN: Final = "(SELECT count(*) FROM seating WHERE game = games.game AND status = 'taken')"
_STATUSES: Final = {
    "waiting": f"{_UNFINISHED} AND seats > {_TAKEN}",
    "playing": f"{_UNFINISHED} AND seats = {_TAKEN}",
    "finished": "ended IS NOT NULL",
}
_CONDITIONS: Final = {
    "player": "EXISTS (SELECT 1 FROM seating WHERE game = games.game AND instr(casefold(name), casefold(:player)))",
    "format": "format = :format",
    "since": "created >= :since",
    "until": "created < :until",
    "listed": "listed = :listed",
    "delayed": "(coalesce(iif(json_valid(terms), json_extract(terms, '$.delay'), 0), 0) > 0) = :delayed",
    "match": "match_id = :match",
    "round": "round = :round",
    "ended_since": "game IN (SELECT game FROM endings WHERE ended >= :ended_since)",
    "quiet_since": f"{_UNFINISHED} AND active <= :quiet_since",
    "fingerprint": "game IN (SELECT game FROM seating WHERE player = :fingerprint)",
}


def summaries_in(schema: int) -> str:
    return _SUMMARIES.format(player="player" if schema >= SINCE_SCHEMA else "NULL")


def seats_in(schema: int) -> str:
    keys = "key, signature" if schema >= SINCE_SCHEMA else "NULL, ''"
    return (
        f"SELECT deck, seat, name, token_hash, bot, entropy, status, {keys} FROM seating WHERE game = ? ORDER BY seat"
    )


def insert(connection: sqlite3.Connection, appends: Sequence[Append]) -> None:
    tables: dict[str, list[tuple[object, ...]]] = {"games": [], "batches": [], "seats": [], "notes": [], "endings": []}
    for append in appends:
        for table, row in _rows(append):
            tables[table].append(row)
    for table, rows in tables.items():
        # `executemany` would give up the GIL for each row, and wait for a busy event loop to hand it back.
        for first in range(0, len(rows), _ROWS_PER_STATEMENT):
            some = rows[first : first + _ROWS_PER_STATEMENT]
            marks = ",".join([f"({','.join('?' * len(some[0]))})"] * len(some))
            connection.execute(f"INSERT INTO {table} VALUES {marks}", [value for row in some for value in row])


def _rows(append: Append) -> Iterator[tuple[str, tuple[object, ...]]]:
    game = append.game
    if start := append.opening:
        keys, terms = (start.secret, start.invite_hash), (_json(start.terms), start.terms.listed, start.terms.match)
        place = (start.pairing.round, start.pairing.table) if start.pairing else (None, None)
        yield (
            "games",
            (game, start.time, start.seats, start.format, *keys, start.parent, *terms, start.previous, *place),
        )
    for batch in append.batches:
        yield "batches", (game, batch.seq, append.time, batch.hash, batch.salt, batch.body)
    for seat in append.seats:
        holder = (seat.name, seat.token_hash, seat.bot, with_checksum(seat.deck), seat.entropy)
        yield "seats", (None, game, seat.number, *holder, seat.status, seat.player, seat.key, seat.signature)
    for note in append.notes:
        yield "notes", (None, game, _json(note))
    if end := append.ending:
        yield "endings", (game, end.time, end.turns, _json(end.winners), end.reason, end.public_key, end.signature)


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def query_for(matching: GameFilter, schema: int) -> str:
    """Only the conditions that are asked for, so that each can use its index."""
    conditions = [condition for name, condition in _CONDITIONS.items() if getattr(matching, name) is not None]
    conditions.append("true" if matching.status is None else _STATUSES[matching.status])
    page = "ORDER BY created DESC, game LIMIT coalesce(:limit, -1) OFFSET :skip"
    return f"{summaries_in(schema)} WHERE {' AND '.join(conditions)} {page}"
