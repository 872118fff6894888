"""613: works out characteristics from the printed ones, layer by layer."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Final, NamedTuple

from events.state import GameObject
from server.rules.context import Context
from server.rules.keyword_counters import counter_effects
from server.rules.mana_value import copies_a_back_face
from server.rules.model.abilities import Continuous
from server.rules.model.characteristics import Characteristics
from server.rules.model.object_rules import Held, ObjectRule
from server.rules.model.parts import Layer
from server.rules.standing import revive

if TYPE_CHECKING:
    from server.rules.game import Game

_STAT_COUNTER: Final = re.compile(r"([+-]\d+)/([+-]\d+)")


def locked_name(place: int) -> str:
    """The name under which a lasting effect keeps what its modification at this place measured."""
    return f"locked{place}"


def printed_effects(game: Game, source: GameObject) -> list[tuple[Continuous, Context]]:
    face = game.face(source)
    return [
        (ability, Context(game, source, source.default_controller))
        for ability in (face.characteristics.parts if source.zone in face.active_zones else ())
        if isinstance(ability, Continuous) and ability.scope == source.zone
    ]


def has_idle_stats(each: GameObject, traits: Characteristics) -> bool:
    """208.3: a noncreature permanent has no power or toughness, whatever is printed on it or applies to it."""
    idle = each.zone == "battlefield" and "Creature" not in traits.types
    return idle and bool(traits.shows_stats or traits.power or traits.toughness)


def drop_idle_stats(traits: Characteristics) -> None:
    traits.power, traits.toughness, traits.shows_stats = 0, 0, False


def add_counters(each: GameObject, traits: Characteristics) -> None:
    for counter, count in each.counters.items():
        if stats := _STAT_COUNTER.fullmatch(counter):
            traits.power += int(stats[1]) * count
            traits.toughness += int(stats[2]) * count


class _Applying:
    """One continuous effect on its way through the layers."""

    def __init__(self, ability: Continuous, ctx: Context, timestamp: int) -> None:
        self.ability, self.ctx, self.timestamp = ability, ctx, timestamp
        self.subjects: list[GameObject] | None = None

    def would_affect(self) -> list[GameObject]:
        # 613.6: once it has begun to apply, it goes on with the same objects, even if its ability is removed.
        if self.subjects is not None:
            return self.subjects
        ability, ctx = self.ability, self.ctx
        if ctx.ongoing is None:
            if ability not in ctx.game.traits(ctx.source).parts:
                return []
            ctx.controller = ctx.game.controller(ctx.source)
        if ability.as_long_as is not None and not ability.as_long_as.holds(ctx):
            return []
        return ctx.objects(ability.subject)


class Outcome(NamedTuple):
    """Whether any of the effects has a condition, which might ask about the step, and whether all are plain."""

    conditional: bool
    plain: bool


def compute(game: Game, result: dict[int, Characteristics]) -> Outcome:
    """Fills `result`, which `game.traits` reads from meanwhile, so each layer sees the work of those before it."""
    computation = _Computation(game, result)
    computation.run()
    abilities = [each.ability for each in computation.effects]
    plain = all(map(game.catalogue.is_plain, abilities)) and not any(
        each.copy_exceptions for each in computation.sources
    )
    return Outcome(any(each.as_long_as is not None for each in abilities), plain)


class _Computation:
    def __init__(self, game: Game, result: dict[int, Characteristics]) -> None:
        self.game, self.result = game, result
        self.sources = [each for _, each in sorted(game.sources.items()) if game.exists(each)]
        self.effects = [
            _Applying(ability, ctx, source.timestamp)
            for source in self.sources
            for ability, ctx in printed_effects(game, source)
        ]
        for ability, ctx in revive(game, game.state.effects.values()):
            if isinstance(ability, Continuous) and ctx.ongoing is not None:
                self.effects.append(_Applying(ability, ctx, ctx.ongoing.id))
        for source in self.sources:
            for ability, timestamp in counter_effects(source) if source.counters else ():
                effect = _Applying(ability, Context(game, source, source.controller), timestamp)
                effect.subjects = [source]
                self.effects.insert(0, effect)

    def run(self) -> None:
        for source in self.sources:
            self._apply_copy_exceptions(source)
        for layer in Layer:
            if self.effects:
                self._apply_layer(layer)
            if layer is Layer.MODIFY_STATS:
                self._apply_counters()
        self._drop_idle_stats()

    def _editable(self, each: GameObject) -> Characteristics:
        if each.id not in self.result:
            self.result[each.id] = self.game.traits(each).copy()
            if copies_a_back_face(self.game, each):
                self.result[each.id].mana_value = 0
        return self.result[each.id]

    def _apply_copy_exceptions(self, copy: GameObject) -> None:
        """707.9b: these are part of the copiable values, so they come before every layer."""
        for key in copy.copy_exceptions:
            exception = self.game.catalogue.ability(key)
            if isinstance(exception, Continuous):
                for modification in exception.modifications:
                    measured = modification.measure(Context(self.game, copy, copy.owner))
                    modification.modify(self._editable(copy), measured)

    def _apply_layer(self, layer: Layer) -> None:
        waiting = sorted((each for each in self.effects if layer in each.ability.layers), key=lambda e: e.timestamp)
        while waiting:
            # 613.8b: in a loop of dependencies, timestamps decide.
            effect = next((each for each in waiting if not self._must_wait(each, waiting, layer)), waiting[0])
            waiting.remove(effect)
            subjects = effect.would_affect()
            if subjects:
                effect.subjects, known = subjects, len(self.effects)
                self._apply(effect, subjects, layer, start_granted=layer is Layer.ABILITY)
                if granted := [each for each in self.effects[known:] if layer in each.ability.layers]:
                    waiting = sorted(waiting + granted, key=lambda e: e.timestamp)

    def _apply(self, effect: _Applying, subjects: list[GameObject], layer: Layer, start_granted: bool) -> None:
        for place, modification in enumerate(effect.ability.modifications):
            if modification.layer is not layer:
                continue
            locked = effect.ctx.values.get(locked_name(place))
            measured = modification.measure(effect.ctx) if locked is None else locked
            for subject in subjects:
                traits = self._editable(subject)
                had = len(traits.parts)
                modification.modify(traits, measured)
                if isinstance(modification, ObjectRule):
                    traits.rules += (Held(modification, effect.ctx, measured),)
                if start_granted:
                    self._start_granted(subject, had, effect.timestamp)

    def _start_granted(self, subject: GameObject, had: int, granted_at: int) -> None:
        for ability in self.result[subject.id].parts[had:]:
            if isinstance(ability, Continuous) and ability.scope == subject.zone:
                ctx = Context(self.game, subject, self.game.controller(subject))
                # 613.7a
                self.effects.append(_Applying(ability, ctx, max(subject.timestamp, granted_at)))

    def _must_wait(self, effect: _Applying, waiting: list[_Applying], layer: Layer) -> bool:
        """613.8a: whether applying another effect of this layer would change this one's existence or its objects."""
        if effect.subjects is not None or effect.ctx.ongoing is not None or layer > Layer.ABILITY:
            return False
        for other in waiting:
            # Who controls the source decides to whom it gives control.
            if layer is Layer.CONTROL and other is not effect and effect.ctx.source in other.would_affect():
                return True
            may_matter = layer in effect.ability.reads or other.ability.removes_abilities
            if other is not effect and may_matter and self._changes(other, effect, layer):
                return True
        return False

    def _changes(self, other: _Applying, effect: _Applying, layer: Layer) -> bool:
        before = [each.id for each in effect.would_affect()]
        subjects = other.would_affect()
        saved = dict(self.result)
        self.result.update({each.id: self.game.traits(each).copy() for each in subjects})
        self._apply(other, subjects, layer, start_granted=False)
        after = [each.id for each in effect.would_affect()]
        self.result.clear()
        self.result.update(saved)
        return before != after

    def _drop_idle_stats(self) -> None:
        game = self.game
        for each in (*self.sources, *game.in_zone(list(self.result))):
            if each.zone == "battlefield" and has_idle_stats(each, game.traits(each)):
                drop_idle_stats(self._editable(each))

    def _apply_counters(self) -> None:
        for source in self.sources:
            if source.counters:
                add_counters(source, self._editable(source))
