"""What people do by hand. Each of these says who and what, and the usual events that follow it say what came of it."""

from events.changes import Change
from events.vocabulary.base import Event


class CorrectionMade(Event, frozen=True, tag="correction_made"):
    """A `judge` set something right, or all agreed to what `seat` had proposed. `text` is the reason."""

    change: Change
    text: str = ""
    judge: str = ""
    seat: int | None = None


class ChangeProposed(Event, frozen=True, tag="change_proposed"):
    """A player asked for a `change`, or else a take-back to batch `seq`. It lapses if a decision is answered first.

    The seats that must agree are `awaited`. A hosted bot is never among them.
    """

    id: int
    seat: int
    awaited: tuple[int, ...] = ()
    change: Change | None = None
    seq: int | None = None
    text: str = ""


class ProposalAnswered(Event, frozen=True, tag="proposal_answered"):
    """A player agreed to proposal `id` or refused it. Its own player can only withdraw it."""

    id: int
    seat: int
    agrees: bool


class ActionProposed(Event, frozen=True, tag="action_proposed"):
    """An action for `card` would show hidden cards, and so waits for every opponent's consent."""

    seat: int
    card: str
    change: Change


class ActionRefused(Event, frozen=True, tag="action_refused"):
    """`seat` did not consent, and the action that was proposed does not happen."""

    seat: int


class ActedByHand(Event, frozen=True, tag="acted_by_hand"):
    """A player carried out part of the text of `card`, which is the object `source`, or announced that `text`."""

    seat: int
    card: str
    change: Change
    source: int | None = None
    text: str = ""
    cause: int | None = None


class ActionsAccepted(Event, frozen=True, tag="actions_accepted"):
    """Every opponent let stand what that player did by hand."""

    seat: int


class Objected(Event, frozen=True, tag="objected"):
    """A player objected to what was being done by hand. With no judge to call, `state_set` follows."""

    seat: int
