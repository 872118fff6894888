"""107.3f: payments of X, where X has a limit."""

from typing import Final

from server.cards.keywords.evergreen import MENACE
from server.cards.notation.building import token, when
from server.cards.notation.effects.choices.paying_x import PAID_X, MayPayX, pay_x
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.sequencing import two_sentences
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.objects.references import (
    YOU,
)
from server.cards.notation.triggers.players import ChangesLife
from server.cards.notation.triggers.steps import BeginningOf
from server.cards.notation.values.amounts import THAT_MUCH
from server.cards.notation.values.history import LifeThisTurn
from server.cards.notation.words.english import figure
from server.cards.one_offs.index import one_off
from server.rules.core.context import Context
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Number
from server.rules.core.model.words import Words
from server.rules.core.questions import Play


class _MayPayXUpTo(MayPayX, frozen=True, kw_only=True):
    most: Number

    def run(self, ctx: Context) -> Play[None]:
        x = yield from pay_x(ctx, self.cost, self.cost.as_instruction(ctx.words()), ctx.count(self.most))
        ctx.values[PAID_X.name] = x or 0
        if x is not None and self.then is not None:
            yield from self.then.run(ctx)

    def describe(self, words: Words) -> str:
        return two_sentences(super().describe(words), f"X is at most {figure(self.most, words)}")


one_off(
    "Well of Lost Dreams",
    "5045ee24e5f5",
    when(ChangesLife(YOU, "gain"), _MayPayXUpTo(Cost("{X}"), DrawCards(PAID_X), most=THAT_MUCH)),
)
_MARINE: Final = token("B", "Creature — Astartes Warrior", "2/2", MENACE)
one_off(
    "Mortarion, Daemon Primarch",
    "a603ce2f216d",
    when(BeginningOf("end"), _MayPayXUpTo(Cost("{X}"), CreateTokens(_MARINE, PAID_X), most=LifeThisTurn(YOU, "lost"))),
)
