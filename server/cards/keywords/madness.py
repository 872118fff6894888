"""702.35: madness."""

from typing import ClassVar

from events.vocabulary import Event
from server.cards.keywords.priced import priced
from server.cards.notation.building import when
from server.cards.notation.costs.costs import cost
from server.cards.notation.objects.references import SELF
from server.cards.notation.objects.undefined import UNDEFINED
from server.rules.actions.zone_changes import move_all
from server.rules.core.context import Context
from server.rules.core.model.abilities import Keyword, Replacement, Scope, Triggered
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Effect, Trigger
from server.rules.core.model.rule_changes import Permit
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move
from server.rules.core.questions import Play
from server.rules.effects.triggers import trigger
from server.rules.stack.casting_in_resolution import offer_cast


class _ExiledThisWay(Trigger, frozen=True):
    """No event sets it off: the replacement effect does."""

    watches: ClassVar[tuple[type[Event], ...]] = ()

    def describe(self, words: Words) -> str:
        return "when this card is exiled by madness"


class _CastOrBury(Effect, frozen=True):
    cost: Cost

    def run(self, ctx: Context) -> Play[None]:
        for card in ctx.objects(SELF):
            if (yield from offer_cast(ctx, card.owner, [Permit(card, self.cost, "madness")])) is None:
                yield from move_all(ctx.game, [card], "graveyard", "put", "702.35a")

    def describe(self, words: Words) -> str:
        return f"you may cast it for {self.cost.describe(words)}. If you don't, put it into your graveyard"


class _DiscardIntoExile(Replacement, frozen=True):
    watches: ClassVar[type] = Move
    keyword: ClassVar[str | None] = "madness"
    offer: Triggered

    @property
    def scope(self) -> Scope:
        return "hand"

    def applies(self, ctx: Context, proposal: Move) -> bool:
        return proposal.subject is ctx.source and proposal.reason == "discard" and proposal.rule != UNDEFINED

    def amend(self, ctx: Context, proposal: Move) -> None:
        proposal.destination, proposal.rule = "exile", "702.35a"
        proposal.afterwards.append(lambda card: trigger(Context(ctx.game, card, card.owner), self.offer, {}))

    def describe(self, words: Words) -> str:
        return "Discard this card into exile, from where you may cast it."


def madness(price: str | Cost) -> Keyword:
    return priced("madness", cost(price), _DiscardIntoExile(when(_ExiledThisWay(), _CastOrBury(cost(price)))))
