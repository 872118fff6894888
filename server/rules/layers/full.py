"""613: works out characteristics from the copiable values, layer by layer."""

from collections.abc import Iterable
from functools import partial
from typing import NamedTuple

from events.state import GameObject
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.model.abilities import Continuous, Everywhere
from server.rules.core.model.by_object import ByObject
from server.rules.core.model.characteristics import Characteristics
from server.rules.core.model.parts import Layer
from server.rules.layers.continuous_effect import (
    Applying,
    add_counters,
    drop_idle_stats,
    editable,
    effects_of,
    has_idle_stats,
    modify,
)
from server.rules.layers.dependency import Dependencies
from server.rules.layers.keyword_counters import counter_effects


class Computed(NamedTuple):
    """Whether every effect is plain, and whether any event at all might change one."""

    plain: bool
    volatile: bool


def compute(game: Game, result: dict[int, Characteristics]) -> Computed:
    """Fills `result`, which `game.traits` reads from meanwhile, so each layer sees the work of those before it."""
    sources = _existing(game, game.caches.sources)
    effects = [
        each for holder in (*sorted(game.caches.sources), *game.state.effects) for each in effects_of(game, holder)
    ]
    computation = _Computation(game, result, sources, [*reversed(_of_counters(game, sources)), *effects])
    computation.apply_layers(Layer)
    plain = all(each.is_plain and not (each.ability.removes_abilities and each.is_lost) for each in effects)
    return Computed(
        plain, any(each.reads_state or isinstance(each.ability, Everywhere) for each in computation.effects)
    )


def compute_early(game: Game, effects: list[Applying]) -> dict[int, Characteristics]:
    """The objects that these effects change, as they are before layer 6."""
    result: dict[int, Characteristics] = {}
    final, game.caches.affected = game.caches.affected, result
    _Computation(game, result, [], effects).apply_layers((Layer.CONTROL, Layer.TYPE, Layer.COLOR))
    game.caches.affected = final
    return result


def with_base_stats(game: Game, each: GameObject) -> Characteristics:
    """208.4b: a permanent as it is before any effect or counter modifies its power and toughness."""
    game.layered()
    result: dict[int, Characteristics] = {}
    final, game.caches.affected = game.caches.affected, result
    holders = (*sorted(game.caches.sources), *game.state.effects)
    effects = [effect for holder in holders for effect in effects_of(game, holder)]
    sources = _existing(game, game.caches.sources)
    computation = _Computation(game, result, sources, [*reversed(_of_counters(game, sources)), *effects])
    computation.apply_layers(layer for layer in Layer if layer <= Layer.SET_STATS)
    game.caches.affected = final
    return result.get(each.id) or game.face(each).characteristics


def _existing(game: Game, ids: Iterable[int]) -> list[GameObject]:
    objects = game.state.objects
    return [objects[each] for each in sorted(ids) if each in objects]


def _of_counters(game: Game, sources: list[GameObject]) -> list[Applying]:
    effects = []
    for source in sources:
        for ability, timestamp in counter_effects(source) if source.counters else ():
            effects.append(Applying(ability, Context(game, source, source.controller), timestamp))
            effects[-1].subjects = [source]
    return effects


class _Computation:
    def __init__(
        self, game: Game, result: dict[int, Characteristics], sources: list[GameObject], effects: list[Applying]
    ) -> None:
        self.game, self.result, self.sources, self.effects = game, result, sources, effects

    def apply_layers(self, layers: Iterable[Layer]) -> None:
        for layer in layers:
            # Counters depend on nothing, and an effect that goes by power or toughness depends on them.
            if layer is Layer.MODIFY_STATS:
                self._apply_counters()
            if self.effects:
                self._apply_layer(layer)
            if layer is Layer.SWITCH_STATS:
                self._drop_idle_stats()

    def _editable(self, each: GameObject) -> Characteristics:
        if each.id not in self.result:
            self.result[each.id] = editable(self.game, each)
        return self.result[each.id]

    def _apply_layer(self, layer: Layer) -> None:
        waiting = sorted((each for each in self.effects if layer in each.ability.layers), key=lambda e: e.timestamp)
        if not waiting:
            return
        order = Dependencies(self.game, self.result, layer, partial(self._apply, layer=layer, start_granted=False))
        while waiting:
            effect = order.take_next(waiting)
            subjects = effect.would_affect()
            if subjects:
                effect.subjects, known = subjects, len(self.effects)
                self._apply(effect, subjects, layer, start_granted=layer is Layer.ABILITY)
                if granted := [each for each in self.effects[known:] if layer in each.ability.layers]:
                    waiting = sorted(waiting + granted, key=lambda e: e.timestamp)

    def _apply(self, effect: Applying, subjects: list[GameObject], layer: Layer, start_granted: bool) -> None:
        for place, modification in enumerate(effect.ability.modifications):
            if modification.layer is not layer:
                continue
            measured = effect.measure(place)
            for subject in subjects:
                traits = self._editable(subject)
                had = len(traits.parts)
                own = modification.measure_for(subject) if isinstance(modification, ByObject) else measured
                modify(traits, modification, effect.ctx, own)
                if start_granted:
                    self._start_granted(subject, had, effect.timestamp)

    def _start_granted(self, subject: GameObject, had: int, granted_at: int) -> None:
        for ability in self.result[subject.id].parts[had:]:
            if isinstance(ability, Continuous) and ability.scope == subject.zone:
                ctx = Context(self.game, subject, self.game.controller(subject))
                # 613.7a
                self.effects.append(Applying(ability, ctx, max(subject.timestamp, granted_at)))

    def _drop_idle_stats(self) -> None:
        game = self.game
        for each in (*self.sources, *game.in_zone(list(self.result))):
            if each.zone == "battlefield" and has_idle_stats(each, game.traits(each)):
                drop_idle_stats(self._editable(each))

    def _apply_counters(self) -> None:
        for source in self.sources:
            if source.counters:
                add_counters(source, self._editable(source))
