"""Telling whether a stored game or event is still the one that was played."""

import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Final

import msgspec

from events.batches import SealedBatch, batch_salt, chain_hash, genesis_hash
from events.log.records import Ending, GameFilter, GameSummary, summary_of
from events.log.store import Damaged, Store, all_batches
from events.log.tournaments import StoredEntry
from events.signing import is_signed
from events.vocabulary import GameEnded

_CHECKSUM: Final = ',"crc32":'


@contextmanager
def decoding(game: str, part: str) -> Iterator[None]:
    """For what is stored beside the batches, in no hash."""
    try:
        yield
    except (msgspec.DecodeError, TypeError, UnicodeError):
        raise Damaged(game, f"its {part} cannot be read") from None


def with_checksum(value: msgspec.Struct | None) -> str:
    """Its JSON, with one more field. A waiting deck is in no batch yet, and would be played as it is read."""
    text = msgspec.json.encode(value).decode()
    return text if value is None else f"{text[:-1]}{_CHECKSUM}{zlib.crc32(text[:-1].encode())}}}"


def checked(game: str, text: str) -> str:
    """Release 0.1.0 stored no checksum."""
    content, found, checksum = text.rpartition(_CHECKSUM) if isinstance(text, str) else ("", "", "")
    if found and checksum != f"{zlib.crc32(content.encode())}}}":
        raise Damaged(game, "a seat or its deck does not match its checksum")
    return text


def summaries(rows: Iterable[Sequence[Any]], unreadable: list[Damaged] | None = None) -> list[GameSummary]:
    found = []
    for row in rows:
        try:
            with decoding(row[0], "terms, players or result"):
                found.append(summary_of(row))
        except Damaged as damage:
            if unreadable is None:
                raise
            unreadable.append(damage)
    return found


def linked(game: str, previous: SealedBatch | None, batches: Iterable[SealedBatch]) -> Iterator[SealedBatch]:
    """Gives each batch once it is known to follow the one before. The first of a game has no `previous`."""
    seq, head = (0, genesis_hash(game)) if previous is None else (previous.seq, previous.hash)
    for batch in batches:
        seq += 1
        if batch.seq != seq:
            raise Damaged(game, f"batch {seq} is missing")
        # One bit can turn SQLite's bytes into a value of another type.
        if {type(batch.salt), type(batch.body)} != {bytes} or chain_hash(head, batch.salt, batch.body) != batch.hash:
            raise Damaged(game, f"batch {seq} does not match its hash")
        head = batch.hash
        yield batch


def linked_page(store: Store, game: str, after: int, limit: int) -> list[SealedBatch]:
    previous = store.batches(game, after - 1, 1) if after else []
    if previous and not isinstance(previous[0].hash, bytes):
        raise Damaged(game, f"batch {after} does not match its hash")
    return list(linked(game, previous[0] if previous else None, store.page(game, after, limit)))


def check_end(summary: GameSummary, secret: bytes, last: SealedBatch | None) -> None:
    """A chain that has lost its end still links, so its `last` batch is held against what else the log has."""
    game, ending = summary.game, summary.ending
    if last is None or last.seq < summary.seq:
        raise Damaged(game, "its last batches are missing")
    if last.salt != batch_salt(secret, last.seq):
        raise Damaged(game, "its secret is not the one that it was played with")
    if ending is not None and not _ends(game, ending, last):
        raise Damaged(game, "its result or its signature does not match its last batch")


def whole_batches(store: Store, summary: GameSummary) -> Iterator[SealedBatch]:
    """The game up to the summary's `seq`, checked as it is read."""
    keys, last = store.keys(summary.game), None
    assert keys is not None
    for last in linked(summary.game, None, all_batches(store, summary.game, through=summary.seq or 0)):
        yield last
    check_end(summary, keys.secret, last)


def damaged_games(store: Store, games: Iterable[GameSummary] | None = None) -> list[Damaged]:
    """Among those, or else in the whole log."""
    found: list[Damaged] = []
    for summary in store.games(GameFilter(), found) if games is None else games:
        try:
            store.seats(summary.game)
            store.notes(summary.game)
            for _ in whole_batches(store, summary):
                pass
        except Damaged as damage:
            found.append(damage)
    return found


def damaged_events(store: Store) -> list[Damaged]:
    faults = {event: _fault_in(event, store.tournaments.entries(event)) for event in store.tournaments.ids()}
    return [Damaged(event, fault, "Event") for event, fault in faults.items() if fault]


def _fault_in(event: str, entries: Sequence[StoredEntry]) -> str | None:
    head, secret = genesis_hash(f"event {event}"), entries[0].secret
    for seq, (entry, _, key, signature) in enumerate(entries, 1):
        if entry.seq != seq:
            return f"entry {seq} is missing"
        if {type(entry.salt), type(entry.body)} != {bytes} or chain_hash(head, entry.salt, entry.body) != entry.hash:
            return f"entry {seq} does not match its hash"
        if not isinstance(secret, bytes) or entry.salt != batch_salt(secret, seq):
            return f"entry {seq} does not match the secret"
        head = entry.hash
        if (key or signature) and not is_signed(str(key), str(signature), "event", event, seq, head):
            return "its signature does not match its last entry"
    return None


def _ends(game: str, ending: Ending, last: SealedBatch) -> bool:
    if not is_signed(ending.public_key, ending.signature, "record", game, last.seq, last.hash):
        return False
    try:
        end = last.open().events[-1]
    except msgspec.DecodeError:
        # It is signed, so it comes from a newer Rebound.
        return True
    return isinstance(end, GameEnded) and (end.winners, end.reason) == (ending.winners, ending.reason)
