"""Committed randomness: every shuffle follows from the server's secret and the players' entropy."""

import hashlib
import hmac
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from struct import unpack
from typing import Final

SECRET_BYTES: Final = 32
_WORD_RANGE: Final = 1 << 32


def commitment_to(secret: bytes) -> str:
    return hashlib.sha256(b"rebound/commitment/1\0" + secret).hexdigest()


def game_seed(secret: bytes, entropies: Iterable[str]) -> bytes:
    """`entropies` are in seat order. Each is hashed alone, so that no two lists run together alike."""
    digests = b"".join(hashlib.sha256(entropy.encode()).digest() for entropy in entropies)
    return hmac.digest(secret, b"rebound/seed/1\0" + digests, "sha256")


def shuffled(items: Sequence[int], seed: bytes, draw: int) -> tuple[int, ...]:
    """Fisher–Yates from the last place down, on the stream of draw number `draw`."""
    words = _words(seed, draw)
    order = list(items)
    for place in range(len(order) - 1, 0, -1):
        other = _below(place + 1, words)
        order[place], order[other] = order[other], order[place]
    return tuple(order)


def _words(seed: bytes, draw: int) -> Iterator[int]:
    stream = hmac.new(seed, draw.to_bytes(8), "sha256")
    for number in count():
        block = stream.copy()
        block.update(number.to_bytes(8))
        yield from unpack(">8I", block.digest())


def _below(bound: int, words: Iterator[int]) -> int:
    # Words past the last whole multiple of the bound would favour small results.
    limit = _WORD_RANGE - _WORD_RANGE % bound
    while (word := next(words)) >= limit:
        pass
    return word % bound
