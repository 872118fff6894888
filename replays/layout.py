"""What the lines of a replay file look like. `docs/replay-format.md` is the specification."""

from typing import Annotated, Final, Literal

from msgspec import Meta, Struct

from events.views import Audience

FORMAT: Final = "rebound-replay"
VERSION: Final = 1

Hex32 = Annotated[str, Meta(pattern=r"\A[0-9a-f]{64}\Z")]
Hex64 = Annotated[str, Meta(pattern=r"\A[0-9a-f]{128}\Z")]
Seq = Annotated[int, Meta(ge=1, lt=2**53)]


class Header(Struct, frozen=True, omit_defaults=True):
    """The first line. `seq` and `hash` are those of the last batch, and the `judge` view is the whole record."""

    format: str
    version: int
    game: str
    view: Literal["public", "seat", "caster", "judge"]
    seq: Seq
    hash: Hex32
    finished: bool
    seat: Annotated[int, Meta(ge=0)] | None = None
    secret: Hex32 | None = None
    key: Hex32 | None = None
    signature: Hex64 | None = None

    @property
    def audience(self) -> Audience:
        return Audience(self.view, self.seat)


def line_prefix(hash: str, salt: str | None) -> bytes:
    return (f'{{"hash":"{hash}",' if salt is None else f'{{"hash":"{hash}","salt":"{salt}",').encode()


def batch_line(hash: bytes, salt: bytes | None, body: bytes) -> bytes:
    """Splices the hash, and in a whole record the salt, onto the body, whose bytes stay as they were hashed."""
    return line_prefix(hash.hex(), None if salt is None else salt.hex()) + body[1:] + b"\n"


# What a whole record's line has beside the body.
LINE_OVERHEAD: Final = len(batch_line(bytes(32), bytes(32), b"{}")) - len(b"{}")
