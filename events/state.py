"""The state of a game. Only the fold changes it.

The same classes hold the whole truth and an audience's view: in a view, hidden cards are counted but not listed.
"""

from operator import attrgetter
from typing import Final

from msgspec import Struct, field

from events.changes import Change, Proposal
from events.copying import copied
from events.values import (
    FIRST_OBJECT_ID,
    Attack,
    Bindings,
    Block,
    Casting,
    Choices,
    Copiable,
    Decision,
    DeckEntry,
    FaceDown,
    Link,
    LoopMove,
    ObjectKind,
    Ongoing,
    Passing,
    PrintedCard,
    Step,
    Terms,
    Traits,
    Zone,
)

EVERYONE: Final = -1
_IS_VACANT: Final = attrgetter("vacant")


class GameObject(Struct, omit_defaults=True, gc=False):
    """A card, token, copy, emblem or ability in one zone. In another zone it is a new object (400.7).

    `definition`, `face` and `copy_exceptions` are its copiable values. Where they are not just its own, `copiable` has
    the layers that they come from. While it is face down, nothing but `face_down` tells which card it is.
    Its `role` is the one that its deck gave the card, by which the card is known from zone to zone.
    """

    id: int
    card: str
    definition: str
    owner: int
    controller: int
    default_controller: int
    zone: Zone
    traits: Traits
    timestamp: int
    kind: ObjectKind = "card"
    face: int = 0
    tapped: bool = False
    summoning_sick: bool = False
    damage: int = 0
    counters: dict[str, int] = {}
    marks: Bindings = {}
    attached_to: int | None = None
    choices: Choices | None = None
    casting: Casting | None = None
    source: int | None = None
    text: str = ""
    copy_exceptions: tuple[str, ...] = ()
    link: Link | None = None

    copiable: tuple[Copiable, ...] = ()
    face_down: FaceDown | None = None
    role: str = ""

    @property
    def layers(self) -> tuple[Copiable, ...]:
        """`copiable`, even where that is only its own card."""
        if self.copiable:
            return self.copiable
        token = self.kind == "token"
        return (Copiable(self.definition, self.face, self.copy_exceptions, "own", self.card, token, role=self.role),)

    @property
    def cards(self) -> list[Copiable]:
        """Its own card or token, and any that are merged or melded with it."""
        return [self.own, *(each for each in self.copiable[1:] if each.how in ("over", "under", "meld"))]

    @property
    def roles(self) -> list[tuple[str, str]]:
        """The name and the role of each of its cards that has one."""
        if not (self.role or self.copiable):
            return []
        own, *others = self.cards
        found = [(own.card, self.role), *((each.card, each.role) for each in others)]
        return [(card, role) for card, role in found if role]

    @property
    def own(self) -> Copiable:
        """The card or token itself, as far as the viewer knows it."""
        return (self.face_down and self.face_down.hidden) or self.layers[0]

    @property
    def is_face_down(self) -> bool:
        """730.2e: under another card, a face-down one does not make its permanent so."""
        return self.face_down is not None and self.face_down.how != "merged"


class Player(Struct, omit_defaults=True):
    """`library` runs from bottom to top. `hand` and `library` hold only the ids that the viewer may see.

    `conceded` is the reason, once the player has given up or timed out. `time_left` is in milliseconds.
    The top card of their library may be the `revealed_top`, or the `seen_top` that only they know.
    """

    seat: int
    name: str
    life: int
    entropy: str = ""
    bot: str | None = None
    deck: tuple[DeckEntry, ...] = ()
    sideboard: tuple[DeckEntry, ...] = ()
    library: list[int] = []
    library_size: int = 0
    hand: list[int] = []
    hand_size: int = 0
    revealed_hand: tuple[str, ...] | None = None
    graveyard: list[int] = []
    mana: str = ""
    counters: dict[str, int] = {}
    marks: Bindings = {}
    lands_played: int = 0
    mulligans: int = 0
    drew_from_empty_library: bool = False
    conceded: str = ""
    left: bool = False
    vacant: bool = False
    time_left: int | None = None
    offers_draw: bool = False
    consents_to_caster: bool = False
    passing: Passing | None = None
    revealed_top: str | None = None
    seen_top: str | None = None

    @property
    def playing(self) -> bool:
        return not (self.conceded or self.left or self.vacant)


class Combat(Struct, omit_defaults=True):
    attacks: dict[int, Attack] = {}
    blocks: list[Block] = []
    blocked: list[int] = []
    declared: bool = False
    struck_first: tuple[int, ...] | None = None


