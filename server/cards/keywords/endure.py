"""701.63: endure."""

from server.cards.notation.building import token
from server.cards.notation.effects.counters import PLUS_ONE, AddCounters
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.objects.references import ControllerOf
from server.cards.notation.words.english import counted, figure
from server.rules.core.asking import ask_may
from server.rules.core.context import Context
from server.rules.core.model.parts import Effect, Number, Selector
from server.rules.core.model.words import Words
from server.rules.core.questions import Play


class Endure(Effect, frozen=True):
    grow: AddCounters
    spirit: CreateTokens

    def run(self, ctx: Context) -> Play[None]:
        count, there = ctx.count(self.grow.count), bool(ctx.permanents(self.grow.subject))
        text = f"put {counted(count, '+1/+1 counter', ctx.words())} on it, rather than create a Spirit of that size"
        for seat in ctx.players(self.spirit.who) if count else ():
            grows = there and (yield from ask_may(ctx.game, seat, ctx.source, text))
            yield from (self.grow if grows else self.spirit).run(ctx)

    def describe(self, words: Words) -> str:
        return f"{self.grow.subject.describe(words)} endures {figure(self.grow.count, words)}"


def endure(subject: Selector, count: Number) -> Endure:
    spirit = CreateTokens(token("W", "Creature — Spirit", "0/0"), who=ControllerOf(subject), size=(count, count))
    return Endure(AddCounters(subject, PLUS_ONE, count), spirit)
