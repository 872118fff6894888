"""613.8: the order of the effects of one layer, where applying one would change another."""

from collections.abc import Callable, Iterator
from typing import Final

from events.state import GameObject
from events.values import Bound
from server.rules.core.game import Game
from server.rules.core.model.characteristics import Characteristics
from server.rules.core.model.parts import Layer
from server.rules.core.model.reads import Sight
from server.rules.layers.continuous_effect import Applying, editable

_Traits = dict[int, Characteristics]
# What an effect applies to, and what it does to them.
_Outcome = tuple[list[int], list[Bound]]

# What a node must read for a layer to matter to it. For a part of layer 7 it is `STATS`.
_DECIDES: Final = dict.fromkeys((Layer.CONTROL, Layer.TYPE, Layer.COLOR), Sight.OBJECT) | {
    Layer.ABILITY: Sight.ABILITIES
}


class Dependencies:
    """Found by trying one effect and looking at the other. What was found holds until an object changes."""

    def __init__(
        self, game: Game, result: _Traits, layer: Layer, apply: Callable[[Applying, list[GameObject]], None]
    ) -> None:
        self._game, self._result, self._layer, self._apply = game, result, layer, apply
        self._changes: dict[Applying, _Traits] = {}
        self._outcomes: dict[Applying, _Outcome] = {}
        self._found: dict[tuple[Applying, Applying], bool] = {}

    def take_next(self, waiting: list[Applying]) -> Applying:
        """Removes the oldest that need not wait. 613.8b: an effect does not wait for one that is in a loop with it."""
        effect = waiting[0]
        if len(waiting) > 1 and self._layer is not Layer.RULES:
            effect = next(
                each
                for each in waiting
                if all(self._leads_to(other, each, waiting) for other in self._awaited(each, waiting))
            )
        waiting.remove(effect)
        # 613.8c
        if self._changes and self._changes_by(effect):
            self._changes, self._outcomes, self._found = {}, {}, {}
        return effect

    def _leads_to(self, start: Applying, goal: Applying, waiting: list[Applying]) -> bool:
        seen, ahead = {start}, [start]
        while ahead:
            for other in self._awaited(ahead.pop(), waiting):
                if other is goal:
                    return True
                if other not in seen:
                    seen.add(other)
                    ahead.append(other)
        return False

    def _awaited(self, effect: Applying, waiting: list[Applying]) -> Iterator[Applying]:
        """613.8a: those that would change its existence, what it applies to, or what it does."""
        can_be_lost = effect.subjects is None and effect.ctx.ongoing is None
        looks = self._looks_at_this_layer(effect, picks=can_be_lost)
        for other in waiting if looks or (can_be_lost and self._layer <= Layer.ABILITY) else ():
            if other is not effect and (looks or other.ability.removes_abilities) and self._changes_by(other):
                if (effect, other) not in self._found:
                    self._found[effect, other] = self._would_change(other, effect)
                if self._found[effect, other]:
                    yield other

    def _looks_at_this_layer(self, effect: Applying, *, picks: bool) -> bool:
        ability, sight = effect.ability, _DECIDES.get(self._layer, Sight.STATS)
        if picks and ability.subject.is_open and ability.subject.whole_sight >= sight:
            return True
        if picks and ability.as_long_as is not None and ability.as_long_as.whole_sight >= sight:
            return True
        return any(ability.modifications[place].whole_sight >= sight for place in effect.varying(self._layer))

    def _would_change(self, other: Applying, effect: Applying) -> bool:
        if effect not in self._outcomes:
            self._outcomes[effect] = self._outcome(effect)
        before = self._swap_in(changes := self._changes_by(other))
        after = self._outcome(effect)
        self._swap_back(changes, before)
        return after != self._outcomes[effect]

    def _outcome(self, effect: Applying) -> _Outcome:
        subjects = [each.id for each in effect.would_affect()]
        return subjects, [effect.measure(place) for place in effect.varying(self._layer)] if subjects else []

    def _changes_by(self, effect: Applying) -> _Traits:
        """The objects that applying it now would change, as it would leave them."""
        if effect not in self._changes:
            game, subjects = self._game, effect.would_affect()
            now = {each.id: game.traits(each) for each in subjects}
            before = self._swap_in(tried := {each.id: editable(game, each) for each in subjects})
            self._apply(effect, subjects)
            self._swap_back(tried, before)
            self._changes[effect] = {key: traits for key, traits in tried.items() if not traits.same_as(now[key])}
        return self._changes[effect]

    def _swap_in(self, tried: _Traits) -> _Traits:
        before = {key: self._result[key] for key in tried if key in self._result}
        self._result.update(tried)
        return before

    def _swap_back(self, tried: _Traits, before: _Traits) -> None:
        self._result.update(before)
        for key in tried.keys() - before.keys():
            del self._result[key]
