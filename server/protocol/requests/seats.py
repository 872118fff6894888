"""Messages from a player."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from events.values import TURN_STEPS, InPods, Step
from server.protocol.requests.fields import Entropy, Id, Input, Message, Number, SeatNumber, Sitting, Strict, Text

Steps = Annotated[list[Step], Field(max_length=len(TURN_STEPS), fail_fast=True)]


class Answer(Input):
    """Answers the open decision with option ids. With `review`, any payment that it leads to is shown first.

    A `preview` answers nothing, and tells how the choice would be logged.
    """

    type: Literal["answer"]
    decision: Number
    choice: Annotated[list[Id], Field(fail_fast=True)]
    review: bool = False
    preview: bool = False


class Cancel(Input):
    """Takes back the cast or activation that a cancellable decision belongs to."""

    type: Literal["cancel"]
    decision: Number


class PassTurn(Input):
    """Passes the open priority, and every later one until the turn ends or an opponent does something new."""

    type: Literal["pass_turn"]
    decision: Number


class Repeat(Input):
    """732.2a: proposes to do `times` more what the seat has done from its priority `since` up to the open one."""

    type: Literal["repeat"]
    decision: Number
    since: Number
    times: Number


class Shorten(Input):
    """732.2b: answers a `shortcut` decision by asking for priority in the round that follows `after` others."""

    type: Literal["shorten"]
    decision: Number
    after: Number


class Concede(Input):
    """Gives up the game."""

    type: Literal["concede"]


class Leave(Message):
    """Gives up a seat before its game starts. The socket then follows nothing."""

    type: Literal["leave"]


class AskReceipt(Message):
    """Asks the server to sign the latest batch."""

    type: Literal["receipt"]


class Ready(Sitting):
    """Takes a reserved seat, with a `deck` list or else the last one."""

    type: Literal["ready"]
    deck: str | None = None
    entropy: Entropy = ""


class Rematch(Message):
    """Opens a new table for the same players, once the match is over."""

    type: Literal["rematch"]


class StopsSetting(Strict):
    """The steps in which a player wants priority. `blind` stops come even with no possible play."""

    own: Steps = Field(default=[])
    others: Steps = Field(default=[])
    blind: bool = False
    in_pods: InPods = "plays"


class SetStops(Input):
    """Null goes back to the table's default."""

    type: Literal["set_stops"]
    stops: StopsSetting | None


class SetAutoPass(Input):
    """While it is on, this seat is passed for when it has no play, which tells everyone that it had none."""

    type: Literal["set_auto_pass"]
    on: bool


class SetFullControl(Input):
    """While it is on, the server never passes for this seat."""

    type: Literal["set_full_control"]
    on: bool


class HoldPriority(Input):
    """Keeps priority after the next cast or activation."""

    type: Literal["hold_priority"]
    on: bool


class SetYield(Input):
    """Always passes to abilities like the `object` on the stack."""

    type: Literal["set_yield"]
    object: Number
    on: bool


class ClearYields(Input):
    type: Literal["clear_yields"]


class StopSkipping(Input):
    """Takes back `pass_turn`."""

    type: Literal["stop_skipping"]


class OfferDraw(Input):
    """The game is drawn once all who still play have offered."""

    type: Literal["offer_draw"]


class DeclineDraw(Message):
    type: Literal["decline_draw"]


class CallJudge(Message):
    """Stops the clocks, and flags batch `seq`, or else the latest."""

    type: Literal["call_judge"]
    text: Text = ""
    seq: Number | None = None


class Say(Message):
    """A line of chat, from a player or a judge."""

    type: Literal["say"]
    text: Annotated[Text, Field(min_length=1)]


class Mute(Message):
    """Stops or resumes hearing another seat's chat."""

    type: Literal["mute"]
    seat: SeatNumber
    on: bool


class ConsentToCaster(Message):
    """Turning it off revokes the caster's token."""

    type: Literal["consent_to_caster"]
    on: bool


class AskCasterToken(Message):
    """Asks for a caster's token, which replaces any earlier one."""

    type: Literal["caster_token"]


Move: TypeAlias = Answer | Cancel | PassTurn | Repeat | Shorten | Concede | Leave | AskReceipt
Setting: TypeAlias = SetStops | SetAutoPass | SetFullControl | HoldPriority | SetYield | ClearYields | StopSkipping
Aside: TypeAlias = Ready | Rematch | OfferDraw | DeclineDraw | CallJudge | Say | Mute | ConsentToCaster | AskCasterToken