class TurnHistory(Struct, omit_defaults=True):
    """What has happened this turn. The objects that it names may have left since.

    Objects from `first_id` on came into being in it. `moves` are the object, the new object and the reason, `damage`
    the source, the target and the amount, `life` the seat and the change, and `actions` the seat and its action.
    `activations`, `triggers` and `resolutions` are the source and the key of its ability, and `transformations` the
    permanent and its new timestamp. A permanent that left the game with its owner became no new object, so its move
    names it twice, with the reason `leave`. `parts` are a merged or melded permanent, and a further card that it
    became as it left.
    """

    spells: list[tuple[int, int]] = []
    activations: list[tuple[int, str]] = []
    attackers: list[int] = []
    main_phases: int = 0
    first_id: int = 0
    moves: list[tuple[int, int, str]] = []
    damage: list[tuple[int, int, int]] = []
    life: list[tuple[int, int]] = []
    actions: list[tuple[int, str]] = []
    transformations: list[tuple[int, int]] = []
    # Each player who targeted another, or something of theirs, and that other player.
    aims: list[tuple[int, int]] = []
    # Each spell or ability that was countered, and what did it.
    countered: list[tuple[int, int]] = []
    # Each source of combat damage to a player, with its controller and its characteristics at that time.
    hits: list[tuple[int, int, Traits]] = []
    # The players at whom attackers were last declared.
    attacked: list[int] = []
    triggers: list[tuple[int, str]] = []
    # Objects from this id on came into being since the latest draw step began.
    draw_step_id: int = 0
    # For each of `damage`: the controller and colors that its source had, its target, its amount and whether in combat.
    dealers: list[tuple[int, str, int, int, bool]] = []

    parts: list[tuple[int, int]] = []
    resolutions: list[tuple[int, str]] = []
    # The target, and the spell or ability.
    targeted: list[tuple[int, int]] = []
    # The blocker and the attacker.
    blocks: list[tuple[int, int]] = []
    # A permanent is there for each time that it became tapped.
    tapped: list[int] = []
    combats: int = 0
    # For a spell: how much of its mana artifacts made, and how much of that Treasures.
    artifact_mana_spent: dict[int, tuple[int, int]] = {}
    # Each permanent that a spell or ability destroyed, and what did it.
    destroyed: list[tuple[int, int]] = []
    # As they were declared in the latest combat.
    combat_attacks: tuple[Attack, ...] = ()
    attacking_power: int = 0
    # What each creature that left the battlefield while attacking was attacking then.
    left_attacking: dict[int, Attack] = {}
    # Each creature that was declared to attack a player, and that player.
    players_attacked: list[tuple[int, int]] = []
    # The object, the kind of counter, who put them there, and how many it then had.
    counters: list[tuple[int, str, int, int]] = []
    # Each player who put counters on a permanent, with each card type that it then had.
    counted_types: list[tuple[int, str]] = []
    # Each permanent that became attached or unattached, and what it was on before, if anything.
    hosts: list[tuple[int, int]] = []


class Shortcut(Struct, omit_defaults=True):
    """732.2: a round of `moves`, to be made `times` over once it is `agreed`, of which `made` have been.

    `cuts` has, for each opponent who shortened it, the number of rounds after which they want to be asked.
    """

    seat: int
    moves: tuple[LoopMove, ...]
    times: int
    cards: tuple[str, ...] = ()
    cuts: dict[int, int] = {}
    agreed: bool = False
    made: int = 0

    @property
    def rounds(self) -> int:
        return self.made // len(self.moves)

    @property
    def next_move(self) -> LoopMove:
        return self.moves[self.made % len(self.moves)]


