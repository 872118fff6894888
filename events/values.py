"""The plain values that events and the game state are made of."""

from typing import Final, Literal

from msgspec import Struct

# `outside` is only ever where a card comes from: the sideboard (400.11).
Zone = Literal["library", "hand", "battlefield", "stack", "graveyard", "exile", "command", "outside"]
Step = Literal[
    "untap",
    "upkeep",
    "draw",
    "main1",
    "begin_combat",
    "declare_attackers",
    "declare_blockers",
    "combat_damage",
    "end_combat",
    "main2",
    "end",
    "cleanup",
]
ObjectKind = Literal["card", "token", "copy", "ability", "emblem"]

COMBAT_STEPS: Final[tuple[Step, ...]] = (
    "begin_combat",
    "declare_attackers",
    "declare_blockers",
    "combat_damage",
    "end_combat",
)
TURN_STEPS: Final[tuple[Step, ...]] = ("untap", "upkeep", "draw", "main1", *COMBAT_STEPS, "main2", "end", "cleanup")
HIDDEN_ZONES: Final[frozenset[Zone]] = frozenset({"library", "hand"})

# Players and objects share one range of ids, since either can be a target: a player's id is the seat number.
FIRST_OBJECT_ID: Final = 10

# What an ability remembers: a number, a word, or the ids of objects and players.
Bound = int | str | tuple[int, ...]
Bindings = dict[str, Bound]


def is_player(entity: int) -> bool:
    return entity < FIRST_OBJECT_ID


class Value(Struct, frozen=True, omit_defaults=True, gc=False):
    """A field that has its default is left out of the JSON, so defaults are part of the stored format."""


class Traits(Value, frozen=True):
    """An object's characteristics (rule 109.3)."""

    name: str
    mana_cost: str = ""
    colors: str = ""
    supertypes: tuple[str, ...] = ()
    types: tuple[str, ...] = ()
    subtypes: tuple[str, ...] = ()
    power: int | None = None
    toughness: int | None = None
    loyalty: int | None = None
    keywords: tuple[str, ...] = ()
    restrictions: tuple[str, ...] = ()
    gained: tuple[str, ...] = ()


class PrintedFace(Value, frozen=True):
    traits: Traits
    text: str = ""


class PrintedCard(Value, frozen=True):
    """What a card or token looks like. A split card's faces are the whole card, then each half."""

    name: str
    faces: tuple[PrintedFace, ...]
    layout: str = "normal"


class OracleFace(Value, frozen=True):
    """One face as Scryfall gives it. `color_indicator` is letters of WUBRG, and the numbers may be such as `1+*`."""

    name: str
    type_line: str
    mana_cost: str = ""
    text: str = ""
    color_indicator: str = ""
    power: str | None = None
    toughness: str | None = None
    loyalty: str | None = None
    defense: str | None = None


class OracleCard(Value, frozen=True):
    """An imported card: all that the compiler is given. `layout` is Scryfall's word for it."""

    name: str
    faces: tuple[OracleFace, ...]
    layout: str = "normal"


class DeckEntry(Value, frozen=True):
    """A card that is not built in comes with its `oracle` text, so no later import changes it in this game.

    One that the deck gives a `role`, such as `commander`, keeps it in every zone.
    One that was taken to be played `by_hand` stays so, whatever later rules can do.
    """

    name: str
    count: int
    oracle: OracleCard | None = None
    role: str = ""
    by_hand: bool = False


def names_only(entries: tuple[DeckEntry, ...]) -> tuple[DeckEntry, ...]:
    """For anyone but the rules, which alone need the text."""
    return tuple(DeckEntry(entry.name, entry.count, role=entry.role, by_hand=entry.by_hand) for entry in entries)


class Clock(Value, frozen=True):
    """In milliseconds: each player's bank, the time for a decision that is free, and the most that one may take."""

    bank: int
    free: int
    idle: int


class Terms(Value, frozen=True):
    """How a table is run. `delay` holds spectators back, in milliseconds.

    A game of a match is its game `number`, and `chooser` is the seat that chooses who starts it (103.1).
    `allow` and `ban` are the full names of cards that the table takes or refuses, whatever its format says.
    Without `guests` every player must have a key, and without `spectators` nobody may watch.
    With `by_hand` a deck may have cards that the rules cannot play.
    """

    listed: bool = False
    clock: Clock | None = None
    delay: int = 0
    judged: bool = False
    best_of: int = 1
    match: str | None = None
    number: int = 1
    chooser: int | None = None
    allow: tuple[str, ...] = ()
    ban: tuple[str, ...] = ()
    guests: bool = True
    spectators: bool = True
    by_hand: bool = False


InPods = Literal["everything", "plays", "mine"]


