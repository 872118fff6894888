"""Keeps a game's caches in step with its events. They can be dropped at any moment."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any, Final

from events import vocabulary as ev
from events.state import GameObject
from events.vocabulary import Event
from server.rules.core.context import Context
from server.rules.core.dirty import Changes
from server.rules.core.game import Game
from server.rules.core.model.abilities import Ability
from server.rules.core.model.characteristics import Characteristics
from server.rules.layers import ability_index, full
from server.rules.layers.continuous_effect import differing
from server.rules.layers.incremental import NotPlain, PlainLayers

_NEW_LOOKS: Final = (
    ev.SpellPrepared,
    ev.DoorsChanged,
    ev.TokenCreated,
    ev.EmblemCreated,
    ev.SpellCopied,
    ev.CardCopied,
    ev.Transformed,
    ev.CopiableChanged,
)
_TRACKED: Final = frozenset({ev.Phased, ev.ObjectRemoved, ev.CountersChanged, *_NEW_LOOKS})


class GameCaches:
    """`core/caches` says what each public field holds."""

    __slots__ = (
        "_game",
        "_index",
        "_look_up",
        "_may_be_plain",
        "_plain",
        "_supplied",
        "_to_index",
        "affected",
        "altered",
        "at_work",
        "changes",
        "memo",
        "restless",
        "shifting",
        "sources",
        "strays",
        "unchecked",
        "unindexed",
        "unlayered",
        "unreported",
        "volatile",
    )

    def __init__(self, game: Game) -> None:
        state = game.state
        self.changes = Changes()
        self.unchecked = self.unreported = self.unlayered = self.unindexed = True
        self.volatile = False
        self.affected: dict[int, Characteristics] = {}
        self.at_work: Mapping[Hashable, Sequence[tuple[Any, Context]]] = {}
        self.sources: dict[int, GameObject] = {}
        self.altered = {*state.battlefield, *state.stack}
        self.restless: list[int] = []
        self.shifting: set[int] = set()
        self.strays: list[GameObject] = []
        self.memo: dict[Hashable, Any] = {}

        self._game = game
        # What the rules supply outlasts its counter, since one shield counter stops all damage that is dealt at once.
        self._supplied: dict[int, dict[Ability, None]] = {}
        self._index = ability_index.Index(game, self._supplied)
        self._look_up, game.standing = self._index.padded.__getitem__, self._index_and_look_up
        self._to_index: set[int] = set()
        self._plain: PlainLayers | None = None
        self._may_be_plain = True
        for each in state.objects.values():
            self._track(each)

    def note(self, event: Event) -> None:
        self.unchecked = self.unreported = True
        self.memo.clear()
        changes = self.changes
        changes.note(event)
        if type(event) is ev.ZoneChanged:
            self._part_with(event.object or 0)
            self._track(self._game.state.objects[event.new_object or 0])
        elif type(event) in _TRACKED:
            self._track_subject(event)
        # No effect reads what has triggered, and one action may trigger hundreds of abilities.
        if changes.touched or changes.anything or (self.volatile and type(event) is not ev.AbilityTriggered):
            self.unlayered = self.unindexed = True
            self._game.standing = self._index_and_look_up

    def _part_with(self, gone: int) -> None:
        if self.sources.pop(gone, None) is not None or gone in self.affected:
            self.changes.touched.add(gone)
            self._supplied.pop(gone, None)

    def _track_subject(self, event: Event) -> None:
        game, subject = self._game, None
        if isinstance(event, ev.ObjectRemoved):
            self._part_with(event.object or 0)
        elif isinstance(event, ev.Phased):
            for gone in event.out:
                self._part_with(gone)
            self.altered.update(event.back)
            for each in game.in_zone(event.back):
                self._track(each)
        elif isinstance(event, ev.CountersChanged):
            subject = event.target
        elif isinstance(event, _NEW_LOOKS):
            subject = event.object
            self.altered.add(subject)
        if subject in game.state.objects:
            self._track(game.state.objects[subject])

    def _track(self, each: GameObject) -> None:
        """Keeps the few objects that the layers, the index and 704.5d-e have to look at."""
        game = self._game
        marked = each.counters or each.face_down or each.role
        if marked and (supplied := game.supplied.on(each, game.state.format)):
            self._supplied.setdefault(each.id, {}).update(dict.fromkeys(supplied))
        if each.kind == "ability":
            return
        face = game.face(each)
        if each.copiable or (face.takes_text and each.zone == "battlefield"):
            self.shifting.add(each.id)
        if each.id in self.sources:
            return
        if each.kind in ("token", "copy") and each.zone in ("graveyard", "exile") and each not in self.strays:
            self.strays.append(each)
        if each.zone in face.active_zones or marked or each.copy_exceptions:
            self.sources[each.id] = each
            self.changes.touched.add(each.id)

    def work_out_layers(self) -> None:
        game = self._game
        changes, state = self.changes, game.state
        self.unlayered, touched = False, changes.touched
        if changes.anything:
            self.sources = {key: each for key, each in self.sources.items() if key in state.objects}
            self._index, self._plain, self._to_index = ability_index.Index(game, self._supplied), None, set()
            touched = {*self.affected, *self.sources, *state.effects, *state.delayed}
            for cache in changes.subscribers.values():
                cache.forget()
        altered = self._alter(touched)
        self.altered |= altered
        touched |= altered
        self._to_index |= touched
        for cache in changes.subscribers.values():
            cache.changed(touched)
        if changes.suspects is not None:
            changes.suspects |= altered
        changes.touched, changes.anything, changes.new_board = set(), False, False
        self.unindexed, game.standing = True, self._index_and_look_up

    def _index_and_look_up(self, slot: Hashable) -> Sequence[tuple[Any, Context]]:
        self.index()
        return self._look_up(slot)

    def index(self) -> None:
        if self.unlayered:
            self.work_out_layers()
        self.unindexed, self._game.standing = False, self._look_up
        if self._to_index or self._index.conditional:
            holders, self._to_index = self._to_index | self._index.conditional, set()
            self._index.update(holders)
            self.volatile |= bool(self._index.conditional)
        if self.at_work is not self._index.lists:
            self.at_work, self._look_up = self._index.lists, self._index.padded.__getitem__
            self._game.standing = self._index_and_look_up if self.unindexed else self._look_up

    def _alter(self, touched: set[int]) -> set[int]:
        """Gives the objects whose characteristics may have changed."""
        game = self._game
        before = self.affected
        if self._may_be_plain:
            try:
                if self._plain is None:
                    touched = {*touched, *self.affected, *self.sources, *game.state.effects}
                    self.affected, self.changes.suspects = {}, None
                    self._plain = PlainLayers(game, self.affected)
                altered = self._plain.update(touched, new_board=self.changes.new_board)
                self.volatile = self._plain.volatile
                return altered
            except NotPlain:
                if before is self.affected:
                    # It may have got halfway, so `before` no longer tells what has changed.
                    touched = touched | game.state.objects.keys()
        after: dict[int, Characteristics] = {}
        self._plain, self.affected = None, after
        self._may_be_plain, self.volatile = full.compute(game, after)
        self.changes.suspects = None
        return differing(before, after) | (touched & game.state.objects.keys())
