"""601.2b: spells that are given a keyword which copies them for a price, such as conspire or replicate."""

from msgspec.structs import replace

from events.state import GameObject
from server.cards.notation.effects.binding import WhenYouDo
from server.cards.notation.effects.stack import CopySpell
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.references import SELF, YOU
from server.cards.notation.values.amounts import THAT_MUCH, ThatMuch
from server.cards.notation.values.history import SpellsThisTurn
from server.rules.core.context import Context
from server.rules.core.model.abilities import Triggered
from server.rules.core.model.casting_terms import AdditionalCost
from server.rules.core.model.cost_grants import CostGrant
from server.rules.core.model.costs import Cost
from server.rules.core.model.words import Words, sentence
from server.rules.effects.triggers import trigger


class SpellsHaveCopyCost(CostGrant, frozen=True):
    """With `for_its_cost`, the keyword's price is the spell's mana cost.

    It may be for the `first` such spell of a turn.
    """

    filter: Filter
    term: AdditionalCost
    label: str
    for_its_cost: bool = False
    first: bool = False
    copying: Triggered = Triggered(CopySpell(SELF, THAT_MUCH), WhenYouDo())

    def extra(self, ctx: Context, spell: GameObject) -> AdditionalCost | None:
        if not self.filter.matches(ctx, spell) or (self.first and SpellsThisTurn(YOU, self.filter).value(ctx)):
            return None
        if not self.for_its_cost:
            return self.term
        # 118.6: no mana cost is a cost that cannot be paid.
        return replace(self.term, cost=Cost(spell.traits.mana_cost)) if spell.traits.mana_cost else None

    def paid(self, ctx: Context, spell: GameObject, times: int) -> None:
        # The spell no longer has the keyword if what gave it went towards the cost.
        if ctx.game.exists(ctx.source):
            trigger(Context(ctx.game, spell, spell.controller), self.copying, {ThatMuch.name: times})

    def describe(self, words: Words) -> str:
        spell = self.filter.phrase(words, head="spell").replace(" control", " cast", 1)
        which = f"the first {spell} each turn" if self.first else f"each {spell}"
        return sentence(f"{which} has {self.label}{', for its mana cost' * self.for_its_cost}")
