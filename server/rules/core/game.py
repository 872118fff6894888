"""A game's state, the only way to change it, and the questions that every rule asks of it."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import cache
from typing import Any, Final

from events import vocabulary as ev
from events.projections.registry import PROJECTIONS
from events.state import EVERYONE, GameObject, GameState
from events.values import HIDDEN_ZONES, Decision, is_player
from events.vocabulary import Event
from server.rules.core.caches import Caches
from server.rules.core.catalogue import Catalogue
from server.rules.core.chance import Chance
from server.rules.core.context import Context
from server.rules.core.excepted_faces import excepted_face
from server.rules.core.model.abilities import Everywhere
from server.rules.core.model.card import Card, Face
from server.rules.core.model.characteristics import Characteristics
from server.rules.core.supplied_abilities import SuppliedAbilities
from server.rules.core.variant import Variant

# The id of an object that does not exist yet: a spell being announced, or a token about to be created.
PROPOSED: Final = -1

# No ability, state-based action or cache depends on these.
_QUIET: Final = frozenset(
    {
        *(ev.PriorityGranted, ev.PriorityPassed, ev.DecisionOpened, ev.DecisionAnswered, ev.CardDescribed),
        *(ev.ShortcutProposed, ev.ShortcutTaken, ev.ShortcutEnded),
        *(ev.ManaAdded, ev.ManaSpent, ev.ManaEmptied, ev.TraitsChanged, ev.RevealedHandChanged, ev.ResolutionBegan),
        ev.LimitReached,
    }
)


class GameOver(Exception):
    """Unwinds the rules once `game_ended` is emitted."""


class Game:
    def __init__(
        self,
        state: GameState,
        catalogue: Catalogue,
        chance: Chance,
        supplied: SuppliedAbilities,
        new_caches: Callable[["Game"], Caches],
        original: "Game | None" = None,
    ) -> None:
        self.state = state
        self.catalogue = catalogue.of_game(state)
        self.chance = chance
        self.supplied = supplied
        self.emitted: list[Event] = []
        self.unnoticed: list[Event] = []
        # These last for one action of a player, or one resolution, so never past an anchor.
        self.cause: int | None = None
        # 614.5: the replacement effects that brought about what is now happening.
        self.replacing: tuple[Hashable, ...] = ()
        self.cancellable = False
        # Whether the player who began this action asked to be shown its payment.
        self.reviewing = False
        self.restartable = False
        # Whether a spell or ability is being paid for, so that a library's new top card is not yet seen (401.5).
        self.announcing = False
        # Whether a correction is being made, for which nothing triggers.
        self.correcting = False
        # The decisions of the payment that is being made, where they were asked before it began.
        self.answered_ahead: list[tuple[Decision, tuple[str, ...]]] = []
        self.grants_in_batch = 0
        self.deathtouches_checked = 0
        # Where a log is played again, this gives the logged event that stands for each of ours.
        self.stand_in: Callable[[Event, int], Event] | None = None

        self.definition: Callable[[str], Card] = original.definition if original else cache(self.catalogue.definition)
        if original is not None:
            self.catalogue.learn_from(original.catalogue)
        self._excepted: dict[tuple[str, int, tuple[str, ...]], Face] = {}
        self._defining = False
        # The abilities now at work under a heading, each with its context. The rules ask nothing more often, so the
        # caches make this a bare look-up for as long as their index is current.
        self.standing: Callable[[Hashable], Sequence[tuple[Any, Context]]]
        self._new_caches = new_caches
        self.caches = new_caches(self)

    def emit(self, event: Event) -> None:
        kind = type(event)
        logged = event if self.stand_in is None else self.stand_in(event, len(self.emitted))
        PROJECTIONS[kind](self.state, logged)
        self.emitted.append(logged)
        if kind not in _QUIET:
            self.unnoticed.append(event)
            if kind is not ev.StepBegan or self.caches.volatile:
                self.caches.note(event)

    def copy(self) -> "Game":
        """For trying something out. What it emits goes nowhere."""
        return Game(self.state.copy(), self.catalogue, self.chance, self.supplied, self._new_caches, self)

    def release(self) -> None:
        """Its caches refer back to it, so without this it would wait for a collection of garbage."""
        vars(self).clear()

    @property
    def next_id(self) -> int:
        return self.state.memory.next_id

    @property
    def variant(self) -> Variant:
        return self.supplied.variant_of(self.state.format)

    def face(self, each: GameObject) -> Face:
        """Its copiable values (613.2c): what it is before any effect but copying, merging and being face down."""
        if not each.copy_exceptions:
            return self.definition(each.definition).faces[each.face]
        values = each.definition, each.face, each.copy_exceptions
        if values not in self._excepted:
            self._excepted[values] = excepted_face(self, each)
        return self._excepted[values]

    def printed_face(self, each: GameObject) -> Face:
        """That of its own card, whatever it copies and even if it is face down."""
        own = each.own
        return self.definition(own.definition).faces[own.face]

    def layered(self) -> dict[int, Characteristics]:
        """The characteristics of every object that some effect applies to."""
        caches = self.caches
        if caches.unlayered:
            caches.work_out_layers()
        return caches.affected

    def traits(self, each: GameObject) -> Characteristics:
        """An object's characteristics now, or as it last existed."""
        caches = self.caches
        if caches.unlayered:
            caches.work_out_layers()
        if each.id in caches.affected:
            return caches.affected[each.id]
        if each.kind == "ability":
            return Characteristics(each.traits, 0)
        face = self.face(each) if each.copy_exceptions else self.definition(each.definition).faces[each.face]
        printed, exists = face.characteristics, each.id in self.state.objects
        if exists and not printed.stars:
            return printed
        there = exists or each.id == PROPOSED
        # A card that leaves a zone has its size logged, as last known information.
        if printed.stars and each.zone != "battlefield" and not self._defining and there:
            return self._with_stars_defined(each, printed)
        if there:
            return self._as_anywhere(each, printed) if each.id == PROPOSED and caches.volatile else printed
        # 202.3a: a copy may have been made without the mana cost.
        costless = self.face(each).traits.mana_cost and not each.traits.mana_cost
        return Characteristics(each.traits, 0 if costless else printed.mana_value)

    def _as_anywhere(self, each: GameObject, printed: Characteristics) -> Characteristics:
        if not (effects := self.standing(Everywhere)):
            return printed
        traits = printed.copy()
        for ability, ctx in sorted(effects, key=lambda effect: effect[1].source.timestamp):
            for modification in ability.modifications if ability.subject.includes(ctx, each) else ():
                modification.modify(traits, modification.measure(ctx))
        return traits

    def _with_stars_defined(self, card: GameObject, printed: Characteristics) -> Characteristics:
        """604.3: off the battlefield, this is worked out only when asked for. The card may be counting itself."""
        traits, ctx = printed.copy(), Context(self, card, card.controller)
        self._defining = True
        for modification in printed.stars:
            modification.modify(traits, modification.measure(ctx))
        self._defining = False
        return traits

    def controller(self, each: GameObject) -> int:
        """Unlike `each.controller`, this is already right while the layers are being worked out."""
        caches = self.caches
        if caches.unlayered:
            caches.work_out_layers()
        traits = caches.affected.get(each.id)
        if traits is not None and traits.controller is not None:
            return traits.controller
        return each.default_controller if each.id in self.state.objects else each.controller

    def headings(self) -> Mapping[Hashable, Sequence[tuple[Any, Context]]]:
        """All that `standing` has, for asking about several at once. It holds until the next event."""
        caches = self.caches
        if caches.unindexed:
            caches.index()
        return caches.at_work

    def exists(self, each: GameObject) -> bool:
        return each.id in self.state.objects

    def is_public(self, entity: int) -> bool:
        if is_player(entity):
            return True
        found = self.state.find(entity)
        return found is not None and found.zone not in HIDDEN_ZONES

    def in_zone(self, ids: Sequence[int]) -> list[GameObject]:
        return list(map(self.state.objects.__getitem__, ids))

    def permanents(self, seat: int | None = None) -> list[GameObject]:
        everything = map(self.state.objects.__getitem__, self.state.battlefield)
        return list(everything) if seat is None else [each for each in everything if each.controller == seat]

    def hand(self, seat: int) -> list[GameObject]:
        return self.in_zone(self.state.players[seat].hand)

    def moved_this_turn(self, reason: str) -> list[GameObject]:
        """The objects as they were before they moved for that reason, in order."""
        found = (self.state.find(old) for old, _, why in self.state.memory.this_turn.moves if why == reason)
        return [each for each in found if each is not None]

    def apnap(self, first: int | None = None) -> list[int]:
        """The players still in the game, in turn order from `first` or from the active player."""
        players = self.state.players
        start = self.state.active if first is None else first
        return [player.seat for player in players[start:] + players[:start] if not player.left]

    def has_left(self, seat: int) -> bool:
        return self.state.players[seat].left

    def is_there(self, entity: int) -> bool:
        return not self.has_left(entity) if is_player(entity) else entity in self.state.objects

    def describe(self, definition: str, seat: int | None = None) -> None:
        """Tells a seat, or everyone, what a card looks like, unless they have been told."""
        told = self.state.memory.described_to.get(definition, ())
        if EVERYONE not in told and seat not in told:
            self.emit(ev.CardDescribed(definition, self.definition(definition).printed, seat))

    def at_random(self, items: Sequence[int]) -> tuple[int, ...]:
        if len(items) < 2:
            return tuple(items)
        result = self.chance.order(self.state, items)
        self.emit(ev.RandomDrawn(self.state.memory.random_draws, tuple(items), result))
        return result
