"""Is this the history that the server signed?"""

from collections.abc import Sequence

from msgspec import Struct

from events.batches import Batch, chain_hash, genesis_hash
from events.signing import fingerprint, is_signed
from events.vocabulary import GameEnded
from replays.checks.finding import Finding
from replays.layout import Header
from replays.reading import Line, ReplayFile
from replays.telling.phrases import counted


class Break(Struct, frozen=True):
    """Where the chain first fails: the batch that should have been on that line of the file."""

    seq: int
    line: int
    cause: str


def first_break(file: ReplayFile) -> Break | None:
    """A view lacks the bytes that were hashed, so only its order and its length are checked."""
    header, lines = file.header, file.lines
    previous = genesis_hash(header.game)
    for seq, line in enumerate(lines, 1):
        if cause := _fault(header, line, seq, previous):
            return Break(seq, line.number, cause)
        previous = bytes.fromhex(line.hash)
    last_line = lines[-1].number if lines else 1
    if len(lines) < header.seq:
        cause = f"the file is cut off: it ends after batch {len(lines)}, and its header promises {header.seq}"
        return Break(len(lines) + 1, last_line + 1, cause)
    if previous.hex() != header.hash:
        return Break(header.seq, last_line, "the last batch does not have the hash that the header gives")
    return None


def _fault(header: Header, line: Line, seq: int, previous: bytes) -> str | None:
    if line.seq != seq:
        return f"batch {line.seq} stands where batch {seq} should: a batch was dropped, added or moved"
    if seq > header.seq:
        return f"batch {seq} comes after the last batch that the header gives"
    if header.view != "judge":
        return None if line.salt is None else "the header says that this is a view, and a view has no salts"
    if line.salt is None or (body := line.body) is None:
        return f"batch {seq} does not begin with its hash and salt: it was rewritten, perhaps by a JSON formatter"
    if chain_hash(previous, bytes.fromhex(line.salt), body).hex() != line.hash:
        return f"batch {seq} does not match its hash: it was changed"
    return None


def false_ending(header: Header, last: Batch) -> str | None:
    if header.finished == any(isinstance(event, GameEnded) for event in last.events):
        return None
    if header.finished:
        return "the file is cut off: its header says that the game is over, and its last batch does not end it"
    return "the header says that the game goes on, and the last batch ends it"


def check_chain(header: Header, broken: Break | None, batches: Sequence[Batch], expected_key: str | None) -> Finding:
    """`expected_key` is a public key or its fingerprint."""
    if broken is not None:
        return Finding("failed", f"Line {broken.line}: {broken.cause}.", broken.seq)
    if cause := false_ending(header, batches[-1]):
        return Finding("failed", f"Line 1: {cause}.", header.seq + header.finished)
    if header.key is None and header.signature is None:
        return _unsigned(header, expected_key)
    key, signature, head = header.key or "", header.signature or "", bytes.fromhex(header.hash)
    if header.view != "judge" or not header.finished:
        return Finding("failed", "The header has a signature, which only the whole record of a finished game has.")
    if not is_signed(key, signature, "record", header.game, header.seq, head):
        return Finding(
            "failed", "The signature does not fit this history: the chain was rebuilt, or the header changed."
        )
    signed = f"{_intact(header)}, and signed by key {fingerprint(key)}"
    if expected_key is None:
        return Finding("passed", f"{signed}. Compare that with the key that the server publishes.")
    if expected_key in (key, fingerprint(key)):
        return Finding("passed", f"{signed}, as expected.")
    return Finding("failed", f"{signed}, which is not the expected key.")


def _unsigned(header: Header, expected_key: str | None) -> Finding:
    if expected_key is not None:
        return Finding("failed", "A key was expected, and the file is not signed.")
    if header.view != "judge":
        return Finding("unchecked", "A view leaves out hidden cards, so it cannot be hashed. Ask for the whole record.")
    why = "nobody signed it" if header.finished else "a game is signed only when it is over"
    return Finding("unchecked", f"{_intact(header)}, but {why}, so anyone could have made it.")


def _intact(header: Header) -> str:
    return f"The chain of {counted(header.seq, 'batch', 'batches')} is intact"
