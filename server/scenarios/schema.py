"""The shape of a scenario file. docs/scenarios.md says what each key means."""

from typing import Annotated, Any, Final, Literal, NamedTuple

from msgspec import Meta, Struct

from events.values import OracleCard, Step, Terms

Count = Annotated[int, Meta(ge=0, le=1000)]
Share = Annotated[int, Meta(ge=0, le=10**9)]
Ordinal = Annotated[int, Meta(ge=1, le=1000)]
Names = list[str]
# All of them by name, how many there are, or how many there are of some names.
Things = Names | Annotated[int, Meta(ge=0)] | Annotated[dict[str, Annotated[int, Meta(ge=0)]], Meta(min_length=1)]
# All of them, or whether it has each of some.
Qualities = Names | Annotated[dict[str, bool], Meta(min_length=1)]
# Some of the marks on a player or a permanent, each with its value, or with null if it is not there.
Marks = Annotated[dict[str, str | int | None], Meta(min_length=1)]
# What a coin or a die shows.
Toss = Literal["win", "lose", "heads", "tails"] | Ordinal
Color = Literal["white", "blue", "black", "red", "green"]
Scalar = str | int | bool | None
Nested = Scalar | list[Scalar | list[Scalar]]
FieldValue = Nested | dict[str, Nested]
EventPattern = str | Annotated[dict[str, dict[str, FieldValue]], Meta(min_length=1, max_length=1)]


