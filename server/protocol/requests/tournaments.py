"""Messages about events. None of them makes a socket follow anything."""

from typing import Annotated, Literal, Self, TypeAlias

from pydantic import Field, model_validator

from server.protocol.requests.fields import Entropy, Id, Message, Milliseconds, Name, Number, SeatNumber, Text
from server.protocol.requests.tables import ClockSetting, TableTerms
from server.tournaments.knockout import rounds_of
from server.tournaments.pods import POD

Games = Annotated[int, Field(ge=0, le=9)]


def usual_seats(format: str) -> Literal[2, 4]:
    return 4 if format == "commander" else 2


class CreateEvent(TableTerms):
    """Makes an event, whose organiser is the judge with this `token`. `seats` is 2, or 4 for pods, as in Commander.

    `rounds` and `cut` go by the number of players if they are null. A `cut` or a `round_time` of 0 is none.
    """

    type: Literal["create_event"]
    token: Id
    name: Name
    clock: ClockSetting | None = ClockSetting()
    seats: Literal[2, 4] | None = None
    rounds: Annotated[int, Field(ge=1, le=20)] | None = None
    cut: Annotated[int, Field(ge=0, le=64)] | None = None
    round_time: Milliseconds = 3_000_000
    no_show_wait: Annotated[Milliseconds, Field(ge=1000)] = 600_000
    open_lists: bool = False

    @property
    def table_size(self) -> Literal[2, 4]:
        return self.seats or usual_seats(self.format)

    @model_validator(mode="after")
    def _can_be_run(self) -> Self:
        if self.cut and (self.cut == 1 or self.table_size ** rounds_of(self.cut, self.table_size) != self.cut):
            raise ValueError("the cut is 0, 2, 4, 8, 16, 32 or 64, and for pods 0, 4, 16 or 64")
        if self.round_time and self.clock is None:
            raise ValueError("timed rounds need a clock, or a player could hold up the extra turns for ever")
        if 0 < self.round_time <= self.no_show_wait:
            raise ValueError("the wait for a no-show must be shorter than a round")
        return self


class _OfAnEvent(Message):
    event: Annotated[str, Field(pattern="^[0-9A-Za-z]{1,64}$")]


class _WithToken(_OfAnEvent):
    token: Id


class ShowEvent(_OfAnEvent):
    """Asks how it stands, as the public, a player or a judge. Nothing is sent if nothing is new since `after`."""

    type: Literal["show_event"]
    token: Id | None = None
    after: Number = 0


class ExportEvent(_OfAnEvent):
    """Asks for `standings` or `matches` as CSV, the results as `json`, or, with a judge's token, the `archive`."""

    type: Literal["export_event"]
    what: Literal["standings", "matches", "json", "archive"]
    token: Id | None = None


class Register(_OfAnEvent):
    """Enters a player with the deck for every round. Sent again with the same secret `key`, it gives the same token."""

    type: Literal["register"]
    name: Name
    deck: str
    key: Annotated[Id, Field(min_length=16)]
    entropy: Entropy = ""
    consents: bool = False


class ConsentToStream(_WithToken):
    """Whether the event's caster may see this player's hand, behind the delay."""

    type: Literal["consent_to_stream"]
    on: bool


class Drop(_WithToken):
    """A player leaves, and forfeits any match in hand. The organiser names the `player`, and may `disqualify` them."""

    type: Literal["drop"]
    player: Name | None = None
    disqualify: bool = False
    reason: Text = ""


class StartRound(_WithToken):
    """Pairs that round and makes its tables. It does nothing if the round has begun."""

    type: Literal["start_round"]
    round: Annotated[Number, Field(ge=1)]


class ExtendRound(_WithToken):
    type: Literal["extend_round"]
    milliseconds: Annotated[Milliseconds, Field(ge=1)]


class CorrectResult(_WithToken):
    """Gives a match its result, whether or not it has one. `wins` are by seat, and `absent` seats get no points."""

    type: Literal["correct_result"]
    round: Number
    table: Number
    wins: list[Games] = Field(default=[], max_length=POD)
    draws: Games = 0
    absent: list[SeatNumber] = Field(default=[], max_length=POD)
    reason: Annotated[Text, Field(min_length=1)]


class AddEventJudge(_WithToken):
    """Lets the `judge` of that name judge every table of the event."""

    type: Literal["add_event_judge"]
    judge: Name


class FeatureTable(_WithToken):
    """Chooses the table of this round that overlays follow."""

    type: Literal["feature_table"]
    table: Number


class SetCaster(_WithToken):
    """Revokes the caster's token, and with `on` gives a new one."""

    type: Literal["set_caster"]
    on: bool


class FinishEvent(_WithToken):
    """Seals the log, and shows the lists. If rounds are left, it must be `early`, and there is no winner."""

    type: Literal["finish_event"]
    early: bool = False


Direction: TypeAlias = StartRound | ExtendRound | CorrectResult | AddEventJudge | FeatureTable | SetCaster | FinishEvent
EventRequest: TypeAlias = CreateEvent | ShowEvent | ExportEvent | Register | ConsentToStream | Drop | Direction
