"""Messages from the server. They hold events, so they are msgspec structs as events are."""

from collections.abc import Sequence
from typing import Final, Literal, TypeAlias

import msgspec
from msgspec import Struct

from events.batches import AnyEvent
from events.log.matches import Score
from events.log.moderation import Blocked
from events.log.records import Deck, SeatStatus, Status
from events.values import DeckEntry, Pairing, PrintedCard, Terms
from replays.checks.finding import Finding
from replays.telling.card_history import CardHistory
from server.cards.imported.records import Translation
from server.tournaments.report import EventPlayer, EventReport
from server.tournaments.results import MatchResult


class WireOption(Struct, frozen=True, omit_defaults=True, gc=False):
    """One thing to pick. `label` is for people; `action` and `objects` are for programs."""

    id: str
    label: str
    action: str
    objects: tuple[int, ...]
    card: str | None = None
    value: int | str | None = None
    text: str = ""


class WireDecision(Struct, frozen=True, omit_defaults=True, gc=False):
    """Pick `min` to `max` option ids, in order. `default` is always legal."""

    id: int
    kind: str
    prompt: str
    options: tuple[WireOption, ...]
    min: int
    max: int
    default: tuple[str, ...]
    repeat: bool = False
    cancellable: bool = False
    source: int | None = None
    card: str | None = None
    text: str = ""
    intent: Literal["", "help", "harm"] = ""
    amount: int | None = None
    pairings: tuple[Pairing, ...] = ()
    for_seat: int | None = None
    secrets: tuple[str, ...] = ()


class DeckProblem(Struct, frozen=True):
    """Why a deck cannot be played, or a note on how it was read. `line` counts from 1."""

    line: int | None
    message: str


class ClockReading(Struct, frozen=True, gc=False):
    """The milliseconds that `seat` has left: `free` runs down first and then `bank`, while `idle` runs beside both."""

    seat: int
    free: int
    bank: int
    idle: int

    def after(self, passed: int) -> "ClockReading":
        bank = self.bank - max(0, passed - self.free)
        return ClockReading(self.seat, max(0, self.free - passed), max(0, bank), max(0, self.idle - passed))


class ReservedSeat(Struct, frozen=True):
    seat: int
    name: str
    status: SeatStatus


class NextGame(Struct, frozen=True):
    game: str
    commitment: str


class Result(Struct, frozen=True):
    """How a game ended. One that was never `played` has no `winners`, though its `match` can have."""

    played: bool
    winners: tuple[int, ...]
    match: Score
    next: NextGame | None


class RoundSeat(Struct, frozen=True, omit_defaults=True):
    """`token` is given only to the judge who made the round."""

    seat: int
    name: str
    status: SeatStatus
    token: str | None = None


class JudgeCall(Struct, frozen=True):
    game: str
    seat: int
    seq: int
    time: int
    text: str


class RoundTable(Struct, frozen=True):
    """`commitment` is that of the first of the `games`. `status` and `seats` are those of the last."""

    table: int
    games: tuple[str, ...]
    commitment: str
    status: Status
    seats: tuple[RoundSeat, ...]
    score: Score
    calls: tuple[JudgeCall, ...]
    result: MatchResult | None = None


class Reply(Struct, frozen=True, omit_defaults=True, gc=False, tag_field="type"):
    pass


class Created(Reply, frozen=True, tag="created"):
    """A table was made. Whoever has `game` may watch, and whoever also has `invite` may join.

    `notes` are on the decklists of its bots.
    """

    game: str
    invite: str
    commitment: str
    notes: tuple[DeckProblem, ...] = ()


class Joined(Reply, frozen=True, tag="joined"):
    """A seat was taken. `token` is the way back to it. `notes` tell of lines that were left out or moved."""

    seat: int
    token: str
    notes: tuple[DeckProblem, ...] = ()


class Readied(Reply, frozen=True, tag="readied"):
    """A reserved seat is ready. `notes` tell of lines that were left out or moved."""

    notes: tuple[DeckProblem, ...] = ()


class BatchSeen(Reply, frozen=True, tag="batch"):
    """What the follower may see of one batch. `decision` is there if the batch is live and this seat must answer."""

    seq: int
    hash: str
    time: int
    events: Sequence[AnyEvent]
    decision: WireDecision | None = None
    clock: ClockReading | None = None


class Synced(Reply, frozen=True, tag="synced"):
    """The missed batches, up to `seq`, have been sent. `seat` is null for a spectator."""

    seq: int
    seat: int | None
    decision: WireDecision | None
    clock: ClockReading | None = None


class Receipt(Reply, frozen=True, tag="receipt"):
    """The server's signature, by the Ed25519 public `key`, that batch `seq` of `game` has this `hash`."""

    game: str
    seq: int
    hash: str
    key: str
    signature: str


class Exported(Reply, frozen=True, tag="exported"):
    """A piece of a replay file. The file is every `text`, up to and including the `last`."""

    text: str
    last: bool


class Listing(Reply, frozen=True, tag="listing"):
    """What anyone may know of a table before sitting down. `players` are by seat, and null where it is free.

    If any of them has a key, `keys` has each seat's fingerprint.
    """

    game: str
    created: int
    format: str
    commitment: str
    terms: Terms
    players: tuple[str | None, ...]
    status: Status
    joinable: bool
    result: Result | None = None
    keys: tuple[str | None, ...] = ()


class Lobby(Reply, frozen=True, tag="lobby"):
    """The public tables: those that wait for players, then those in play."""

    tables: tuple[Listing, ...]


