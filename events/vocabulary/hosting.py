"""What happens at the table around the game: seats, passing, clocks, draws and judges. Times are in milliseconds."""

from typing import Literal

from events.values import Passing
from events.vocabulary.base import Event


class PlayerStoodUp(Event, frozen=True, tag="player_stood_up"):
    """A player left before the start, and the seat is free again."""

    seat: int


class PassingChanged(Event, frozen=True, tag="passing_changed"):
    """A player changed when the server passes priority for them. Only that seat sees this."""

    seat: int
    passing: Passing


class PassingMadeBlind(Event, frozen=True, tag="passing_made_blind"):
    """A table that did not say whether it is `blind` is so from now on."""


class TimeSpent(Event, frozen=True, tag="time_spent"):
    """Time came off a player's bank."""

    seat: int
    milliseconds: int


class TimeAdded(Event, frozen=True, tag="time_added"):
    """A judge added to a player's bank."""

    seat: int
    milliseconds: int


class IdleWarned(Event, frozen=True, tag="idle_warned"):
    """A player loses unless they answer within `milliseconds`."""

    seat: int
    milliseconds: int


class DrawOffered(Event, frozen=True, tag="draw_offered"):
    """104.4i: the game is a draw once all who are still playing have offered one in the same turn."""

    seat: int


class DrawDeclined(Event, frozen=True, tag="draw_declined"):
    """A player turned a draw down, or took an offer back. Every offer lapses."""

    seat: int


class CasterConsentChanged(Event, frozen=True, tag="caster_consent_changed"):
    """A player gave or withdrew consent for casters to see their cards."""

    seat: int
    consents: bool


class JudgeCalled(Event, frozen=True, tag="judge_called"):
    """A player flagged batch `seq` for a judge. Only that seat and judges see the `text`, which may name cards."""

    seat: int
    seq: int
    text: str = ""


class JudgeCallClosed(Event, frozen=True, tag="judge_call_closed"):
    """That player's call was answered or withdrawn."""

    seat: int


class GamePaused(Event, frozen=True, tag="game_paused"):
    """Play and the clocks wait for a judge. An `upgrade` stops a judged game whose cards it changes."""

    reason: Literal["judge", "upgrade"] = "judge"


class GameResumed(Event, frozen=True, tag="game_resumed"):
    """A judge let play go on."""


class RulingRecorded(Event, frozen=True, tag="ruling_recorded"):
    """A judge put a ruling on record."""

    text: str


class GameAwarded(Event, frozen=True, tag="game_awarded"):
    """A judge decided the game. With no `winners`, it is a draw. `game_ended` follows."""

    winners: tuple[int, ...]
    text: str = ""


class GameAbandoned(Event, frozen=True, tag="game_abandoned"):
    """The server closed the table with no result. `game_ended` follows."""

    reason: str
