"""702.35: madness."""

from typing import ClassVar

from events.vocabulary import Event
from server.cards.keywords.priced import priced
from server.cards.notation.building import when
from server.cards.notation.costs import cost
from server.cards.notation.references import SELF
from server.rules.context import Context
from server.rules.model.abilities import Keyword, Replacement, Scope, Triggered
from server.rules.model.costs import Cost
from server.rules.model.node import Words
from server.rules.model.parts import Effect, Trigger
from server.rules.model.rule_effects import Permit
from server.rules.moving import move_all
from server.rules.offers import offer_cast
from server.rules.proposals import Move
from server.rules.questions import Play
from server.rules.triggers import trigger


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
        return proposal.subject is ctx.source and proposal.reason == "discard"

    def amend(self, ctx: Context, proposal: Move) -> None:
        proposal.destination, proposal.rule = "exile", "702.35a"
        proposal.afterwards.append(lambda card: trigger(Context(ctx.game, card, card.owner), self.offer, {}))

    def describe(self, words: Words) -> str:
        return "Discard this card into exile, from where you may cast it."


def madness(price: str | Cost) -> Keyword:
    return priced("madness", cost(price), _DiscardIntoExile(when(_ExiledThisWay(), _CastOrBury(cost(price)))))