class Stops(Value, frozen=True):
    """The steps in which a player wants priority. `blind` stops come even with no possible play.

    `in_pods` is what they are asked about on others' turns in a Commander game of three or more.
    """

    own: tuple[Step, ...] = ()
    others: tuple[Step, ...] = ()
    blind: bool = False
    in_pods: InPods = "plays"


class Passing(Value, frozen=True):
    """When the server passes for a player. `yields` are abilities, by card and text.

    `alerted_in` is the last turn and step in which an opponent did something new. With `auto_pass` the player has
    chosen to be passed for when they have no play, at a table that would otherwise ask.
    """

    stops: Stops | None = None
    full_control: bool = False
    yields: tuple[tuple[str, str], ...] = ()
    holding: bool = False
    skipping: bool = False
    alerted_in: tuple[int, Step] | None = None
    auto_pass: bool = False

    def yields_to(self, card: str, text: str) -> bool:
        return (card, text) in self.yields


class Choices(Value, frozen=True):
    """What was announced for a spell or ability (601.2b-d). `targets` has one group per use of the word."""

    modes: tuple[int, ...] = ()
    targets: tuple[tuple[int, ...], ...] = ()
    division: tuple[int, ...] = ()
    x: int | None = None
    paid: tuple[str, ...] = ()


class Casting(Value, frozen=True):
    """Who cast a spell, from which zone, and whose zone that was."""

    seat: int
    zone: Zone
    zone_owner: int


class Copiable(Value, frozen=True):
    """707.2: a face of a definition, changed by the `exceptions` of copy effects, which are given by their keys.

    As one of the layers that make up a permanent (613.2), it says `how` it applies: as the permanent's `own` card, as
    a `copy` or its `text`, or as a further `card` that is merged `over` or `under` it or makes a `meld` with it. One
    that lasts for a time names its `effect`.
    """

    definition: str
    face: int = 0
    exceptions: tuple[str, ...] = ()
    how: Literal["own", "copy", "text", "over", "under", "meld"] = "own"
    card: str = ""
    token: bool = False
    effect: int | None = None
    role: str = ""


class FaceDown(Value, frozen=True):
    """406.3, 708.6: `how` an object came to be face down. The `hidden` card is shown only to those it is `seen_by`.

    Whoever gains control of the permanent `keeper` may look at it too.
    """

    how: str
    seen_by: tuple[int, ...] = ()
    hidden: Copiable | None = None
    keeper: int | None = None


class Attack(Value, frozen=True):
    """`target` is the player or planeswalker attacked, or null once that planeswalker has left combat."""

    attacker: int
    target: int | None
    defender: int


class Block(Value, frozen=True):
    blocker: int
    attacker: int


class Link(Value, frozen=True):
    """For the rules alone: the stable key of an ability, and the values bound to it."""

    ability: str = ""
    values: Bindings = {}


class Ongoing(Value, frozen=True):
    """A lasting effect, a delayed trigger, or a trigger that waits for the stack.

    `objects` are the public objects and players that it is about, and `until` says when it ends.
    """

    id: int
    controller: int
    source: int | None
    card: str
    text: str
    objects: tuple[int, ...] = ()
    until: str = ""
    link: Link | None = None


class Option(Value, frozen=True):
    """One thing to pick. A card that has no id for the chooser is given by `card` alone."""

    id: str
    action: str
    objects: tuple[int, ...] = ()
    card: str | None = None
    value: int | str | None = None
    text: str = ""


class Pairing(Value, frozen=True):
    """Any of `firsts` may attack or block any of `seconds`. The option's id is the two ids with `>` between."""

    firsts: tuple[int, ...]
    seconds: tuple[int, ...]


class Decision(Value, frozen=True):
    """Pick `min` to `max` option ids, in order. To everyone but its seat, its kind is `hidden`.

    Where attacks or blocks are too many to list, `options` has a few for each creature, and `pairings` has all.
    A seat that decides `for_seat`, whom it controls, is told the names of that player's hidden cards as `secrets`.
    """

    id: int
    seat: int
    kind: str = "hidden"
    options: tuple[Option, ...] = ()
    min: int = 1
    max: int = 1
    default: tuple[str, ...] = ()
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


class LoopPick(Value, frozen=True):
    """An option that was picked `amount` times, with the controller of each of its objects, which tell one like it."""

    option: Option
    controllers: tuple[int, ...] = ()
    amount: int = 1


class LoopMove(Value, frozen=True):
    """One input in a round of a loop: a `pass`, or the answer to a decision of that `kind`.

    A pass was made in `step`, and if it was the last, the card named `resolved`. An answer that is `live` may depend
    on hidden cards, so its player gives it anew each round.
    """

    seat: int
    kind: str = "pass"
    picks: tuple[LoopPick, ...] = ()
    live: bool = False
    step: Step | None = None
    resolved: str | None = None
