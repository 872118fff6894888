"""A game's state, the only way to change it, and caches over it that can be dropped at any moment."""

from collections.abc import Hashable, Sequence
from contextlib import suppress
from typing import Any, Final

from events import vocabulary as ev
from events.projections.registry import PROJECTIONS
from events.state import EVERYONE, GameObject, GameState
from events.values import HIDDEN_ZONES, is_player
from events.vocabulary import Event
from server.rules import layers, standing
from server.rules.catalogue import Catalogue
from server.rules.chance import Chance
from server.rules.changes import Changes
from server.rules.context import Context
from server.rules.model.card import Card, Face
from server.rules.model.characteristics import Characteristics
from server.rules.plain_layers import NotPlain, PlainLayers

# The id of an object that does not exist yet: a spell being announced, or a token about to be created.
PROPOSED: Final = -1

# No ability, state-based action or cache depends on these.
_QUIET: Final = frozenset(
    {
        *(ev.PriorityGranted, ev.PriorityPassed, ev.DecisionOpened, ev.DecisionAnswered, ev.CardDescribed),
        *(ev.ManaAdded, ev.ManaSpent, ev.ManaEmptied, ev.TraitsChanged, ev.RevealedHandChanged, ev.ResolutionBegan),
    }
)
_TRACKED: Final = frozenset(
    {ev.ZoneChanged, ev.ObjectRemoved, ev.TokenCreated, ev.EmblemCreated, ev.SpellCopied, ev.Transformed}
    | {ev.CountersChanged}
)


class GameOver(Exception):
    """Unwinds the rules once `game_ended` is emitted."""


