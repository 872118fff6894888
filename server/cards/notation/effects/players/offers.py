"""Choices that are put to another player: what they may have you do, and the lesser of two evils."""

from events.values import Option
from server.cards.notation.effects.optional import May
from server.cards.notation.effects.sequencing import clause
from server.cards.notation.words.english import does
from server.rules.core.asking import Ask, ask_may
from server.rules.core.context import Context
from server.rules.core.model.parts import Effect, Selector
from server.rules.core.model.words import Words, sentence
from server.rules.core.questions import Play
from server.rules.effects.triggers import settle


class MayHaveYou(May, frozen=True):
    def is_taken(self, ctx: Context) -> Play[bool]:
        for seat in ctx.players(self.who)[:1]:
            you = ctx.game.state.players[ctx.controller].name
            text = f"have {you} {clause(self.effect, ctx.words()).removeprefix('you ')}"
            return (yield from ask_may(ctx.game, seat, ctx.source, text))
        return False

    def _action(self, words: Words) -> str:
        return f"{self.who.describe(words)} may have you {clause(self.effect, words).removeprefix('you ')}"


class VillainousChoice(Effect, frozen=True):
    """701.55: one player at a time, bound as `name`, who may choose what cannot be done."""

    who: Selector
    name: str
    effects: tuple[Effect, ...]

    def run(self, ctx: Context) -> Play[None]:
        for seat in ctx.players(self.who):
            ctx.values[self.name] = (seat,)
            ask: Ask[Effect] = Ask(ctx.game, seat, "modes", ctx.source, "what happens")
            for number, effect in enumerate(self.effects, 1):
                text = sentence(clause(effect, ctx.words()))
                ask.add(Option(f"mode{number}", "mode", value=number, text=text), effect)
            yield from (yield from ask.one()).run(ctx)
            settle(ctx.game)

    def describe(self, words: Words) -> str:
        chooses = does(self.who, "choose", words)
        return f"{chooses} one of two evils: {'; or '.join(clause(effect, words) for effect in self.effects)}"
