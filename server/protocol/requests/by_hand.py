"""Messages that change a game by hand. docs/by-hand.md says which fields each kind of change takes."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from events.values import Zone
from server.protocol.requests.fields import Input, Number, SeatNumber, Strict, Text
from server.rules.by_hand.kinds import MOST_OBJECTS

# A change is signed and logged as one word, in which these two marks set its parts apart.
Word = Annotated[str, Field(max_length=120, pattern=r"^[^|,]*$")]
Words = Annotated[list[Word], Field(max_length=20, fail_fast=True)]
Integer = Annotated[int, Field(gt=-(2**53), lt=2**53)]


class ChangeFields(Strict):
    """A correction, or an action for a card that is played by hand."""

    kind: Word
    seat: SeatNumber | None = None
    objects: list[Number] = Field(default=[], max_length=MOST_OBJECTS, fail_fast=True)
    target: Number | None = None
    source: Number | None = None
    controller: SeatNumber | None = None
    amount: Integer | None = None
    life: Integer | None = None
    counter: Word = ""
    origin: Zone | None = None
    zone: Zone | None = None
    bottom: bool = False
    tapped: bool = False
    reveal: bool = False
    depth: Integer | None = None
    keep_top: Integer | None = None
    keep_bottom: Integer | None = None
    mana: Word = ""
    token: Word = ""
    colors: Word = ""
    power: Integer | None = None
    toughness: Integer | None = None
    base: bool = False
    keywords: Words = Field(default=[])
    loses: Words = Field(default=[])
    until: Word = ""
    line: Integer | None = None
    cost: Word = ""
    loyalty: Integer | None = None
    sacrifice: bool = False
    triggered: bool = False


class ActByHand(Input):
    """Answers a `by_hand` decision with an action, or an `announce` decision with the ability's cost."""

    type: Literal["act"]
    decision: Number
    change: ChangeFields


class Propose(Input):
    """Proposes a correction at a table with no judge. It happens once every opponent agrees."""

    type: Literal["propose"]
    change: ChangeFields
    text: Text = ""


class TakeBack(Input):
    """Proposes to go back to the last priority up to the end of batch `seq`, at a table with no judge."""

    type: Literal["take_back"]
    seq: Number
    text: Text = ""


class AnswerProposal(Input):
    """Agrees to the open `proposal` or refuses it. Its own player withdraws it by refusing."""

    type: Literal["answer_proposal"]
    proposal: Number
    agrees: bool


class RaiseObjection(Input):
    """Takes back what an opponent is doing by hand, or calls the judge if there is one, who alone reads the `text`."""

    type: Literal["object"]
    text: Text = ""


ByHand: TypeAlias = ActByHand | Propose | TakeBack | AnswerProposal | RaiseObjection
