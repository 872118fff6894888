"""614.1a: replacement effects that exile what would go to a graveyard."""

from typing import ClassVar

from events.state import GameObject
from server.cards.notation.objects.matching import Filter, Suffix
from server.cards.notation.objects.qualities import Among
from server.cards.notation.objects.references import EACH_PLAYER, any_one_of
from server.cards.notation.words.english import indefinite
from server.rules.core.context import Context
from server.rules.core.model.abilities import Replacement
from server.rules.core.model.parts import Selector
from server.rules.core.model.words import Words, sentence
from server.rules.core.proposals import Move
from server.rules.effects.replacement import OwnDeparture


class ExileInstead(Replacement, frozen=True):
    """For what fits and would go to the graveyard of `whose`: from anywhere, or only by `dying`."""

    watches: ClassVar[type] = Move
    filter: Filter
    dying: bool
    whose: Selector = EACH_PLAYER

    def applies(self, ctx: Context, proposal: Move) -> bool:
        each = proposal.subject
        if proposal.destination != "graveyard" or (self.dying and each.zone != "battlefield"):
            return False
        return each.owner in self.whose.select(ctx) and self.filter.matches(ctx, each)

    def amend(self, ctx: Context, proposal: Move) -> None:
        proposal.destination = "exile"

    def describe(self, words: Words) -> str:
        subject = self.filter.phrase(words)
        subject = subject if isinstance(self.filter, Among) else indefinite(subject)
        whose = f"{any_one_of(self.whose, words)}'s".replace("you's", "your")
        return sentence(
            f"if {subject} would {'die' if self.dying else f'be put into {whose} graveyard'}, exile it instead"
        )


class ExileInsteadOfGraveyard(Replacement, frozen=True):
    watches: ClassVar[type] = Move
    whose: Selector

    def applies(self, ctx: Context, proposal: Move) -> bool:
        card = proposal.subject
        return proposal.destination == "graveyard" and card.kind == "card" and card.owner in self.whose.select(ctx)

    def amend(self, ctx: Context, proposal: Move) -> None:
        proposal.destination = "exile"

    def describe(self, words: Words) -> str:
        return f"If a card would be put into {any_one_of(self.whose, words)}'s graveyard, exile it instead."


class ExileThisInstead(OwnDeparture, frozen=True):
    def applies(self, ctx: Context, proposal: Move) -> bool:
        return proposal.destination == "graveyard"

    def amend(self, ctx: Context, proposal: Move) -> None:
        proposal.destination = "exile"

    def describe(self, words: Words) -> str:
        return sentence(f"if {words.itself} would be put into a graveyard from anywhere, exile it instead")


class HurtByThis(Suffix, frozen=True):
    def matches(self, ctx: Context, each: GameObject) -> bool:
        damage = ctx.game.state.memory.this_turn.damage
        return any((source, target) == (ctx.source.id, each.id) for source, target, _ in damage)

    def describe(self, words: Words) -> str:
        return f"dealt damage by {words.itself} this turn"
