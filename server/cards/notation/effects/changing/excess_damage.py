"""120.4a, 120.10: damage beyond what is lethal, for a later step to count."""

from collections import Counter
from collections.abc import Iterable
from typing import Final

from events.state import GameObject
from server.cards.notation.effects.damage import DealDamage
from server.cards.notation.values.amounts import Tally
from server.rules.core.context import GREATEST_NUMBER, Context
from server.rules.core.game import Game
from server.rules.core.questions import Play

EXCESS: Final = Tally("excess damage dealt")


def _lethal(game: Game, permanent: GameObject, sources: Iterable[GameObject]) -> int:
    traits, enough = game.traits(permanent), []
    if "Creature" in traits.types:
        left = max(0, traits.toughness - permanent.damage)
        enough.append(min(left, 1) if any("deathtouch" in game.traits(each).keywords for each in sources) else left)
    for card_type, counter in (("Planeswalker", "loyalty"), ("Battle", "defense")):
        enough += [permanent.counters.get(counter, 0)] * (card_type in traits.types)
    return min(enough, default=GREATEST_NUMBER)


class DealNotingExcess(DealDamage, frozen=True):
    """Binds `EXCESS`."""

    def run(self, ctx: Context) -> Play[None]:
        game, earlier = ctx.game, len(ctx.game.state.memory.this_turn.damage)
        lethal = {each.id: _lethal(game, each, ctx.known(self.by)) for each in ctx.permanents(self.to)}
        yield from super().run(ctx)
        dealt = Counter[int]()
        for _, target, amount in game.state.memory.this_turn.damage[earlier:]:
            dealt[target] += amount
        ctx.values[EXCESS.name] = sum(max(0, dealt[each] - enough) for each, enough in lethal.items())
