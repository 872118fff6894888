"""613.1b-e alone. Few effects change control, types or colors, and no later layer can change what they do."""

from collections.abc import Mapping, Sequence

from events.state import GameObject
from server.rules.core.game import Game
from server.rules.core.model.characteristics import Characteristics
from server.rules.core.model.parts import Layer
from server.rules.core.model.reads import Sight
from server.rules.layers.continuous_effect import Applying, differing, effects_of
from server.rules.layers.full import compute_early


class EarlyLayers:
    """`traits` has the objects that these layers change, as they leave them.

    `begun` has the effects that have begun to apply (613.6), by their holder and their place on it.
    """

    __slots__ = ("_game", "_holders", "_open", "_sight", "begun", "traits")

    def __init__(self, game: Game) -> None:
        self._game = game
        self._holders: set[int] = set()
        self._open: list[Applying] = []
        self._sight = Sight.OBJECT
        self.traits: dict[int, Characteristics] = {}
        self.begun: dict[tuple[int, int], Applying] = {}

    @property
    def volatile(self) -> bool:
        """Whether any event might change what they do."""
        return self._sight > Sight.BOARD

    def update(self, touched: Mapping[int, Sequence[Applying]], *, new_board: bool) -> set[int]:
        """Gives the objects that come out otherwise than before, and the holders whose effects begin otherwise."""
        objects, again = self._game.state.objects, self.volatile or (new_board and self._sight is Sight.BOARD)
        for holder, effects in touched.items():
            each = objects.get(holder)
            if any(effect.ability.is_early for effect in effects):
                self._holders.add(holder)
                again = True
            elif self._holders:
                again = again or holder in self._holders or self._concerns(holder, each)
                self._holders.discard(holder)
        return self._work_out() if again else set()

    def _concerns(self, object_id: int, each: GameObject | None) -> bool:
        """While effects look at one object at a time, they care only that theirs has gone, or that a new one fits."""
        if object_id in self.traits:
            return each is None
        return each is not None and any(effect.ability.subject.includes(effect.ctx, each) for effect in self._open)

    def _work_out(self) -> set[int]:
        game, traits, begun = self._game, self.traits, self.begun
        effects = {
            (holder, place): effect
            for holder in sorted(self._holders)
            for place, effect in enumerate(effects_of(game, holder))
            if effect.ability.is_early
        }
        self.traits = compute_early(game, list(effects.values()))
        self.begun = {key: effect for key, effect in effects.items() if effect.subjects}
        self._open = [each for each in effects.values() if each.ability.subject.is_open]
        self._sight = max(map(_sight, effects.values()), default=Sight.OBJECT)
        alike = {key for key in begun.keys() & self.begun.keys() if _reach(begun[key]) == _reach(self.begun[key])}
        holders = {holder for holder, _ in (begun.keys() | self.begun.keys()) - alike}
        return holders | differing(traits, self.traits)


def _sight(effect: Applying) -> Sight:
    ability = effect.ability
    # Whose permanents it takes can change in the course of layer 2.
    takes_many = Layer.CONTROL in ability.layers and ability.subject.is_open
    least = Sight.BOARD if takes_many or ability.as_long_as is not None else Sight.OBJECT
    return max(least, effect.sight(late=False))


def _reach(effect: Applying) -> tuple[int, list[int]]:
    return effect.ctx.controller, [each.id for each in effect.subjects or ()]
