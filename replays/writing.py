"""A game's stored batches as the lines of a replay file. Each line ends with its line feed."""

import gzip
import os
import secrets
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path

import msgspec
from msgspec.structs import replace

from events.batches import Batch, SealedBatch
from events.log.records import Ending
from events.signing import SigningKey
from events.views import JUDGE, Audience, view_all
from events.vocabulary import GameEnded
from replays.layout import FORMAT, VERSION, Header, batch_line
from replays.reading import ReplayFile


def record_lines(
    game: str, batches: Sequence[SealedBatch], secret: bytes, key: SigningKey | Ending | None
) -> Iterator[bytes]:
    """The whole record, with every hidden card. The secret and a signature go in only if the game is over.

    A game from the log keeps the signature of its `Ending`: signing it anew would vouch for a log changed since.
    """
    header, last = _header(game, batches[-1], JUDGE), batches[-1]
    if header.finished:
        header = replace(header, secret=secret.hex())
        if isinstance(key, Ending):
            header = replace(header, key=key.public_key, signature=key.signature)
        elif key is not None:
            header = replace(header, key=key.public, signature=key.sign("record", game, last.seq, last.hash))
    yield msgspec.json.encode(header) + b"\n"
    for sealed in batches:
        yield batch_line(sealed.hash, sealed.salt, sealed.body)


def view_lines(game: str, batches: Sequence[SealedBatch], audience: Audience) -> Iterator[bytes]:
    """What a seat, the public or a caster was sent, and nothing more. It can be given out at any time."""
    if audience == JUDGE:
        raise ValueError("A judge's view is the whole record: use record_lines.")
    yield msgspec.json.encode(_header(game, batches[-1], audience)) + b"\n"
    for sealed in batches:
        whole = sealed.open()
        seen = Batch(whole.seq, whole.time, view_all(whole.events, audience))
        yield batch_line(sealed.hash, None, msgspec.json.encode(seen))


def first_lines(file: ReplayFile, seq: int) -> Iterator[bytes]:
    """The file as it would have been after an earlier batch: unfinished, so with no secret and no signature."""
    header, kept = file.header, file.lines[:seq]
    yield msgspec.json.encode(Header(FORMAT, VERSION, header.game, header.view, seq, kept[-1].hash, False, header.seat))
    yield b"\n"
    yield from (line.text + b"\n" for line in kept)


def write_lines(path: Path, lines: Iterable[bytes], *, owner_only: bool = False) -> None:
    """Replaces the file only once all of it is on disk. A name that ends in `.gz` gets gzip."""
    content = b"".join(lines)
    if path.suffix == ".gz":
        content = gzip.compress(content, mtime=0)
    if path.exists() and not path.is_file():
        # A pipe or a device is there to be written to, not replaced.
        path.write_bytes(content)
        return
    path = path.resolve()
    draft = path.with_name(f".replay-{secrets.token_hex(8)}")
    try:
        with open(draft, "xb", opener=partial(os.open, mode=0o600 if owner_only else 0o666)) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def _header(game: str, last: SealedBatch, audience: Audience) -> Header:
    finished = any(isinstance(event, GameEnded) for event in last.open().events)
    return Header(FORMAT, VERSION, game, audience.role, last.seq, last.hash.hex(), finished, audience.seat)
