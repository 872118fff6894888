"""Keeps a game's caches in step with its events. They can be dropped at any moment."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from events import vocabulary as ev
from events.state import GameObject
from events.vocabulary import Event
from server.rules.core.model.abilities import Ability
from server.rules.core.model.characteristics import Characteristics
from server.rules.layers import ability_index, full
from server.rules.layers.continuous_effect import differing
from server.rules.layers.incremental import NotPlain, PlainLayers

if TYPE_CHECKING:
    from server.rules.core.game import Game

_NEW_LOOKS: Final = (ev.TokenCreated, ev.EmblemCreated, ev.SpellCopied, ev.Transformed)
_TRACKED: Final = frozenset({ev.ObjectRemoved, ev.CountersChanged, *_NEW_LOOKS})


class Upkeep:
    """`volatile` says that any event, even a new step, might change some continuous effect."""

    __slots__ = ("_game", "_index", "_may_be_plain", "_plain", "_supplied", "_unindexed", "volatile")

    def __init__(self, game: Game) -> None:
        self._game = game
        # What the rules supply outlasts its counter, since one shield counter stops all damage that is dealt at once.
        self._supplied: dict[int, dict[Ability, None]] = {}
        self._index = ability_index.Index(game, self._supplied)
        self._unindexed: set[int] = set()
        self._plain: PlainLayers | None = None
        self._may_be_plain, self.volatile = True, False

    def note(self, event: Event) -> None:
        game = self._game
        changes = game.changes
        changes.note(event)
        if type(event) is ev.ZoneChanged:
            self._part_with(event.object or 0)
            self.track(game.state.objects[event.new_object or 0])
        elif type(event) in _TRACKED:
            self._track_subject(event)
        if changes.touched or changes.anything or self.volatile:
            game.unlayered = game.unindexed = True

    def _part_with(self, gone: int) -> None:
        game = self._game
        if game.sources.pop(gone, None) is not None or gone in game.affected:
            game.changes.touched.add(gone)
            self._supplied.pop(gone, None)

    def _track_subject(self, event: Event) -> None:
        game, subject = self._game, None
        if isinstance(event, ev.ObjectRemoved):
            self._part_with(event.object or 0)
        elif isinstance(event, ev.CountersChanged):
            subject = event.target
        elif isinstance(event, _NEW_LOOKS):
            subject = event.object
            game.altered.add(subject)
        if subject in game.state.objects:
            self.track(game.state.objects[subject])

    def track(self, each: GameObject) -> None:
        """Keeps the few objects that the layers, the index and 704.5d-e have to look at."""
        game = self._game
        if each.counters and (supplied := game.supplied.on(each)):
            self._supplied.setdefault(each.id, {}).update(dict.fromkeys(supplied))
        if each.kind == "ability" or each.id in game.sources:
            return
        if each.kind in ("token", "copy") and each.zone in ("graveyard", "exile") and each not in game.strays:
            game.strays.append(each)
        if each.zone in game.face(each).active_zones or each.counters or each.copy_exceptions:
            game.sources[each.id] = each
            game.changes.touched.add(each.id)

    def work_out_layers(self) -> None:
        game = self._game
        changes, state = game.changes, game.state
        game.unlayered, touched = False, changes.touched
        if changes.anything:
            game.sources = {key: each for key, each in game.sources.items() if key in state.objects}
            self._index, self._plain, self._unindexed = ability_index.Index(game, self._supplied), None, set()
            touched = {*game.affected, *game.sources, *state.effects, *state.delayed}
            game.mana.forget(state.battlefield)
        altered = self._alter(touched)
        game.altered |= altered
        touched |= altered
        self._unindexed |= touched
        game.mana.unread |= touched
        if changes.suspects is not None:
            changes.suspects |= altered
        changes.touched, changes.anything, changes.new_board = set(), False, False
        game.unindexed = True

    def index(self) -> None:
        game = self._game
        if game.unlayered:
            self.work_out_layers()
        game.unindexed = False
        if self._unindexed:
            holders, self._unindexed = self._unindexed, set()
            self._index.update(holders)
        game.at_work = self._index.lists

    def _alter(self, touched: set[int]) -> set[int]:
        """Gives the objects whose characteristics may have changed."""
        game = self._game
        before = game.affected
        if self._may_be_plain:
            try:
                if self._plain is None:
                    touched = {*touched, *game.affected, *game.sources, *game.state.effects}
                    game.affected, game.changes.suspects = {}, None
                    self._plain = PlainLayers(game, game.affected)
                altered = self._plain.update(touched, new_board=game.changes.new_board)
                self.volatile = self._plain.volatile
                return altered
            except NotPlain:
                if before is game.affected:
                    # It may have got halfway, so `before` no longer tells what has changed.
                    touched = touched | game.state.objects.keys()
        after: dict[int, Characteristics] = {}
        self._plain, game.affected = None, after
        self.volatile, self._may_be_plain = True, full.compute(game, after)
        game.changes.suspects = None
        return differing(before, after) | (touched & game.state.objects.keys())
