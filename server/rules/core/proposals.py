"""What is about to happen, while replacement effects can still change it."""

from collections.abc import Callable, Hashable
from typing import ClassVar

from msgspec import Struct

from events.state import GameObject, GameState
from events.values import Bindings, Copiable, Step, Zone, is_player
from server.rules.core.model.abilities import Replacement
from server.rules.core.questions import Play


class Sequel(Struct):
    """What a replacement effect has happen in place of a proposal, or after it (615.5).

    Within one event, those with the same `key` are run once, and the numbers among their `values` are added up.
    """

    key: Hashable
    values: Bindings
    run: Callable[[Bindings], Play[None]]


class Proposal(Struct, kw_only=True):
    """`replaced_by` names the keywords and cards that have changed it so far, and `applied` has those effects (614.5).

    The `sequels` of one that happens `with_others` wait for them all. `doing` is what the log calls it.
    """

    doing: ClassVar[str] = ""
    with_others: ClassVar[bool] = False
    cancelled: bool = False
    replaced_by: tuple[str, ...] = ()
    applied: tuple[Hashable, ...] = ()
    sequels: tuple[Sequel, ...] = ()

    @property
    def affected(self) -> int:
        """The player or object that it happens to."""
        raise NotImplementedError

    def went_with_a_player(self, state: GameState) -> bool:
        """800.4a-b: whether it can no longer happen, as a player has left the game since it was proposed."""
        affected = self.affected
        return state.players[affected].left if is_player(affected) else affected not in state.objects


class Move(Proposal):
    """A zone change, or a token's creation. `afterwards` are called with the object that it becomes.

    `had` are the keywords that a spell had as it began to resolve, in case it has lost one since. In a library it
    lies at the `bottom`, or under `depth` cards. A creature that enters `attacking` attacks `attack_target`, or else
    what its controller chooses (508.4). `marks` are the choices made as it enters (614.12a).
    A permanent enters with `layers` over its own card (707.5). `face_down` is how the new object is so, and
    in exile `seen_by` and `keeper` say who may look at it. `parts` are the cards that a merged permanent leaves as.
    `size` is as in `zone_changed`. It is `settled` once replacement effects have had their turn.
    """

    doing: ClassVar[str] = "changing zones"
    with_others: ClassVar[bool] = True
    subject: GameObject
    destination: Zone
    reason: str
    rule: str | None = None
    controller: int | None = None
    face: int = 0
    tapped: bool = False
    bottom: bool = False
    depth: int = 0
    attacking: bool = False
    attack_target: int | None = None
    blocking: int | None = None
    attach_to: int | None = None
    counters: dict[str, int] = {}
    marks: Bindings = {}
    size: tuple[int, int] | None = None
    layers: tuple[Copiable, ...] = ()
    face_down: str = ""
    seen_by: tuple[int, ...] = ()
    keeper: int | None = None
    # The keys of what a face-down permanent is, if not just a 2/2 creature (708.2).
    listed: tuple[str, ...] = ()
    parts: tuple[Copiable, ...] = ()
    # Those of its parts that go to the command zone instead, by name.
    set_apart: tuple[str, ...] = ()
    # The objects that move at the same time, if there are several.
    beside: tuple[int, ...] = ()
    settled: bool = False
    had: dict[str, Replacement] = {}
    afterwards: list[Callable[[GameObject], None]] = []
    # Whether it is the discard of a cycling cost (702.29c).
    cycled: bool = False
    # Of a discard that is a cost, the source of what it pays for.
    paid_for: int | None = None
    keeps_counters: bool = False

    @property
    def affected(self) -> int:
        return self.subject.id

    @property
    def chooser(self) -> int:
        return self.subject.controller if self.controller is None else self.controller

    @property
    def new_controller(self) -> int:
        return self.subject.owner if self.controller is None else self.controller

    @property
    def finishes_resolving(self) -> bool:
        """608.2n: the last part of a spell's resolution, as long as it still leads to the graveyard."""
        return self.reason == "resolve" and self.destination == "graveyard"

    def went_with_a_player(self, state: GameState) -> bool:
        subject, players = self.subject, state.players
        gone = subject.id >= 0 and subject.id not in state.objects
        return gone or players[subject.owner].left or players[self.new_controller].left


class Damage(Proposal):
    """`shielded` says how much of it each shield, by its effect's id, was chosen to prevent (615.7).

    `redirected` are the parts of it that are now to be dealt to something else (614.9).
    """

    doing: ClassVar[str] = "being dealt damage"
    with_others: ClassVar[bool] = True
    source: GameObject
    target: int
    amount: int
    combat: bool = False
    shielded: dict[int, int] = {}
    unpreventable: bool = False
    redirected: "tuple[Damage, ...]" = ()

    @property
    def affected(self) -> int:
        return self.target


class PutCounters(Proposal):
    """122.6. The player `by` puts them, `by_effect` or else for a cost or a rule.

    For those that a permanent is `entering` with, `target` is the player who will control it.
    """

    doing: ClassVar[str] = "getting counters"
    target: int
    counter: str
    amount: int
    by: int
    by_effect: bool = True
    entering: Move | None = None

    @property
    def affected(self) -> int:
        return self.target


class ByPlayer(Proposal):
    seat: int

    @property
    def affected(self) -> int:
        return self.seat


class Draw(ByPlayer):
    doing: ClassVar[str] = "drawing a card"


class Drawing(ByPlayer):
    """121.2a: a whole instruction to draw, before any of its draws."""

    doing: ClassVar[str] = "drawing cards"
    amount: int


class Milling(ByPlayer):
    doing: ClassVar[str] = "milling"
    amount: int


class Creation(ByPlayer):
    """614.16: the `tokens` that one effect creates for one player, before any of them enters."""

    doing: ClassVar[str] = "creating tokens"
    tokens: list[Move]


class Searching(ByPlayer):
    """With a `depth`, only so many cards from the top."""

    doing: ClassVar[str] = "searching a library"
    depth: int | None = None


class GainLife(ByPlayer):
    """`by` controls the spell or ability that causes it, if one does."""

    doing: ClassVar[str] = "gaining life"
    amount: int
    by: int | None = None


class LoseLife(ByPlayer):
    doing: ClassVar[str] = "losing life"
    amount: int
    reason: str


class Destruction(Proposal):
    """`instead` are the moves that take its place."""

    doing: ClassVar[str] = "being destroyed"
    subject: GameObject
    instead: list[Move] = []

    @property
    def affected(self) -> int:
        return self.subject.id


class Acting(ByPlayer):
    """701: a keyword action, which a `permanent` of the player's may be the one to take."""

    doing: ClassVar[str] = "taking a keyword action"
    action: str
    amount: int = 1
    permanent: GameObject | None = None


class LoseGame(ByPlayer):
    doing: ClassVar[str] = "losing the game"


class BeginTurn(ByPlayer):
    doing: ClassVar[str] = "beginning a turn"
    extra: bool


class BeginStep(ByPlayer):
    doing: ClassVar[str] = "beginning a step"
    step: Step

    def went_with_a_player(self, state: GameState) -> bool:
        return False  # 800.4j
