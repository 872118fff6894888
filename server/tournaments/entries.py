"""What a tournament's log holds. Times are in milliseconds, and rounds and tables count from 1."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from events.log import Deck
from events.values import Terms
from server.tournaments.results import MatchResult


class EventTerms(Struct, frozen=True):
    """`table` is how each table is run, and `seats` is 2, or 4 for pods.

    `rounds` and `cut` go by the number of players if they are null. A `round_time` of 0 is no limit.
    """

    name: str
    format: str = "freeform"
    table: Terms = Terms()
    auto_pass: bool | None = None
    seats: Literal[2, 4] = 2
    rounds: int | None = None
    cut: Annotated[int, Meta(ge=0)] | None = None
    round_time: int = 3_000_000
    no_show_wait: int = 600_000
    open_lists: bool = False


class Opened(Struct, frozen=True, tag="opened"):
    """`commitment` is to the secret from which pairings are drawn."""

    terms: EventTerms
    commitment: str
    organiser: str
    token_hash: bytes


class JudgeAdded(Struct, frozen=True, tag="judge_added"):
    name: str
    token_hash: bytes


class Registered(Struct, frozen=True, tag="registered"):
    """A player who `consents` lets the event's caster see their hand, behind the delay."""

    player: str
    token_hash: bytes
    deck: Deck
    entropy: str
    consents: bool


class ConsentChanged(Struct, frozen=True, tag="consent_changed"):
    player: str
    consents: bool


class Dropped(Struct, frozen=True, tag="dropped"):
    """A player who is `disqualified` also leaves the standings. Their opponents' results stand."""

    player: str
    disqualified: bool = False
    reason: str = ""


class Paired(Struct, frozen=True, tag="paired"):
    """A round began. The first of the knockout has its `seeds`, best first."""

    tables: tuple[tuple[str, ...], ...]
    seeds: tuple[str, ...] = ()


class TablesOpened(Struct, frozen=True, tag="tables_opened"):
    """The round's time starts. `games` has each table's first, and null for a bye."""

    games: tuple[str | None, ...]


class Extended(Struct, frozen=True, tag="extended"):
    """The round's deadlines were put back."""

    milliseconds: int


class Reported(Struct, frozen=True, tag="reported"):
    """A match ended, as the records of its `games` show."""

    round: int
    table: int
    result: MatchResult
    games: tuple[str, ...]


class Corrected(Struct, frozen=True, tag="corrected"):
    """The organiser gave a match its result, in place of any other."""

    round: int
    table: int
    result: MatchResult
    reason: str


class Featured(Struct, frozen=True, tag="featured"):
    table: int


class CasterSet(Struct, frozen=True, tag="caster_set"):
    """Any earlier token stops working."""

    token_hash: bytes | None


class Finished(Struct, frozen=True, tag="finished"):
    """The last entry. `games` are all that were made, and an event that was cut short has no `winner`."""

    winner: str | None
    secret: bytes
    games: tuple[str, ...]


Entry: TypeAlias = (
    Opened
    | JudgeAdded
    | Registered
    | ConsentChanged
    | Dropped
    | Paired
    | TablesOpened
    | Extended
    | Reported
    | Corrected
    | Featured
    | CasterSet
    | Finished
)
