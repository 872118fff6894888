"""702.76: prowl."""

from __future__ import annotations

from server.cards.keywords.priced import priced
from server.cards.notation.costs.casting_terms import PayInsteadIf
from server.rules.core.context import Context
from server.rules.core.model.abilities import Keyword
from server.rules.core.model.characteristics import EVERY_CREATURE_TYPE
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Condition
from server.rules.core.model.words import Words
from server.rules.core.subtypes import CREATURE_TYPES


class _HitWithItsTypes(Condition, frozen=True):
    def holds(self, ctx: Context) -> bool:
        own = CREATURE_TYPES.intersection(ctx.game.traits(ctx.source).subtypes)
        hits = (traits for _, seat, traits in ctx.game.state.memory.this_turn.hits if seat == ctx.controller)
        return bool(own) and any(EVERY_CREATURE_TYPE in each.restrictions or own & set(each.subtypes) for each in hits)

    def describe(self, words: Words) -> str:
        return "you dealt combat damage to a player this turn with one of this spell's creature types"


def prowl(price: Cost) -> Keyword:
    return priced("prowl", price, PayInsteadIf(price, "prowl", _HitWithItsTypes()))
