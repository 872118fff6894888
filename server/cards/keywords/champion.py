"""702.72: champion."""

from functools import partial

from server.cards.notation.building import when
from server.cards.notation.effects.exile import ExiledWithThis
from server.cards.notation.effects.moves import Put
from server.cards.notation.effects.sacrificing import SacrificeIt
from server.cards.notation.objects.filters import OTHER, YOURS
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.references import CHOSEN, SELF
from server.cards.notation.triggers.zone_changes import Enters, Leaves
from server.cards.notation.words.english import indefinite
from server.rules.core.asking import pick_objects
from server.rules.core.context import Context
from server.rules.core.model.abilities import Keyword
from server.rules.core.model.parts import Effect
from server.rules.core.model.words import Words
from server.rules.core.questions import Play


class _Champion(Effect, frozen=True):
    among: Each
    exile: Put = Put(CHOSEN, "exile", linked=True)

    def run(self, ctx: Context) -> Play[None]:
        among = partial(ctx.objects, self.among)
        CHOSEN.bind(ctx, (yield from pick_objects(ctx.game, ctx.controller, "exile", among, ctx.source, up_to=True)))
        yield from (self.exile if CHOSEN.select(ctx) else SacrificeIt(SELF)).run(ctx)

    def describe(self, words: Words) -> str:
        return f"sacrifice it unless you exile {indefinite(self.among.phrase(words))}"


def champion(filter: Filter) -> Keyword:
    parts = (
        when(Enters(), _Champion(Each(OTHER & filter & YOURS))),
        when(Leaves(), Put(ExiledWithThis(), "battlefield")),
    )
    return Keyword("champion", parts, indefinite(filter.phrase(Words(""))))
