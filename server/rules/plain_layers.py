"""613 for the usual game, in which no effect can depend on another, so only the objects that change are worked out.

An effect is plain if it only adds abilities and restrictions or changes power and toughness, and reads no more than
which permanents there are, with their types, colors, controllers and attachments. `layers` handles any other game.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from operator import itemgetter
from typing import TYPE_CHECKING

from events.state import GameObject
from events.values import Bound
from server.rules.context import Context
from server.rules.keyword_counters import KEYWORD_COUNTERS
from server.rules.layers import add_counters, drop_idle_stats, has_idle_stats, locked_name, printed_effects
from server.rules.model.abilities import Continuous
from server.rules.model.characteristics import Characteristics
from server.rules.model.parts import Amount
from server.rules.standing import revive

if TYPE_CHECKING:
    from server.rules.game import Game


class NotPlain(Exception):
    """Leaves the `PlainLayers` unusable."""


class _Effect:
    """`measured` has a value for each modification, or is None while the effect's condition does not hold."""

    __slots__ = ("ability", "ctx", "measured", "order", "subjects")

    def __init__(self, ability: Continuous, ctx: Context, order: tuple[int, int]) -> None:
        self.ability, self.ctx, self.order = ability, ctx, order
        self.subjects: set[int] = set()
        self.measured: list[Bound] | None = None

    def measure(self) -> list[Bound] | None:
        ability, ctx = self.ability, self.ctx
        if ability.as_long_as is not None and not ability.as_long_as.holds(ctx):
            return None
        locked = (ctx.values.get(locked_name(place)) for place in range(len(ability.modifications)))
        pairs = zip(ability.modifications, locked, strict=True)
        return [modification.measure(ctx) if value is None else value for modification, value in pairs]


@lru_cache(maxsize=4096)
def _counts(ability: Continuous) -> bool:
    nodes = (node for each in ability.modifications for node in each.children())
    return ability.as_long_as is not None or any(isinstance(node, Amount) for node in nodes)


class PlainLayers:
    def __init__(self, game: Game, result: dict[int, Characteristics]) -> None:
        self._game, self._result = game, result
        self._of_holder: dict[int, list[_Effect]] = {}
        self._on_object: dict[int, set[_Effect]] = {}
        # Those that a newcomer may fit, and those whose condition or amount the battlefield can change.
        self._open: set[_Effect] = set()
        self._counting: set[_Effect] = set()

    def update(self, touched: Iterable[int], *, new_board: bool) -> set[int]:
        """Catches up with the objects and lasting effects that came, went or changed. Gives the objects to report."""
        game, stale = self._game, set[int]()
        objects, effects = game.state.objects, game.state.effects
        for holder in touched:
            if holder in self._of_holder:
                self._end(holder, stale)
            if (each := objects.get(holder)) is not None:
                stale.add(holder)
                self._admit(each)
                if holder in game.sources:
                    self._start(holder, printed_effects(game, each), each.timestamp, stale)
            elif holder in effects:
                self._start(holder, revive(game, [effects[holder]]), holder, stale)
            else:
                self._result.pop(holder, None)
                for effect in self._on_object.pop(holder, ()):
                    effect.subjects.discard(holder)
        for effect in self._counting if new_board else ():
            if (measured := effect.measure()) != effect.measured:
                self._lift(effect, stale)
                self._lay(effect, measured, stale)
        for object_id in stale:
            if object_id in objects:
                self._work_out(objects[object_id])
        return stale

    def _admit(self, each: GameObject) -> None:
        if each.copy_exceptions or (each.counters and not KEYWORD_COUNTERS.keys().isdisjoint(each.counters)):
            raise NotPlain
        for effect in self._open:
            if effect.measured is not None and effect.ability.subject.includes(effect.ctx, each):
                effect.subjects.add(each.id)
                self._on_object.setdefault(each.id, set()).add(effect)

    def _end(self, holder: int, stale: set[int]) -> None:
        for effect in self._of_holder.pop(holder):
            self._lift(effect, stale)
            self._open.discard(effect)
            self._counting.discard(effect)

    def _start(self, holder: int, found: Iterable[tuple[object, Context]], timestamp: int, stale: set[int]) -> None:
        for place, (ability, ctx) in enumerate(found):
            if not isinstance(ability, Continuous):
                continue
            if not self._game.catalogue.is_plain(ability):
                raise NotPlain
            effect = _Effect(ability, ctx, (timestamp, place))
            self._of_holder.setdefault(holder, []).append(effect)
            if ability.subject.is_open:
                self._open.add(effect)
            if _counts(ability):
                self._counting.add(effect)
            self._lay(effect, effect.measure(), stale)

    def _lay(self, effect: _Effect, measured: list[Bound] | None, stale: set[int]) -> None:
        effect.measured = measured
        if measured is not None:
            effect.subjects = {each.id for each in effect.ctx.objects(effect.ability.subject)}
            for subject in effect.subjects:
                self._on_object.setdefault(subject, set()).add(effect)
            stale |= effect.subjects

    def _lift(self, effect: _Effect, stale: set[int]) -> None:
        for subject in effect.subjects:
            self._on_object[subject].discard(effect)
        stale |= effect.subjects
        effect.subjects = set()

    def _work_out(self, each: GameObject) -> None:
        game, effects = self._game, self._on_object.get(each.id, ())
        self._result.pop(each.id, None)
        if not (effects or each.id in game.sources):
            return
        printed = game.face(each).characteristics
        if not (effects or each.counters or has_idle_stats(each, printed)):
            return
        if printed.stars and each.zone != "battlefield":
            raise NotPlain
        changes = [
            ((modification.layer, effect.order, place), modification, effect.measured[place])
            for effect in effects
            if effect.measured is not None
            for place, modification in enumerate(effect.ability.modifications)
        ]
        traits = self._result[each.id] = printed.copy()
        for _, modification, measured in sorted(changes, key=itemgetter(0)):
            modification.modify(traits, measured)
        add_counters(each, traits)
        if has_idle_stats(each, traits):
            drop_idle_stats(traits)
