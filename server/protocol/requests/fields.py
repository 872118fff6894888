"""The kinds of value that messages are made of."""

import re
from typing import Annotated, Final

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationInfo
from pydantic_core import PydanticKnownError

from server.rules.projector.projector import SEATS

# Control characters, line breaks, and the marks that reorder the text around them.
_NOT_IN_A_LINE: Final = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_DAY: Final = 86_400_000


def _one_line(limit: str) -> AfterValidator:
    def check(text: str, info: ValidationInfo) -> str:
        if len(text) > (most := getattr(info.context, limit)):
            raise PydanticKnownError("string_too_long", {"max_length": most})
        if text.isspace() or _NOT_IN_A_LINE.search(text):
            raise ValueError("this must be one line of visible text")
        return text

    return AfterValidator(check)


Id = Annotated[str, Field(max_length=256)]
Entropy = Annotated[str, Field(max_length=1024)]
Number = Annotated[int, Field(ge=0, lt=2**53)]
SeatNumber = Annotated[int, Field(ge=0, lt=SEATS[-1])]
Milliseconds = Annotated[int, Field(ge=0, le=_DAY)]
Name = Annotated[str, Field(min_length=1), _one_line("name_chars")]
Fingerprint = Annotated[str, Field(pattern="^[0-9a-f]{32}$")]
PublicKey = Annotated[str, Field(pattern="^[0-9a-f]{64}$")]
Signature = Annotated[str, Field(pattern="^[0-9a-f]{128}$")]
Text = Annotated[str, _one_line("text_chars")]


class Strict(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid", frozen=True)


class Message(Strict):
    """A message that has a `ref` is answered with `done` or `error`, which repeat it."""

    ref: Number | None = None


class Proof(Strict):
    """A player's signature on an input, made when they had been shown the game up to batch `seq`."""

    seq: Number
    signature: Signature
    nonce: Number = 0


class Input(Message):
    """A choice that goes into the record. A player who sat down with a key has it `signed`."""

    signed: Proof | None = None


class Sitting(Message):
    """A player who has a key asks for a `preview` of how the deck is read, and sends it again with a `signature`."""

    preview: bool = False
    signature: Signature | None = None
