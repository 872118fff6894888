"""Messages from a judge or an organiser."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from server.protocol.requests.by_hand import ChangeFields
from server.protocol.requests.fields import Id, Message, Milliseconds, Name, Number, SeatNumber, Text
from server.protocol.requests.tables import TableTerms
from server.rules.projector.projector import SEATS

Players = Annotated[list[Name], Field(min_length=SEATS[0], max_length=SEATS[-1], fail_fast=True)]


class Officiate(Message):
    """Follows a judged game as its judge, from the batch after `after`."""

    type: Literal["judge"]
    game: Id
    token: Id
    after: Number = 0


class CreateRound(TableTerms):
    """Makes a judged table for each list of names. Sent again by the same judge, it gives the same tables."""

    type: Literal["create_round"]
    token: Id
    name: Name
    pairings: Annotated[list[Players], Field(min_length=1, max_length=1000, fail_fast=True)]


class ShowRound(Message):
    """Asks for a round's results and open judge calls."""

    type: Literal["show_round"]
    token: Id
    name: Name


class AddJudge(Message):
    """Lets the `judge` of that name judge a `game` with those that follow it, or a `round`, that `token` covers."""

    type: Literal["add_judge"]
    token: Id
    judge: Name
    game: Id | None = None
    round: Name | None = None


class Pause(Message):
    """Stops the clocks and refuses answers."""

    type: Literal["pause"]


class Unpause(Message):
    type: Literal["unpause"]


class AddTime(Message):
    type: Literal["add_time"]
    seat: SeatNumber
    milliseconds: Annotated[Milliseconds, Field(ge=1)]


class RecordRuling(Message):
    type: Literal["record_ruling"]
    text: Annotated[Text, Field(min_length=1)]


class CloseCall(Message):
    """Closes a seat's call. The clocks run again when none is open."""

    type: Literal["close_call"]
    seat: SeatNumber


class Award(Message):
    """Ends the game with these `winners`. With none it is a draw."""

    type: Literal["award"]
    winners: Annotated[list[SeatNumber], Field(max_length=SEATS[-1], fail_fast=True)]
    text: Text = ""


class Rewind(Message):
    """Takes the game back to the last priority up to the end of batch `seq`."""

    type: Literal["rewind"]
    seq: Number


class Correct(Message):
    """Sets the game right. Nothing triggers, and nothing replaces the `change`. `text` is the reason, which all see."""

    type: Literal["correct"]
    change: ChangeFields
    text: Annotated[Text, Field(min_length=1)]


Entry: TypeAlias = Officiate | CreateRound | ShowRound | AddJudge
Act: TypeAlias = Pause | Unpause | AddTime | RecordRuling | CloseCall | Award | Rewind | Correct