class Game:
    def __init__(self, state: GameState, catalogue: Catalogue, chance: Chance) -> None:
        self.state = state
        self.catalogue = catalogue.of_game(state)
        self.chance = chance
        self.emitted: list[Event] = []
        self.unnoticed: list[Event] = []
        # These two last for one action of a player, or one resolution, so never past an anchor.
        self.cause: int | None = None
        self.cancellable = False
        self.grants_in_batch = 0
        self.deathtouches_checked = 0

        self.unchecked = True
        self.unreported = True
        # `memo` lasts until anything happens, and `board_memo` until what plain sources of mana can make changes.
        self.memo: dict[Hashable, Any] = {}
        self._board_memo: dict[Hashable, Any] = {}
        # By seat and id, what a plain source of mana makes when untapped, for as long as its traits stay the same.
        self.ready_sources: dict[int, dict[int, Any]] = {}
        self.changes = Changes()
        # Permanents that every check of the state-based actions must look at.
        self.restless: list[int] = []
        self._definitions: dict[str, Card] = {}
        self._layered: dict[int, Characteristics] = {}
        self._stale = True
        self._plain: PlainLayers | None = None
        self._outcome = layers.Outcome(conditional=False, plain=True)
        self._defining = False
        self._index = standing.Index(self)
        self._unindexed: set[int] = set()
        self.altered: set[int] = {*state.battlefield, *state.stack}
        self.sources: dict[int, GameObject] = {}
        # The objects that have, or have had, a shield counter.
        self.shielded: set[int] = set()
        self.strays: list[GameObject] = []
        for each in state.objects.values():
            self._track(each)

    def emit(self, event: Event) -> None:
        kind = type(event)
        PROJECTIONS[kind](self.state, event)
        self.emitted.append(event)
        if kind in _QUIET:
            if kind is ev.PriorityGranted:
                self.deathtouches_checked = 0
            return
        self.unnoticed.append(event)
        if kind is ev.StepBegan and not self._outcome.conditional:
            return
        self.unchecked = self.unreported = self._stale = True
        self.memo.clear()
        self.changes.note(event)
        if kind in _TRACKED:
            self._track_subject(event)

    def _track_subject(self, event: Event) -> None:
        subject: int | None = None
        if isinstance(event, ev.ZoneChanged):
            subject = event.new_object
            self.sources.pop(event.object or 0, None)
        elif isinstance(event, ev.ObjectRemoved):
            self.sources.pop(event.object or 0, None)
        elif isinstance(event, ev.TokenCreated | ev.EmblemCreated | ev.SpellCopied | ev.Transformed):
            subject = event.object
            self.altered.add(subject)
        elif isinstance(event, ev.CountersChanged):
            subject = event.target
        if subject in self.state.objects:
            self._track(self.state.objects[subject])

    def _track(self, each: GameObject) -> None:
        """Keeps the few objects that the layers, the index and 704.5d-e have to look at."""
        if "shield" in each.counters:
            self.shielded.add(each.id)
        if each.kind == "ability" or each.id in self.sources:
            return
        if each.kind in ("token", "copy") and each.zone in ("graveyard", "exile") and each not in self.strays:
            self.strays.append(each)
        if each.zone in self.face(each).active_zones or each.counters or each.copy_exceptions:
            self.sources[each.id] = each

    @property
    def next_id(self) -> int:
        return self.state.memory.next_id

    def definition(self, key: str) -> Card:
        card = self._definitions.get(key)
        if card is None:
            card = self._definitions[key] = self.catalogue.card(key) or self._as_it_was_described(key)
        return card

    def _as_it_was_described(self, key: str) -> Card:
        """A token that today's rules no longer make plays on without its abilities."""
        printed = self.state.cards[key]
        return Card(printed.name, tuple(Face(face.traits) for face in printed.faces))

    def face(self, each: GameObject) -> Face:
        return (self._definitions.get(each.definition) or self.definition(each.definition)).faces[each.face]

    def layered(self) -> dict[int, Characteristics]:
        """The characteristics of every object that some effect applies to."""
        if self._stale:
            self._refresh()
        return self._layered

    def _refresh(self) -> None:
        self._stale, changes, state = False, self.changes, self.state
        touched = changes.touched
        if changes.anything:
            self.sources = {key: each for key, each in self.sources.items() if key in state.objects}
            self._index, self._plain, self._unindexed = standing.Index(self), None, set()
            touched = {*self._layered, *self.sources, *state.effects, *state.delayed}
        elif self._plain is not None and not touched:
            return
        altered = self._work_out_layers(touched)
        self.altered |= altered
        self._unindexed |= touched | altered
        changes.suspect(*altered)
        changes.touched, changes.anything, changes.new_board = set(), False, False

    def _work_out_layers(self, touched: set[int]) -> set[int]:
        """Gives the objects whose characteristics may have changed."""
        before = self._layered
        if self._outcome.plain:
            with suppress(NotPlain):
                return self._keep_plain_layers(touched)
        self._plain, self._layered = None, {}
        self._outcome = layers.compute(self, self._layered)
        self.changes.new_mana, self.changes.suspects = True, None
        after = self._layered
        same = {key for key in after.keys() & before.keys() if after[key].same_as(before[key])}
        return ((after.keys() | before.keys()) - same) | (touched & self.state.objects.keys())

    def _keep_plain_layers(self, touched: set[int]) -> set[int]:
        if self._plain is None:
            touched = {*touched, *self._layered, *self.sources, *self.state.effects}
            self._layered = {}
            self._plain, self._outcome = PlainLayers(self, self._layered), layers.Outcome(conditional=False, plain=True)
            self.changes.new_mana, self.changes.suspects = True, None
        return self._plain.update(touched, new_board=self.changes.new_board)

    @property
    def board_memo(self) -> dict[Hashable, Any]:
        if self._stale:
            self._refresh()
        if self.changes.new_mana:
            self.changes.new_mana = False
            self._board_memo.clear()
        return self._board_memo

    def traits(self, each: GameObject) -> Characteristics:
        """An object's characteristics now, or as it last existed."""
        if self._stale:
            self._refresh()
        layered = self._layered
        if each.id in layered:
            return layered[each.id]
        if each.kind == "ability":
            return Characteristics(each.traits, 0)
        card = self._definitions.get(each.definition) or self.definition(each.definition)
        printed = card.faces[each.face].characteristics
        if printed.stars and each.zone != "battlefield" and not self._defining:
            return self._with_stars_defined(each, printed)
        if each.id in self.state.objects or each.id == PROPOSED:
            return printed
        # 202.3a: a copy may have been made without the mana cost.
        costless = self.face(each).traits.mana_cost and not each.traits.mana_cost
        return Characteristics(each.traits, 0 if costless else printed.mana_value)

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
        traits = self.layered().get(each.id)
        if traits is not None and traits.controller is not None:
            return traits.controller
        return each.default_controller if each.id in self.state.objects else each.controller

    def standing(self, slot: Hashable) -> Sequence[tuple[Any, Context]]:
        """The abilities now at work under a heading, each with its context."""
        if self._stale:
            self._refresh()
        if self._unindexed:
            holders, self._unindexed = self._unindexed, set()
            self._index.update(holders)
        return self._index.lists.get(slot, ())

    def any_standing(self, slots: frozenset[Hashable]) -> bool:
        if self._stale or self._unindexed:
            self.standing(None)
        return not slots.isdisjoint(self._index.lists)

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

    def apnap(self, first: int | None = None) -> list[int]:
        """The players still in the game, in turn order from `first` or from the active player."""
        players = self.state.players
        start = self.state.active if first is None else first
        return [player.seat for player in players[start:] + players[:start] if not player.left]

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
