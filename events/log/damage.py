"""Telling whether a stored game is still the one that was played."""

from collections.abc import Iterable, Iterator

import msgspec

from events.batches import SealedBatch, batch_salt, chain_hash, genesis_hash
from events.log.records import Ending, GameSummary
from events.log.store import LogError, Store, all_batches
from events.signing import is_signed
from events.vocabulary import GameEnded


class Damaged(LogError):
    """What the log has of one game was changed after it was stored."""

    def __init__(self, game: str, cause: str) -> None:
        super().__init__(f"Game {game} cannot be used, since the log is damaged: {cause}. Restore it from a backup.")
        self.game = game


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


def damaged_games(store: Store, games: Iterable[GameSummary]) -> list[Damaged]:
    found = []
    for summary in games:
        try:
            for _ in whole_batches(store, summary):
                pass
        except Damaged as damage:
            found.append(damage)
    return found


def _ends(game: str, ending: Ending, last: SealedBatch) -> bool:
    if not is_signed(ending.public_key, ending.signature, "record", game, last.seq, last.hash):
        return False
    try:
        end = last.open().events[-1]
    except msgspec.DecodeError:
        # It is signed, so it comes from a newer Rebound.
        return True
    return isinstance(end, GameEnded) and (end.winners, end.reason) == (ending.winners, ending.reason)
