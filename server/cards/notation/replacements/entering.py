"""614.1c-d: replacement effects that change how a permanent enters."""

from functools import partial
from typing import ClassVar

from msgspec.structs import replace

from events import vocabulary as ev
from events.state import GameObject
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.matching import Filter, Suffix
from server.cards.notation.objects.references import THE_AFFECTED
from server.cards.notation.replacements.would import selects_once_entered
from server.cards.notation.values.amounts import THAT_MUCH, ThatMuch
from server.cards.notation.values.conditions import provided
from server.cards.notation.words.counting import with_counters
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.model.abilities import Continuous, Replacement, Scope
from server.rules.core.model.costs import Cost
from server.rules.core.model.node import Node
from server.rules.core.model.parts import Condition, Effect, Number, Selector
from server.rules.core.model.words import Words, sentence
from server.rules.core.proposals import Move
from server.rules.core.questions import Play
from server.rules.effects.lasting import AFFECTED, start_effect
from server.rules.effects.replacement import AsThisEnters
from server.rules.layers.continuous_effect import locked_name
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
    """Tapped, with `count` counters, with abilities that it `gains` for good, and in all the `other` manners too."""

    tapped: bool = False
    counter: str = ""
    count: Number = 0
    others: "tuple[Manner, ...]" = ()
    gains: Continuous | None = None

    def impose(self, ctx: Context, proposal: Move) -> None:
        proposal.tapped |= self.tapped
        if self.counter:
            proposal.counters[self.counter] = proposal.counters.get(self.counter, 0) + ctx.count(self.count)
        for other in self.others:
            other.impose(ctx, proposal)
        if (gains := self.gains) is not None:
            proposal.afterwards.append(partial(_give, ctx.game, gains))

    def describe(self, words: Words) -> str:
        counters = [with_counters(self.counter, self.count, words)] if self.counter else []
        first = " ".join(["tapped"] * self.tapped + counters)
        gained = [f"with {self.gains.predicates(words, False).removeprefix('has ')}"] if self.gains else []
        return " and ".join(filter(None, [first, *(each.describe(words) for each in self.others), *gained]))


def _give(game: Game, gains: Continuous, permanent: GameObject) -> None:
    if permanent.zone == "battlefield":
        start_effect(
            Context(game, permanent, permanent.controller), gains, "", {AFFECTED: (permanent.id,), locked_name(0): 0}
        )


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
        return proposal.destination == "battlefield" and selects_once_entered(ctx, Each(self.filter), proposal)

    def describe(self, words: Words) -> str:
        return sentence(f"each {self.filter.phrase(words)} enters {self.manner.describe(words)}")


class EnterUntapped(Replacement, frozen=True):
    """Against an effect that has it enter tapped, the one that is applied last prevails, so it commutes with none."""

    watches: ClassVar[type] = Move
    among: Each

    def applies(self, ctx: Context, proposal: Move) -> bool:
        return proposal.destination == "battlefield" and selects_once_entered(ctx, self.among, proposal)

    def amend(self, ctx: Context, proposal: Move) -> None:
        proposal.tapped = False

    def describe(self, words: Words) -> str:
        return sentence(f"each {self.among.phrase(words)} enters untapped")


class SpellEnters(_Entering, frozen=True):
    """A lasting effect on the spell that is `THE_AFFECTED`, with the number of counters that was fixed for it."""

    def applies(self, ctx: Context, proposal: Move) -> bool:
        return proposal.destination == "battlefield" and proposal.subject.id in THE_AFFECTED.select(ctx)

    def amend(self, ctx: Context, proposal: Move) -> None:
        assert ctx.ongoing is not None
        replace(self.manner, count=THAT_MUCH).impose(ctx, proposal)
        ctx.game.emit(ev.EffectEnded(ctx.ongoing.id))

    def describe(self, words: Words) -> str:
        return f"It enters with more {self.manner.counter} counters on it."


class WillEnter(Effect, frozen=True):
    spell: Selector
    ability: SpellEnters

    def apply(self, ctx: Context) -> None:
        count = ctx.count(self.ability.manner.count)
        for each in ctx.objects(self.spell):
            start_effect(ctx, self.ability, "", {AFFECTED: (each.id,), ThatMuch.name: count})

    def describe(self, words: Words) -> str:
        return f"{self.spell.describe(words)} enters {self.ability.manner.describe(words)}"


class Provided(Suffix, frozen=True):
    """Everything fits it while the condition holds."""

    condition: Condition

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return self.condition.holds(ctx)

    def describe(self, words: Words) -> str:
        return f"and {self.condition.describe(words)}"
