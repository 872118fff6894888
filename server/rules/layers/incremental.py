"""613 for the usual game, in which only the objects that change need to be worked out.

That is so while every effect is plain: from layer 6 on, it reads only what earlier layers have settled, and grants no
continuous effect but a fixed rule. It can then depend on another only for its existence. `full` handles other games.
"""

from bisect import bisect
from collections.abc import Iterable, Iterator, Sequence
from operator import itemgetter
from sys import maxsize

from events.state import GameObject
from events.values import Bound
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.model.abilities import Continuous
from server.rules.core.model.characteristics import Characteristics
from server.rules.core.model.parts import Layer, Modification
from server.rules.core.model.reads import Sight
from server.rules.layers.continuous_effect import (
    Applying,
    add_counters,
    drop_idle_stats,
    editable,
    effects_of,
    has_idle_stats,
    modify,
)
from server.rules.layers.keyword_counters import counter_effects
from server.rules.layers.layers_1_to_5 import EarlyLayers

_Change = tuple[tuple[Layer, int, int, int], Modification, Context, Bound]


class NotPlain(Exception):
    """Leaves the `PlainLayers` unusable."""


class _Effect:
    """Its part from layer 6 on. `changes` is empty while it does not exist or its condition does not hold.

    One that `roams` must look at every object again to know its `subjects`.
    """

    __slots__ = ("applying", "changes", "exists", "place", "roams", "subjects")

    def __init__(self, applying: Applying, place: int, *, roams: bool) -> None:
        self.applying, self.place, self.roams = applying, place, roams
        self.subjects: set[int] = set()
        self.changes: list[_Change] = []
        self.exists = True

    def measure(self) -> list[_Change]:
        effect = self.applying
        ability, ctx = effect.ability, effect.ctx
        if not (self.exists and (effect.subjects or ability.as_long_as is None or ability.as_long_as.holds(ctx))):
            return []
        return [
            ((each.layer, effect.timestamp, self.place, place), each, ctx, effect.measure(place))
            for place, each in enumerate(ability.modifications)
            if each.layer >= Layer.ABILITY
        ]

    def select(self) -> set[int]:
        effect = self.applying
        return {each.id for each in effect.subjects or effect.ctx.objects(effect.ability.subject)}


