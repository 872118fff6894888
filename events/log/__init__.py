"""The durable, append-only log of games. This package is private."""

from events.log.opening import open_store
from events.log.records import Append, Deck, Ending, GameFilter, GameSummary, Judge, Keys, Opening, Pairing, Seat
from events.log.sqlite.store import SqliteStore
from events.log.store import Damaged, LogError, Rejected, Store, all_batches
from events.log.tokens import derived_token, hash_token, new_game_id, new_secret, new_token

__all__ = [
    "Append",
    "Damaged",
    "Deck",
    "Ending",
    "GameFilter",
    "GameSummary",
    "Judge",
    "Keys",
    "LogError",
    "Opening",
    "Pairing",
    "Rejected",
    "Seat",
    "SqliteStore",
    "Store",
    "all_batches",
    "derived_token",
    "hash_token",
    "new_game_id",
    "new_secret",
    "new_token",
    "open_store",
]
