"""A batch, its stored bytes, and the salted hash chain over them."""

import hashlib
import hmac
from collections.abc import Sequence
from functools import reduce
from operator import or_
from typing import TYPE_CHECKING, Final, TypeAlias

import msgspec
from msgspec import Struct

from events.vocabulary import Event

EVENT_TYPES: Final[tuple[type[Event], ...]] = tuple(Event.__subclasses__())

if TYPE_CHECKING:
    AnyEvent: TypeAlias = Event
else:
    AnyEvent = reduce(or_, EVENT_TYPES)


class Signed(Struct, frozen=True, omit_defaults=True, gc=False):
    """A player's signature: with their `key`, on taking the seat, and otherwise on the batch's input.

    They had been shown the game up to batch `seq`. The `signature` is empty where the seat's key took no part, and
    `unchecked` where a busy server logged it without looking.
    """

    seat: int
    signature: str = ""
    seq: int = 0
    nonce: int = 0
    key: str | None = None
    unchecked: bool = False


class Batch(Struct, frozen=True, omit_defaults=True, gc=False):
    """One input and all that followed from it. `time` is the server's, in milliseconds since 1970.

    Only the whole record has what is `signed`, since anyone could try each hidden choice against a signature.
    """

    seq: int
    time: int
    events: Sequence[AnyEvent]
    signed: tuple[Signed, ...] = ()


class SealedBatch(Struct, frozen=True, gc=False):
    """A batch as it is stored. `body` is the JSON that was hashed, and is never encoded again."""

    seq: int
    hash: bytes
    salt: bytes
    body: bytes

    def open(self) -> Batch:
        return decode_batch(self.body)


_ENCODER = msgspec.json.Encoder()
decode_batch: Final = msgspec.json.Decoder(Batch).decode


def genesis_hash(game: str) -> bytes:
    """What the first batch is chained to, so that one game's history cannot pass for another's."""
    return hashlib.sha256(b"rebound/chain/1\0" + game.encode()).digest()


def batch_salt(secret: bytes, seq: int) -> bytes:
    return _next_salt(_salts(secret), seq)


def _salts(secret: bytes) -> hmac.HMAC:
    return hmac.new(secret, b"rebound/salt/1\0", "sha256")


def _next_salt(salts: hmac.HMAC, seq: int) -> bytes:
    # `hmac.digest` would set the key up each time, and hand the GIL to the log's writer while it did.
    salt = salts.copy()
    salt.update(seq.to_bytes(8))
    return salt.digest()


def chain_hash(previous: bytes, salt: bytes, body: bytes) -> bytes:
    return hashlib.sha256(previous + salt + body).digest()


class Chain:
    """Seals a game's batches, one after another. `seq` and `head` are those of the last one."""

    def __init__(self, game: str, secret: bytes, last: SealedBatch | None = None) -> None:
        self._salts = _salts(secret)
        self.seq = 0 if last is None else last.seq
        self.head = genesis_hash(game) if last is None else last.hash

    def seal(self, events: Sequence[Event], time: int, signed: tuple[Signed, ...] = ()) -> SealedBatch:
        seq = self.seq + 1
        body = _ENCODER.encode(Batch(seq, time, events, signed))
        # Encoders don't validate, and a batch that never decodes would lose its game for good.
        decode_batch(body)
        salt = _next_salt(self._salts, seq)
        self.seq, self.head = seq, chain_hash(self.head, salt, body)
        return SealedBatch(seq, self.head, salt, body)
