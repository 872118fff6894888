"""What is about to happen, while replacement effects can still change it."""

from collections.abc import Callable, Hashable

from msgspec import Struct

from events.state import GameObject, GameState
from events.values import Copiable, Step, Zone, is_player
from server.rules.core.model.abilities import Replacement


class Proposal(Struct, kw_only=True):
    """`replaced_by` names the keywords and cards that have changed it so far."""

    cancelled: bool = False
    replaced_by: tuple[str, ...] = ()

    def went_with_a_player(self, state: GameState) -> bool:
        """800.4a-b: whether it can no longer happen, as a player has left the game since it was proposed."""
        return False


class Move(Proposal):
    """A zone change, or a token's creation. `afterwards` are called with the object that it becomes.

    `had` are the keywords that a spell had as it began to resolve, in case it has lost one since. In a library it
    lies at the `bottom`, or under `depth` cards. A creature that enters `attacking` attacks `attack_target`, or else
    what its controller chooses (508.4). `marks` are the choices made as it enters (614.12a).
    A permanent enters with `layers` over its own card (707.5). `face_down` is how the new object is so, and
    in exile `seen_by` and `keeper` say who may look at it. `parts` are the cards that a merged permanent leaves as.
    `size` is as in `zone_changed`. It is `settled` once replacement effects have had their turn.
    """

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
    attach_to: int | None = None
    counters: dict[str, int] = {}
    marks: dict[str, str] = {}
    size: tuple[int, int] | None = None
    layers: tuple[Copiable, ...] = ()
    face_down: str = ""
    seen_by: tuple[int, ...] = ()
    keeper: int | None = None
    parts: tuple[Copiable, ...] = ()
    settled: bool = False
    had: dict[str, Replacement] = {}
    afterwards: list[Callable[[GameObject], None]] = []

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
    """`shielded` says how much of it each shield, by its effect's id, was chosen to prevent (615.7)."""

    source: GameObject
    target: int
    amount: int
    combat: bool = False
    shielded: dict[int, int] = {}

    def went_with_a_player(self, state: GameState) -> bool:
        return state.players[self.target].left if is_player(self.target) else self.target not in state.objects


class Draw(Proposal):
    """An effect that cancels it for two draws names itself in `doubled_by`."""

    seat: int
    doubled_by: Hashable = None

    def went_with_a_player(self, state: GameState) -> bool:
        return state.players[self.seat].left


class GainLife(Proposal):
    seat: int
    amount: int

    def went_with_a_player(self, state: GameState) -> bool:
        return state.players[self.seat].left


class Destruction(Proposal):
    """`instead` are the moves that take its place."""

    subject: GameObject
    instead: list[Move] = []

    def went_with_a_player(self, state: GameState) -> bool:
        return self.subject.id not in state.objects


class BeginStep(Proposal):
    step: Step