class PlainLayers:
    def __init__(self, game: Game, result: dict[int, Characteristics]) -> None:
        self._game, self._result, self._early = game, result, EarlyLayers(game)
        self._of_holder: dict[int, list[_Effect]] = {}
        self._on_object: dict[int, set[_Effect]] = {}
        # Those that a newcomer may fit, those that a new board can change, and those that any event can.
        self._open: set[_Effect] = set()
        self._counting: set[_Effect] = set()
        self._volatile: set[_Effect] = set()
        # Those that must wait until every object has its abilities, and then its power and toughness.
        self._readers: dict[Sight, set[_Effect]] = {Sight.ABILITIES: set(), Sight.STATS: set()}

    @property
    def volatile(self) -> bool:
        """Whether it must be updated after every event."""
        if self._volatile or self._early.volatile:
            return True
        return any(effect.applying.reads_state for readers in self._readers.values() for effect in readers)

    def update(self, touched: Iterable[int], *, new_board: bool) -> set[int]:
        """Catches up with the objects and lasting effects that came, went or changed. Gives the objects to report."""
        game, stale = self._game, set[int]()
        found = {holder: effects_of(game, holder) for holder in touched}
        for changed in self._early.update(found, new_board=new_board):
            new_board = game.caches.changes.rearranged = True
            found[changed] = effects_of(game, changed)
            self._result.pop(changed, None)
            if changed in self._early.traits:
                self._result[changed] = self._early.traits[changed]
        for holder in found:
            self._forget(holder, stale)
        for holder, effects in found.items():
            if (each := game.state.objects.get(holder)) is not None:
                stale.add(holder)
                self._admit(each)
            if effects:
                self._start(holder, effects, stale)
        for effect in self._volatile | self._counting if new_board else self._volatile:
            self._refresh(effect, stale)
        self._work_out(stale)
        if more := self._check_existence(stale):
            self._work_out(more)
            stale |= more
        for readers in filter(None, self._readers.values()):
            more = set()
            for effect in readers:
                self._refresh(effect, more)
            self._work_out(more)
            stale |= more
        return stale

    def _forget(self, holder: int, stale: set[int]) -> None:
        for effect in self._of_holder.pop(holder, ()):
            effect.exists = False
            self._refresh(effect, stale)
            for some in (self._open, self._counting, self._volatile, *self._readers.values()):
                some.discard(effect)
        if holder not in self._game.state.objects:
            self._result.pop(holder, None)
            for effect in self._on_object.pop(holder, ()):
                effect.subjects.discard(holder)

    def _admit(self, each: GameObject) -> None:
        for effect in self._open:
            if effect.changes and effect.applying.ability.subject.includes(effect.applying.ctx, each):
                effect.subjects.add(each.id)
                self._on_object.setdefault(each.id, set()).add(effect)
            elif each.id in effect.subjects:
                effect.subjects.remove(each.id)
                self._on_object[each.id].remove(effect)

    def _start(self, holder: int, effects: Sequence[Applying], stale: set[int]) -> None:
        game = self._game
        for place, applying in enumerate(effects):
            ability = applying.ability
            if not ability.is_late:
                continue
            if not applying.is_plain:
                raise NotPlain
            if begun := self._early.begun.get((holder, place)):
                effect = _Effect(begun, place, roams=False)
            else:
                if applying.ctx.ongoing is None:
                    applying.ctx.controller = game.controller(applying.ctx.source)
                effect = _Effect(applying, place, roams=ability.subject.whole_sight > Sight.OBJECT)
                if ability.subject.is_open and not effect.roams:
                    self._open.add(effect)
            if (sight := applying.sight(late=True)) in self._readers:
                self._readers[sight].add(effect)
            elif effect.roams or sight > Sight.BOARD:
                self._volatile.add(effect)
            elif ability.as_long_as is not None or ability.has_amounts:
                self._counting.add(effect)
            self._of_holder.setdefault(holder, []).append(effect)
            self._refresh(effect, stale)

    def _refresh(self, effect: _Effect, stale: set[int]) -> None:
        changes, before = effect.measure(), effect.subjects
        if not changes:
            effect.subjects = set()
        elif effect.roams or not effect.changes:
            effect.subjects = effect.select()
        if effect.subjects is not before:
            for subject in before - effect.subjects:
                self._on_object[subject].remove(effect)
            for subject in effect.subjects - before:
                self._on_object.setdefault(subject, set()).add(effect)
            stale |= before ^ effect.subjects
        if changes != effect.changes:
            effect.changes = changes
            stale |= effect.subjects

    def _check_existence(self, worked_out: set[int]) -> set[int]:
        """A static ability that its object loses has no effect, whichever is older (613.8a), unless it has begun."""
        stale = set[int]()
        for holder in self._of_holder.keys() & worked_out:
            for effect in self._of_holder[holder]:
                if not effect.applying.subjects and effect.exists == effect.applying.is_lost:
                    if effect.applying.ability.removes_abilities:
                        raise NotPlain
                    effect.exists = not effect.exists
                    self._refresh(effect, stale)
        return stale

    def _work_out(self, stale: set[int]) -> None:
        objects = self._game.state.objects
        for object_id in stale:
            self._result.pop(object_id, None)
            if object_id in objects and (traits := self._layered(objects[object_id])) is not None:
                self._result[object_id] = traits

    def _layered(self, each: GameObject) -> Characteristics | None:
        game, effects, early = self._game, self._on_object.get(each.id, ()), self._early.traits.get(each.id)
        if not (effects or early or each.id in game.caches.sources):
            return None
        printed = game.face(each).characteristics
        if not (effects or early or each.counters or has_idle_stats(each, printed)):
            return None
        if printed.stars and each.zone != "battlefield":
            raise NotPlain
        changes = [change for effect in effects for change in effect.changes]
        for place, (ability, timestamp) in enumerate(counter_effects(each)) if each.counters else ():
            ctx = Context(game, each, each.controller)
            changes.append(((Layer.ABILITY, timestamp, -1 - place, 0), ability.modifications[0], ctx, 0))
        changes.sort(key=itemgetter(0))
        counters_at = bisect(changes, Layer.MODIFY_STATS, key=lambda change: change[0][0])
        traits = editable(game, each) if early is None else early.copy()
        granted: list[tuple[Continuous, int]] = []
        for (_, timestamp, _, _), modification, ctx, measured in changes[:counters_at]:
            had = len(traits.parts)
            modify(traits, modification, ctx, measured)
            if len(traits.parts) > had:
                granted += [(part, timestamp) for part in traits.parts[had:] if isinstance(part, Continuous)]
        add_counters(each, traits)
        last = changes[counters_at:]
        if granted:
            last = sorted([*last, *self._fixed_rules(each, traits, granted)], key=itemgetter(0))
        for _, modification, ctx, measured in last:
            modify(traits, modification, ctx, measured)
        if has_idle_stats(each, traits):
            drop_idle_stats(traits)
        return traits

    def _fixed_rules(
        self, each: GameObject, traits: Characteristics, granted: list[tuple[Continuous, int]]
    ) -> Iterator[_Change]:
        """613.7a gives their timestamps. They follow any other effect with the same one."""
        ctx = Context(self._game, each, each.default_controller if traits.controller is None else traits.controller)
        for ability, granted_at in granted:
            if ability.scope == each.zone and ability in traits.parts:
                key = (Layer.RULES, max(each.timestamp, granted_at), maxsize, 0)
                yield from ((key, rule, ctx, 0) for rule in ability.modifications)