class Memory(Struct, omit_defaults=True):
    """What only the rules need. It is complete in the whole record alone, and no snapshot shows it to a viewer.

    `alerted_in` is `Passing.alerted_in`, for the players at a `blind` table who have no settings. `left_with` has,
    for each player who has left, the graveyard and the permanents that they last had (800.4i).
    """

    next_id: int = FIRST_OBJECT_ID
    decisions: int = 0
    random_draws: int = 0
    described_to: dict[str, tuple[int, ...]] = {}
    last_known: dict[int, GameObject] = {}
    this_turn: TurnHistory = field(default_factory=TurnHistory)
    deathtouched: list[int] = []
    forced_triggers: int = 0
    loop_mark: str = ""
    loop_lows: dict[str, int] = {}
    loop_progress: int = 0
    loop_ends: int = 0
    shortcut: Shortcut | None = None
    alerted_in: dict[int, tuple[int, Step]] = {}
    renamed_keys: dict[str, str] = {}
    left_with: dict[int, list[GameObject]] = {}
    # The part of each pool that snow sources (107.4h), artifacts and Treasures made.
    snow_mana: dict[int, str] = {}
    artifact_mana: dict[int, str] = {}
    treasure_mana: dict[int, str] = {}
    last_hand_sizes: dict[int, int] = {}
    brought_in_unseen: list[tuple[int, str]] = []
    turns_taken: dict[int, int] = {}
    # Whose turn the last one was, and who cast each of its spells.
    active_last_turn: int = 0
    casters_last_turn: list[int] = []
    # The players whom each player attacked in their own last turn, if any.
    attacked_last_turn: dict[int, list[int]] = {}
    # Each player who has been dealt combat damage in this game, with each name that a source of it had.
    hit_by: list[tuple[int, str]] = []
    # The players who have cast a spell in this game.
    have_cast: list[int] = []
    # In a scenario, what the next coins and dice will show.
    scripted: list[int] = []
    starting_life: int = 20
    # How many proposals have been made, the open one's whole change, and the seat and turn of each not agreed to.
    proposals: int = 0
    proposed: Change | None = None
    unagreed: list[tuple[int, int]] = []
    # Since a correction, nobody has passed. Since an objection, the game has not yet gone back.
    corrected: bool = False
    objected: bool = False


class GameState(Struct, omit_defaults=True):
    """`stack` runs from bottom to top. `agenda` is the rest of the turn, each step with the effect that added it.

    `on_hold` is a judge's pause, and `calls` are the seats that wait for a judge. `blind` is as in `table_opened`.
    """

    seats: int = 0
    format: str = ""
    commitment: str = ""
    rules_version: str = ""
    auto_pass: bool = True
    terms: Terms = Terms()
    on_hold: bool = False
    calls: list[int] = []
    players: list[Player] = []
    cards: dict[str, PrintedCard] = {}
    objects: dict[int, GameObject] = {}
    battlefield: list[int] = []
    stack: list[int] = []
    exile: list[int] = []
    command: list[int] = []
    chooser: int | None = None
    starting_seat: int | None = None
    turn: int = 0
    active: int = 0
    step: Step | None = None
    step_added_by: int = 0
    agenda: list[tuple[Step, int]] = []
    priority: int | None = None
    passed: list[int] = []
    combat: Combat = field(default_factory=Combat)
    effects: dict[int, Ongoing] = {}
    delayed: dict[int, Ongoing] = {}
    triggered: dict[int, Ongoing] = {}
    decision: Decision | None = None
    over: bool = False
    winners: tuple[int, ...] = ()
    memory: Memory = field(default_factory=Memory)
    blind: bool | None = None
    # 702.26b: they are in no other list, and not among `objects`.
    phased_out: dict[int, GameObject] = {}
    proposal: Proposal | None = None
    # The seat whose actions by hand can still be objected to.
    acting: int | None = None

    @property
    def started(self) -> bool:
        return 0 < self.seats == len(self.players) and not any(map(_IS_VACANT, self.players))

    def ids_in(self, zone: Zone, owner: int) -> list[int]:
        """The list that holds a zone. `owner` matters only for the zones that each player has."""
        if zone == "battlefield":
            return self.battlefield
        if zone == "hand":
            return self.players[owner].hand
        if zone == "library":
            return self.players[owner].library
        if zone == "stack":
            return self.stack
        if zone == "graveyard":
            return self.players[owner].graveyard
        return self.exile if zone == "exile" else self.command

    def find(self, object_id: int) -> GameObject | None:
        """The object, or its last known information if it left its zone this turn."""
        return self.objects.get(object_id) or self.memory.last_known.get(object_id) or self.phased_out.get(object_id)

    def aimed_at(self, choices: Choices) -> list[int]:
        """The players who are among the targets, or control one, or have one in their graveyard."""
        targets = [each for group in choices.targets for each in group]
        found = (self.find(each) for each in targets if each >= FIRST_OBJECT_ID)
        sides = [each.controller for each in found if each and each.zone in ("battlefield", "stack", "graveyard")]
        return [*sides, *(each for each in targets if each < FIRST_OBJECT_ID)]

    def copy(self) -> "GameState":
        return copied(self, GameState)
