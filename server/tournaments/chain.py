"""A tournament's entries as a salted hash chain, like a game's, and the fold over them."""

from typing import Final

import msgspec
from msgspec import Struct

from events.batches import SealedBatch, batch_salt, chain_hash, genesis_hash
from server.tournaments.entries import Entry, Opened
from server.tournaments.state import Tournament


class BrokenChain(Exception):
    pass


class TimedEntry(Struct, frozen=True):
    seq: int
    time: int
    entry: Entry


_DECODER: Final = msgspec.json.Decoder(TimedEntry)


class Chain:
    """`seq`, `head` and `time` are those of the last entry that was taken, and `size` is the bytes of them all."""

    state: Tournament

    def __init__(self, event: str) -> None:
        self.seq, self.head, self.time = 0, genesis_hash(f"event {event}"), 0
        self.size = 0

    def seal(self, entry: Entry, time: int, secret: bytes) -> SealedBatch:
        """The chain does not move on until it takes the entry."""
        body, salt = msgspec.json.encode(TimedEntry(self.seq + 1, time, entry)), batch_salt(secret, self.seq + 1)
        # Encoders don't validate, and an entry that never decodes would lose its event for good.
        _DECODER.decode(body)
        return SealedBatch(self.seq + 1, chain_hash(self.head, salt, body), salt, body)

    def open(self, sealed: SealedBatch) -> TimedEntry:
        if sealed.hash != chain_hash(self.head, sealed.salt, sealed.body):
            raise BrokenChain(f"entry {self.seq + 1} does not match its hash")
        try:
            timed = _DECODER.decode(sealed.body)
        except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
            raise BrokenChain(f"entry {self.seq + 1} cannot be read ({error})") from None
        if timed.seq != self.seq + 1 or isinstance(timed.entry, Opened) != (timed.seq == 1):
            raise BrokenChain(f"entry {self.seq + 1} is out of place")
        return timed

    def take(self, sealed: SealedBatch) -> None:
        timed = self.open(sealed)
        if isinstance(timed.entry, Opened):
            self.state = Tournament(timed.entry)
        else:
            self.state.apply(timed.entry, timed.time)
        self.seq, self.head, self.time = timed.seq, sealed.hash, timed.time
        self.size += len(sealed.body)
