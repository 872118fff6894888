"""Questions about the record of the game that is followed, or about a file."""

from typing import Literal, TypeAlias

from pydantic import Field

from server.protocol.requests.fields import Id, Message, Number, SeatNumber
from server.rules.core.ceilings import MOST_SEATS


class Verify(Message):
    """Has the server check the whole record: its chain, its shuffles and its rules."""

    type: Literal["verify"]


class Explain(Message):
    """Asks for a card's story: from the whole record for those who may have it, and else from the public view."""

    type: Literal["explain"]
    card: Id


class Fork(Message):
    """Makes a new game from the last grant of priority up to batch `seq` of a finished one.

    The search bot takes the seats in `bots`, and their tokens are empty.
    """

    type: Literal["fork"]
    seq: Number
    reshuffle: bool = False
    bots: list[SeatNumber] = Field(default=[], max_length=MOST_SEATS)


class VerifyFile(Message):
    """A piece of a replay file, numbered from 0. With the `last`, the server checks the file, and keeps none of it."""

    type: Literal["verify_file"]
    text: str
    piece: Number = 0
    last: bool = True


Review: TypeAlias = Verify | Explain | Fork
