"""614.1c-d: replacement effects that change how a permanent enters."""

from typing import ClassVar

from server.cards.notation.objects.matching import Filter
from server.cards.notation.values.conditions import provided
from server.cards.notation.words.counting import with_counters
from server.rules.actions.zone_changes import as_entered
from server.rules.core.context import Context
from server.rules.core.model.abilities import Replacement, Scope
from server.rules.core.model.costs import Cost
from server.rules.core.model.node import Node
from server.rules.core.model.parts import Condition, Number
from server.rules.core.model.words import Words, sentence
from server.rules.core.proposals import Move
from server.rules.core.questions import Play
from server.rules.effects.replacement import AsThisEnters
from server.rules.stack.manual_mana import offer_payment


class EntersTapped(AsThisEnters, frozen=True):
    def amend(self, ctx: Context, proposal: Move) -> None:
        proposal.tapped = True

    def describe(self, words: Words) -> str:
        return sentence(f"{words.itself} enters tapped")


class EntersWithCounters(AsThisEnters, frozen=True):
    counter: str
    count: Number

    def amend(self, ctx: Context, proposal: Move) -> None:
        proposal.counters[self.counter] = proposal.counters.get(self.counter, 0) + ctx.count(self.count)

    def describe(self, words: Words) -> str:
        return sentence(f"{words.itself} enters {with_counters(self.counter, self.count, words)}")


class Manner(Node, frozen=True):
    """Tapped, with `count` counters, or both."""

    tapped: bool = False
    counter: str = ""
    count: Number = 0

    def impose(self, ctx: Context, proposal: Move) -> None:
        proposal.tapped |= self.tapped
        if self.counter:
            proposal.counters[self.counter] = proposal.counters.get(self.counter, 0) + ctx.count(self.count)

    def describe(self, words: Words) -> str:
        counters = [with_counters(self.counter, self.count, words)] if self.counter else []
        return " ".join(["tapped"] * self.tapped + counters)


class _Entering(Replacement, frozen=True):
    watches: ClassVar[type] = Move
    commutes: ClassVar[bool] = True
    manner: Manner

    def amend(self, ctx: Context, proposal: Move) -> None:
        self.manner.impose(ctx, proposal)


class ThisEnters(_Entering, frozen=True):
    """`only_if` is about the game as it is before this, and whatever comes with it, has entered."""

    only_if: Condition | None = None

    @property
    def scope(self) -> Scope:
        return "itself"

    def applies(self, ctx: Context, proposal: Move) -> bool:
        return proposal.destination == "battlefield" and (self.only_if is None or self.only_if.holds(ctx))

    def describe(self, words: Words) -> str:
        condition = "" if self.only_if is None else f" {provided(self.only_if, words)}"
        return sentence(f"{words.itself} enters {self.manner.describe(words)}{condition}")


class EntersUnlessPaid(ThisEnters, frozen=True):
    cost: Cost = Cost()

    def replace(self, ctx: Context, proposal: Move) -> Play[None]:
        text = f"{self.cost.as_instruction(ctx.words())} so that it does not enter {self.manner.describe(ctx.words())}"
        if not (yield from offer_payment(ctx, self.cost, text)):
            self.amend(ctx, proposal)

    def describe(self, words: Words) -> str:
        manner, payment = self.manner.describe(words), self.cost.as_instruction(words)
        return sentence(f"as {words.itself} enters, you may {payment}. If you don't, it enters {manner}")


class OthersEnter(_Entering, frozen=True):
    filter: Filter

    def applies(self, ctx: Context, proposal: Move) -> bool:
        if proposal.destination != "battlefield":
            return False
        trial, permanent = as_entered(ctx.game, proposal)
        source = trial.state.find(ctx.source.id) or ctx.source
        return self.filter.matches(Context(trial, source, ctx.controller, ctx.values), permanent)

    def describe(self, words: Words) -> str:
        return sentence(f"each {self.filter.phrase(words)} enters {self.manner.describe(words)}")
