"""Conditions on where an object still is."""

from itertools import dropwhile
from typing import ClassVar

from events.values import Zone
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.references import any_one_of
from server.cards.notation.words.counting import Counting
from server.cards.notation.words.english import agreeing
from server.rules.core.context import Context
from server.rules.core.model.parts import Condition, ReadsGraveyardOrder, Selector
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words


class StillThere(Condition, frozen=True):
    """400.7: the very object is still in the `zone` in which it was named."""

    sight: ClassVar[Sight] = Sight.STATE
    subject: Selector
    zone: Zone

    def holds(self, ctx: Context) -> bool:
        return any(each.zone == self.zone for each in ctx.objects(self.subject))

    def describe(self, words: Words) -> str:
        whose = "your" if self.subject.is_source or self.subject.is_yours(words) else "its owner's"
        shared = {"battlefield": "on the battlefield", "exile": "in exile", "command": "in the command zone"}
        place = shared.get(self.zone, f"in {whose} {self.zone}")
        return f"{self.subject.describe(words)} is {'' if self.subject.is_source else 'still '}{place}"


class Controls(Condition, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE
    who: Selector
    subject: Selector

    def holds(self, ctx: Context) -> bool:
        return any(ctx.game.controller(each) in self.who.select(ctx) for each in ctx.permanents(self.subject))

    def describe(self, words: Words) -> str:
        return f"{any_one_of(self.who, words)} {agreeing('control', self.who.plural)} {self.subject.describe(words)}"


class CardsAbove(Counting, ReadsGraveyardOrder, frozen=True):
    """404.1: those that fit above the source in its graveyard, or only the one `directly` above."""

    filter: Filter
    directly: bool = False

    def value(self, ctx: Context) -> int:
        graveyard = ctx.game.in_zone(ctx.game.state.players[ctx.source.owner].graveyard)
        above = [each for each in dropwhile(lambda card: card is not ctx.source, graveyard) if each.kind == "card"][1:]
        return sum(self.filter.matches(ctx, each) for each in (above[:1] if self.directly else above))

    def things(self, words: Words, plural: bool) -> str:
        return f"{self.filter.phrase(words, plural=plural)} {'directly ' * self.directly}above it"
