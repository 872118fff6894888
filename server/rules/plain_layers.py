"""613 for the usual game, in which no effect can depend on another, so only the objects that change are worked out.

An effect is plain if it only adds abilities and restrictions or changes power and toughness, and reads no more than
which permanents there are, with their types, colors, controllers and attachments. `layers` handles any other game.
"""

from __future__ import annotations

from collections.abc import Iterable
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
        objects, stale = self._game.state.objects, set[int]()
        for holder in touched:
            for effect in self._of_holder.pop(holder, ()):
                self._lift(effect, stale)
                self._open.discard(effect)
                self._counting.discard(effect)
            if (each := objects.get(holder)) is None:
                self._result.pop(holder, None)
                for effect in self._on_object.pop(holder, ()):
                    effect.subjects.discard(holder)
            else:
                self._admit(each)
                stale.add(holder)
            self._start(holder, each, stale)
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

    def _start(self, holder: int, source: GameObject | None, stale: set[int]) -> None:
        game = self._game
        found: Iterable[tuple[object, Context]]
        if source is not None and holder in game.sources:
            found, timestamp = printed_effects(game, source), source.timestamp
        elif holder in game.state.effects:
            found, timestamp = revive(game, [game.state.effects[holder]]), holder
        else:
            return
        for place, (ability, ctx) in enumerate(found):
            if not isinstance(ability, Continuous):
                continue
            if not game.catalogue.is_plain(ability):
                raise NotPlain
            effect = _Effect(ability, ctx, (timestamp, place))
            self._of_holder.setdefault(holder, []).append(effect)
            if ability.subject.is_open:
                self._open.add(effect)
            amounts = (node for each in ability.modifications for node in each.children() if isinstance(node, Amount))
            if ability.as_long_as is not None or any(amounts):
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
        before = self._result.pop(each.id, None)
        if before is not None and before.mana_abilities:
            game.changes.new_mana = True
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
        if traits.mana_abilities:
            game.changes.new_mana = True
        add_counters(each, traits)
        if has_idle_stats(each, traits):
            drop_idle_stats(traits)
