"""400.7g: cards in a graveyard that are given a keyword by which they can be cast, such as flashback."""

from collections.abc import Iterator

from msgspec.structs import replace

from events.state import GameObject
from server.cards.notation.casting.permissions import MayPlayFrom
from server.cards.notation.casting.terms import CastTerms
from server.cards.notation.effects.lasting import Lasting, until_end_of_turn
from server.cards.notation.effects.sequencing import steps
from server.cards.notation.objects.filters import CARD, SPELL
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.references import THE_AFFECTED
from server.cards.notation.statics.modifications import grant
from server.rules.core.context import Context
from server.rules.core.game import PROPOSED
from server.rules.core.model.abilities import Ability, Continuous, Keyword
from server.rules.core.model.parts import Effect, Selector
from server.rules.core.model.rule_changes import Permit


class _WhileItHasTheKeyword(MayPlayFrom, frozen=True):
    """613.1f: the keyword is the card's own ability, which a later effect may take away."""

    def _cards(self, ctx: Context) -> list[GameObject]:
        return [card for card in super()._cards(ctx) if self.terms.keyword in ctx.game.traits(card).keywords]


class _ForEachFaceThatFits(_WhileItHasTheKeyword, frozen=True):
    """601.3e: a card of several faces is judged by the one that is cast."""

    cards: Each

    def _cards(self, ctx: Context) -> list[GameObject]:
        everything = ctx.objects(replace(self.cards, filter=CARD))
        unfit = (card for card in everything if _has_faces(ctx, card) and not self.cards.includes(ctx, card))
        return [*super()._cards(ctx), *(card for card in unfit if not _would_lose_it(ctx, card))]

    def _of(self, ctx: Context, seat: int, known: Permit) -> Iterator[Permit]:
        card = known.card
        for permit in super()._of(ctx, seat, known):
            if not _has_faces(ctx, card) or self.cards.filter.matches(
                ctx, replace(card, id=PROPOSED, face=permit.face or 0)
            ):
                yield permit


def _has_faces(ctx: Context, card: GameObject) -> bool:
    return len(ctx.game.definition(card.definition).faces) > 1


def _would_lose_it(ctx: Context, card: GameObject) -> bool:
    """613.7: to a later effect."""
    return any(
        ability.removes_abilities and own.source.id > ctx.source.id and ability.subject.includes(own, card)
        for ability, own in ctx.game.standing(Continuous)
    )


def have_keyword(cards: Each, terms: CastTerms, spells: Filter = SPELL) -> tuple[Ability, ...]:
    return Continuous(cards, (grant(Keyword(terms.keyword)),)), _ForEachFaceThatFits(cards, spells, terms=terms)


def gain_keyword(cards: Selector, terms: CastTerms, spells: Filter = SPELL, *, for_owner: bool = False) -> Effect:
    """Until end of turn."""
    permission = _WhileItHasTheKeyword(THE_AFFECTED, spells, terms=terms, for_owner=for_owner)
    return steps(until_end_of_turn(cards, grant(Keyword(terms.keyword))), Lasting(permission, "end_of_turn", cards))