class Strict(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    pass


class DefinedFace(Strict, frozen=True, kw_only=True):
    name: str
    type_line: str = ""
    mana_cost: str = ""
    oracle_text: str = ""
    color_indicator: list[Literal["W", "U", "B", "R", "G"]] = []
    power: str | int | None = None
    toughness: str | int | None = None
    loyalty: str | int | None = None
    defense: str | int | None = None


class Defined(DefinedFace, frozen=True, kw_only=True):
    """An invented card, in Scryfall's field names."""

    layout: str = "normal"
    card_faces: list[DefinedFace] = []


class Placed(Strict, frozen=True, kw_only=True):
    """A card of the set-up, in its long form."""

    card: str
    tapped: bool = False
    summoning_sick: bool = False
    damage: Count = 0
    counters: dict[str, Count] = {}
    attached_to: str | None = None
    marks: dict[str, Ordinal | str] = {}
    face_down: Literal["morph", "disguise", "manifest", "cloak"] | None = None
    commander: bool = False


class Seat(Strict, frozen=True, kw_only=True):
    life: Annotated[int, Meta(ge=1, le=1_000_000)] | None = None
    poison: Count = 0
    plains: Count = 30
    battlefield: list[str | Placed] = []
    hand: Names = []
    graveyard: Names = []
    exile: list[str | Placed] = []
    library: Names = []
    sideboard: Names = []
    command: Names = []
    companion: str | None = None
    marks: dict[str, Ordinal | str] = {}


class Action(Strict, frozen=True, kw_only=True):
    by: str


class Announced(Action, frozen=True, kw_only=True):
    """The choices that go with a spell, an ability or a "may". A list inside `targets` is one whole group."""

    targets: list[str | Names] = []
    modes: list[Ordinal] = []
    x: Count | None = None
    pay: Names = []
    choose: Names = []
    divide: list[Share] = []
    life: Count | None = None


class Cast(Announced, frozen=True, kw_only=True):
    cast: str


class Activate(Announced, frozen=True, kw_only=True):
    activate: str
    ability: Ordinal | None = None
    mana: str | None = None


class Accept(Announced, frozen=True, kw_only=True):
    accept: str


class Suspend(Announced, frozen=True, kw_only=True):
    suspend: str


class Plot(Announced, frozen=True, kw_only=True):
    plot: str


class Foretell(Announced, frozen=True, kw_only=True):
    foretell: str


class TurnUp(Announced, frozen=True, kw_only=True):
    turn_up: str


class Unlock(Announced, frozen=True, kw_only=True):
    unlock: str


class PlayLand(Action, frozen=True, kw_only=True):
    play: str


class Decline(Action, frozen=True, kw_only=True):
    decline: str


class Choose(Action, frozen=True, kw_only=True):
    choose: list[str | int | Names]


class Order(Action, frozen=True, kw_only=True):
    order: list[str | Annotated[dict[str, str], Meta(min_length=1, max_length=1)]]


class Attack(Action, frozen=True, kw_only=True):
    attack: Names | dict[str, str]
    at: str | None = None


class Block(Action, frozen=True, kw_only=True):
    block: dict[str, str | Names]


class Assign(Action, frozen=True, kw_only=True):
    assign: dict[str, Share]


class Concede(Action, frozen=True, kw_only=True):
    concede: bool


class Repeat(Action, frozen=True, kw_only=True):
    """732.2: the `last` steps are a round. `shorten` has the rounds after which an opponent wants to act."""

    repeat: Annotated[int, Meta(ge=1, le=10_000)]
    last: Ordinal
    shorten: dict[str, Annotated[int, Meta(ge=0)]] = {}


# A change by hand, with names for its players and objects.
Written = dict[str, Any]


class Correct(Strict, frozen=True, kw_only=True):
    correct: Written
    text: str = "A scenario's correction"


class Act(Action, frozen=True, kw_only=True):
    act: Written


class Done(Action, frozen=True, kw_only=True):
    done: str


class Announce(Announced, frozen=True, kw_only=True):
    """`how` has the cost, where that is not to be read off the `line`."""

    announce: str
    line: Ordinal = 1
    how: Written | None = None


class Propose(Action, frozen=True, kw_only=True):
    propose: Written


class TakeBack(Action, frozen=True, kw_only=True):
    """To before so many steps of play."""

    take_back: Ordinal


class Agree(Action, frozen=True, kw_only=True):
    agree: bool


class Objection(Action, frozen=True, kw_only=True):
    object: bool


ByHandStep = Correct | Act | Done | Announce | Propose | TakeBack | Agree | Objection


class Resolve(Strict, frozen=True, kw_only=True):
    resolve: Ordinal | Literal["all"]


class Moment(Strict, frozen=True, kw_only=True):
    turn: Ordinal
    step: Step


class Until(Strict, frozen=True, kw_only=True):
    until: Moment


class SeatExpectation(Strict, frozen=True, kw_only=True):
    life: int | None = None
    poison: int | None = None
    mana: str | None = None
    lost: bool | None = None
    library: int | None = None
    library_top: Names | None = None
    library_bottom: Names | None = None
    hand: Things | None = None
    hand_revealed: bool | None = None
    top_seen_by: Literal["all", "owner", "nobody"] | None = None
    graveyard: Things | None = None
    exile: Things | None = None
    command: Things | None = None
    commanders: Things | None = None
    battlefield: Things | None = None
    lands: Things | None = None
    untapped: int | None = None
    tapped: Things | None = None
    tapped_lands: Things | None = None
    face_down: Things | None = None
    attackers: Things | None = None
    blockers: Things | None = None
    attacking: dict[str, str | None] | None = None
    blocking: dict[str, Names] | None = None
    stats: dict[str, str] | None = None
    keywords: dict[str, Qualities] | None = None
    types: dict[str, Qualities] | None = None
    colors: dict[str, list[Color] | Annotated[dict[Color, bool], Meta(min_length=1)]] | None = None
    damage: dict[str, int] | None = None
    counters: dict[str, dict[str, int]] | None = None
    attached: dict[str, str | None] | None = None
    phased_out: Things | None = None
    marks: Marks | None = None
    marked: dict[str, Marks] | None = None


class GameExpectation(Strict, frozen=True, kw_only=True):
    stack: Names | None = None
    delayed: int | None = None
    turn: int | None = None
    step: Step | None = None
    deciding: str | None = None
    decision: str | None = None
    options: list[str | int] | None = None
    over: bool | None = None
    winner: str | None = None
    draw: bool | None = None
    events: list[EventPattern] | None = None
    no_events: list[EventPattern] | None = None


class Expect(NamedTuple):
    game: GameExpectation
    players: dict[str, SeatExpectation]


class MustBeRefused(NamedTuple):
    step: "Action | Correct | Resolve | Until"


ScriptStep = Action | Correct | Resolve | Until | Expect | MustBeRefused

# `choose` comes last, since it is also a field of the steps that announce something.
STEP_KINDS: Final[dict[str, type[Action | Correct | Resolve | Until]]] = {
    "cast": Cast,
    "activate": Activate,
    "accept": Accept,
    "suspend": Suspend,
    "plot": Plot,
    "unlock": Unlock,
    "foretell": Foretell,
    "turn_up": TurnUp,
    "play": PlayLand,
    "decline": Decline,
    "order": Order,
    "attack": Attack,
    "block": Block,
    "assign": Assign,
    "concede": Concede,
    "repeat": Repeat,
    "correct": Correct,
    "act": Act,
    "done": Done,
    "announce": Announce,
    "propose": Propose,
    "take_back": TakeBack,
    "agree": Agree,
    "object": Objection,
    "resolve": Resolve,
    "until": Until,
    "choose": Choose,
}


class Line(NamedTuple):
    """A step, with its line in the file and its text."""

    step: ScriptStep
    line: int
    text: str


class Scenario(NamedTuple):
    source: str
    title: str
    players: dict[str, Seat]
    script: tuple[Line, ...]
    cards: tuple[OracleCard, ...] = ()
    chance: tuple[Toss, ...] = ()
    # The answers to a `card_name` decision, for each card name that a `choose` step has.
    names: tuple[tuple[str, str], ...] = ()
    format: str = "freeform"
    terms: Terms = Terms()
