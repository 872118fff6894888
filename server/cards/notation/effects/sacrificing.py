"""701.21: effects that have players sacrifice permanents, and what follows for those who can't."""

from functools import partial
from typing import ClassVar

from events.state import GameObject
from server.cards.notation.effects.hand import Discard
from server.cards.notation.effects.sequencing import clause
from server.cards.notation.objects.groups import all_of, how_many
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.references import MOVED, SACRIFICED, YOU
from server.cards.notation.words.counting import for_each, unit
from server.cards.notation.words.english import told_to
from server.rules.actions.prohibitions import can_be_sacrificed, may_do
from server.rules.actions.zone_changes import move_all
from server.rules.core.asking import pick_objects
from server.rules.core.context import EACH, Context
from server.rules.core.model.parts import Effect, Intent, Number, Selector
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.effects.triggers import settle


class SacrificeIt(Effect, frozen=True):
    """701.21a: a player can sacrifice only what they control."""

    intent: ClassVar[Intent] = "harm"
    subject: Selector
    who: Selector = YOU

    def theirs(self, ctx: Context) -> list[GameObject]:
        seats = [seat for seat in ctx.players(self.who) if may_do(ctx.game, seat, "sacrifice")]
        return [
            each
            for each in ctx.permanents(self.subject)
            if each.controller in seats and can_be_sacrificed(ctx.game, each)
        ]

    def possible(self, ctx: Context) -> bool | None:
        return bool(self.theirs(ctx))

    def run(self, ctx: Context) -> Play[None]:
        SACRIFICED.bind(ctx, chosen := self.theirs(ctx))
        MOVED.bind(ctx, (yield from move_all(ctx.game, chosen, "graveyard", "sacrifice")))

    def describe(self, words: Words) -> str:
        return f"{told_to(self.who, 'sacrifice', words)} {all_of(self.subject, words)}"


class Sacrifice(Effect, frozen=True):
    """Each player chooses in turn, then all sacrifice at once (101.4). Binds `SACRIFICED`."""

    intent: ClassVar[Intent] = "harm"
    simultaneous: ClassVar[bool] = True
    scales: ClassVar[str] = "count"
    filter: Filter
    who: Selector = YOU
    count: Number = 1
    up_to: bool = False

    def _among(self, ctx: Context, seat: int) -> list[GameObject]:
        among = ctx.game.permanents(seat) if may_do(ctx.game, seat, "sacrifice") else []
        return [each for each in among if self.filter.matches(ctx, each) and can_be_sacrificed(ctx.game, each)]

    def can(self, ctx: Context, seat: int) -> bool:
        return self.up_to or len(self._among(ctx, seat)) >= ctx.count(self.count)

    def possible(self, ctx: Context) -> bool | None:
        return all(self.can(ctx, seat) for seat in ctx.each_player(self.who))

    def choose(self, ctx: Context, seat: int) -> Play[list[GameObject]]:
        among, count = partial(self._among, ctx, seat), ctx.count(self.count)
        return pick_objects(ctx.game, seat, "sacrifice", among, ctx.source, count=count, up_to=self.up_to)

    def run(self, ctx: Context) -> Play[None]:
        game = ctx.game
        picks: dict[int, list[GameObject]] = {}
        for seat in ctx.each_player(self.who):
            picks[seat] = yield from self.choose(ctx, seat)
        # 701.21a: a player may have left since, and so changed who controls what was chosen.
        chosen = [each for seat in picks for each in picks[seat] if game.exists(each) and each.controller == seat]
        SACRIFICED.bind(ctx, chosen)
        MOVED.bind(ctx, (yield from move_all(game, chosen, "graveyard", "sacrifice")))

    def describe(self, words: Words) -> str:
        things = how_many(unit(self.count), self.filter, words, up_to=self.up_to) + for_each(self.count, words)
        return f"{told_to(self.who, 'sacrifice', words)} {things}"


class ForThoseWhoCant(Effect, frozen=True):
    """`otherwise` happens once for each player who could not do `demand`, bound as `EACH_ONE`."""

    demand: Discard | Sacrifice
    otherwise: Effect

    def run(self, ctx: Context) -> Play[None]:
        unable = [seat for seat in ctx.each_player(self.demand.who) if not self.demand.can(ctx, seat)]
        yield from self.demand.run(ctx)
        at_once = any(isinstance(node, Effect) and node.simultaneous for node in self.otherwise.walk())
        for seats in [tuple(unable)] if at_once else [(seat,) for seat in unable]:
            settle(ctx.game)
            ctx.values[EACH] = seats
            yield from self.otherwise.run(ctx)
        ctx.values.pop(EACH, None)

    def describe(self, words: Words) -> str:
        return f"{self.demand.describe(words)}; for each who can't, {clause(self.otherwise, words)}"
