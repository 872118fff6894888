from typing import ClassVar, Final

from server.cards.notation.building import card, spell
from server.cards.notation.effects.lasting import Lasting
from server.cards.notation.effects.moves import exile
from server.cards.notation.objects.filters import INSTANT, SORCERY
from server.cards.notation.objects.groups import in_your_graveyard
from server.cards.notation.objects.references import SELF, THE_AFFECTED
from server.cards.notation.objects.targets import target
from server.cards.notation.statics.player_rules import CastableForFree
from server.rules.core.context import Context
from server.rules.core.model.abilities import Replacement
from server.rules.core.model.parts import Effect, Selector
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move
from server.rules.effects.lasting import start_effect
from server.rules.stack.casting import CAST_CARD

_CARD: Final = "card"


class _ExileThatSpell(Replacement, frozen=True):
    watches: ClassVar[type] = Move

    def applies(self, ctx: Context, proposal: Move) -> bool:
        spell = proposal.subject
        if spell.zone != "stack" or spell.kind != "card" or spell.link is None or spell.choices is None:
            return False
        cast_this_way = spell.link.values.get(CAST_CARD) == ctx.bound(_CARD) and "free" in spell.choices.paid
        return cast_this_way and proposal.destination == "graveyard"

    def amend(self, ctx: Context, proposal: Move) -> None:
        proposal.destination = "exile"

    def describe(self, words: Words) -> str:
        return "If that spell would go to your graveyard, exile it instead."


class _ThenExileIt(Effect, frozen=True):
    """It must outlast the card in the graveyard, so the card is not what it affects."""

    card: Selector
    replacement: _ExileThatSpell = _ExileThatSpell()

    def apply(self, ctx: Context) -> None:
        start_effect(ctx, self.replacement, "end_of_turn", {_CARD: tuple(self.card.select(ctx))})

    def describe(self, words: Words) -> str:
        return self.replacement.describe(words).removesuffix(".")


_TARGET = target(in_your_graveyard(INSTANT | SORCERY))

SINS_OF_THE_PAST = card(
    "Sins of the Past",
    "{4}{B}{B}",
    "Sorcery",
    spell(Lasting(CastableForFree(THE_AFFECTED), "end_of_turn", _TARGET), _ThenExileIt(_TARGET), exile(SELF)),
)
