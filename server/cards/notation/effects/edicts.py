"""What goes with making several players give something up."""

from typing import Literal

from events.state import GameObject
from server.cards.notation.effects.hand import Discard
from server.cards.notation.effects.sacrificing import Sacrifice
from server.cards.notation.effects.sequencing import clause
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.matching import Suffix
from server.cards.notation.objects.qualities import Measure
from server.rules.core.context import EACH, Context
from server.rules.core.model.node import Words
from server.rules.core.model.parts import Effect
from server.rules.core.questions import Play
from server.rules.effects.triggers import settle
from server.rules.layers.mana_value import mana_value


class Extreme(Suffix, frozen=True):
    """All that are tied fit."""

    end: Literal["greatest", "least"]
    measure: Measure
    among: Each

    def _of(self, ctx: Context, each: GameObject) -> int:
        if self.measure == "mana value":
            return mana_value(ctx.game, each)
        return int(getattr(ctx.game.traits(each), self.measure))

    def matches(self, ctx: Context, each: GameObject) -> bool:
        rivals = {rival.id: self._of(ctx, rival) for rival in ctx.objects(self.among)}
        return each.id in rivals and rivals[each.id] == (max if self.end == "greatest" else min)(rivals.values())

    def describe(self, words: Words) -> str:
        return f"with the {self.end} {self.measure} among {self.among.phrase(words, plural=True)}"


class ForThoseWhoCant(Effect, frozen=True):
    """`otherwise` happens once for each player who could not do `demand`, bound as `EACH_ONE`."""

    demand: Discard | Sacrifice
    otherwise: Effect

    def run(self, ctx: Context) -> Play[None]:
        unable = [seat for seat in ctx.each_player(self.demand.who) if not self.demand.can(ctx, seat)]
        yield from self.demand.run(ctx)
        for seat in unable:
            settle(ctx.game)
            ctx.values[EACH] = (seat,)
            yield from self.otherwise.run(ctx)
        ctx.values.pop(EACH, None)

    def describe(self, words: Words) -> str:
        return f"{self.demand.describe(words)}; for each who can't, {clause(self.otherwise, words)}"