class TableStatus(Reply, frozen=True, tag="table"):
    """What is not in the game's events. Each replaces the last, and none is sent while there is nothing to say."""

    reserved: tuple[ReservedSeat, ...] = ()
    deck: Deck | None = None
    starts_in: int | None = None
    match: Score | None = None
    next: NextGame | None = None
    judges: tuple[str, ...] = ()
    muted: tuple[int, ...] = ()
    calls: tuple[JudgeCall, ...] = ()
    caster: int | None = None
    under_way: bool = False
    away: tuple[int, ...] = ()
    paired: bool = False
    event: str | None = None
    keys: tuple[str | None, ...] = ()
    watching: int = 0


class Chat(Reply, frozen=True, tag="chat"):
    """A line of table talk, numbered from 1. `seat` is null for a judge."""

    number: int
    time: int
    seat: int | None
    name: str
    text: str


class CasterToken(Reply, frozen=True, tag="caster_token"):
    """Whoever watches with this `token` sees every hand, behind the table's delay.

    It is in force while the table's `caster` is its `number`.
    """

    token: str
    number: int


class Round(Reply, frozen=True, tag="round"):
    """An organiser's tables, with their results and open judge calls."""

    name: str
    tables: tuple[RoundTable, ...]


class EventShown(Reply, frozen=True, tag="event"):
    """An event as of its entry `seq`, at the server's time `now`. A player is told of themselves in `you`.

    A judge gets the round's open `calls`.
    """

    seq: int
    now: int
    event: EventReport
    role: Literal["public", "player", "judge", "organiser"]
    you: EventPlayer | None = None
    calls: tuple[JudgeCall, ...] = ()


class EventToken(Reply, frozen=True, tag="event_token"):
    """A player's token for an event, with the `notes` on their decklist, or else its caster's."""

    token: str
    notes: tuple[DeckProblem, ...] = ()


class Challenge(Reply, frozen=True, tag="challenge"):
    """What to sign in `identify`. It is good for one try, on this socket."""

    challenge: str


class Previewed(Reply, frozen=True, tag="previewed"):
    """How a deck, or an answer's `choice`, would be logged, which is what its player signs."""

    main: tuple[DeckEntry, ...] = ()
    sideboard: tuple[DeckEntry, ...] = ()
    choice: tuple[str, ...] = ()


class MyGame(Struct, frozen=True):
    """A seat that a key holds or held. `active` is when its game last moved."""

    listing: Listing
    seat: int
    deck: Deck
    active: int


class MyGames(Reply, frozen=True, tag="my_games"):
    """The unfinished games, and then finished ones, each newest first. If there are more, `skip` asks for them."""

    games: tuple[MyGame, ...]
    skip: int | None = None


class Blocks(Reply, frozen=True, tag="blocks"):
    blocked: tuple[Blocked, ...]


class Reported(Reply, frozen=True, tag="reported"):
    """The operator knows it by this id."""

    report: str


class Done(Reply, frozen=True, tag="done"):
    """The message with this `ref` has been carried out, and all that it caused has been sent."""

    ref: int


class DeckChecked(Reply, frozen=True, tag="deck_checked"):
    """The deck can be played if it has no `problems`. `notes` tell of lines that were left out or moved."""

    main: tuple[DeckEntry, ...]
    sideboard: tuple[DeckEntry, ...]
    problems: tuple[DeckProblem, ...]
    notes: tuple[DeckProblem, ...]
    hash: str
    cards: tuple[PrintedCard, ...] = ()
    # Where the format needs a commander and the list names none, the cards that it could be.
    candidates: tuple[str, ...] = ()
    # The cards that the rules cannot play. Without the term `by_hand`, each is among the problems.
    by_hand: tuple[str, ...] = ()


class Translated(Reply, frozen=True, tag="translated"):
    """Those of the cards asked for that the server has in that language."""

    cards: Sequence[Translation]


class NamesSuggested(Reply, frozen=True, tag="names_suggested"):
    """The first few in alphabetical order."""

    names: Sequence[str]


class Verified(Reply, frozen=True, tag="verified"):
    """`ok` if nothing failed, and `complete` if nothing was left unchecked. `findings` are by check.

    `settle` are the commands that have an old release check the record, as `game.jsonl`, where today's rules cannot.
    """

    ok: bool
    complete: bool
    findings: dict[str, Finding]
    settle: Sequence[str] = ()


class Explained(Reply, frozen=True, tag="explained"):
    """What happened to each copy of `card`, with causes and rule numbers."""

    card: str
    copies: Sequence[CardHistory]


class Forked(Reply, frozen=True, tag="forked"):
    """The new game, with a token for each seat, in order. They are never sent again."""

    game: str
    tokens: tuple[str, ...]


class Error(Reply, frozen=True, tag="error"):
    """A message was refused, or the game cannot be served. `code` is for programs and `message` for people."""

    code: str
    message: str
    problems: tuple[DeckProblem, ...] = ()
    ref: int | None = None


AnyReply: TypeAlias = (
    Created
    | Joined
    | Readied
    | BatchSeen
    | Synced
    | Receipt
    | Exported
    | Listing
    | Lobby
    | TableStatus
    | Chat
    | CasterToken
    | Round
    | EventShown
    | EventToken
    | DeckChecked
    | Translated
    | NamesSuggested
    | Verified
    | Explained
    | Forked
    | Challenge
    | Previewed
    | MyGames
    | Blocks
    | Reported
    | Done
    | Error
)

UNAVAILABLE: Final = Error("unavailable", "The game cannot be served just now. Reconnect and resume.")

encode_reply: Final = msgspec.json.Encoder().encode
