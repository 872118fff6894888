"""Effects made of other effects."""

from functools import reduce

from events.values import Option
from server.cards.notation.english import does, indefinite
from server.cards.notation.groups import Each
from server.cards.notation.references import CHOSEN, YOU, You
from server.rules.context import EACH, Context
from server.rules.floating import offer_payment
from server.rules.model.costs import Cost
from server.rules.model.node import Words, sentence
from server.rules.model.parts import Condition, Effect, Selector
from server.rules.questions import Ask, Play, ask_may, ask_objects
from server.rules.triggers import settle


def _joined(first: str, second: str) -> str:
    stop = "" if first.endswith('."') else "."
    return f"{first}{stop} {second[:1].upper()}{second[1:]}"


class Steps(Effect, frozen=True):
    """608.2c: one after another, each seeing what those before it did."""

    effects: tuple[Effect, ...]

    def run(self, ctx: Context) -> Play[None]:
        for effect in self.effects:
            yield from effect.run(ctx)
            settle(ctx.game)

    def possible(self, ctx: Context) -> bool | None:
        return self.effects[0].possible(ctx)

    def describe(self, words: Words) -> str:
        if words.within_sentence:
            return ", then ".join(effect.describe(words) for effect in self.effects)
        return reduce(_joined, [effect.describe(words) for effect in self.effects])


def steps(*effects: Effect) -> Effect:
    flat = tuple(part for effect in effects for part in parts_of(effect))
    return flat[0] if len(flat) == 1 else Steps(flat)


def parts_of(effect: Effect) -> tuple[Effect, ...]:
    return effect.effects if isinstance(effect, Steps) else (effect,)


def clause(effect: Effect, words: Words) -> str:
    """Its text as part of one sentence, so that an "if" or a "may" before it plainly covers all of it."""
    before, words.within_sentence = words.within_sentence, True
    text = effect.describe(words)
    words.within_sentence = before
    return text


class If(Effect, frozen=True):
    """It may be written with "instead", so that `then` `replaces` the other, or with a `trailing` "if"."""

    condition: Condition
    then: Effect
    otherwise: Effect | None = None
    replaces: bool = False
    trailing: bool = False

    def run(self, ctx: Context) -> Play[None]:
        effect = self.then if self.condition.holds(ctx) else self.otherwise
        if effect is not None:
            yield from effect.run(ctx)

    def describe(self, words: Words) -> str:
        if self.trailing and self.otherwise is None:
            return f"{clause(self.then, words)} if {self.condition.describe(words)}"
        text = f"if {self.condition.describe(words)}, {clause(self.then, words)}"
        return text if self.otherwise is None else _joined(text, f"otherwise, {clause(self.otherwise, words)}")


class Attempt(Effect, frozen=True):
    """118.12: an action, and what follows "if you do" and "if you don't"."""

    effect: Effect
    then: Effect | None = None
    otherwise: Effect | None = None
    who: Selector = YOU

    def run(self, ctx: Context) -> Play[None]:
        if (yield from self._do(ctx)):
            settle(ctx.game)
            following = self.then
        else:
            following = self.otherwise
        if following is not None:
            yield from following.run(ctx)

    def _do(self, ctx: Context) -> Play[bool]:
        possible = self.effect.possible(ctx) is not False
        yield from self.effect.run(ctx)
        return possible

    def _action(self, words: Words) -> str:
        return clause(self.effect, words)

    def describe(self, words: Words) -> str:
        text, they = self._action(words), "you" if isinstance(self.who, You) else "they"
        for verb, following in (("do", self.then), ("don't", self.otherwise)):
            if following is not None:
                text = _joined(text, f"if {they} {verb}, {clause(following, words)}")
        return text


class May(Attempt, frozen=True):
    def _do(self, ctx: Context) -> Play[bool]:
        for seat in ctx.players(self.who)[:1]:
            text, possible = clause(self.effect, ctx.words()), self.effect.possible(ctx) is not False
            if (yield from ask_may(ctx.game, seat, ctx.source, text, possible=possible)):
                yield from self.effect.run(ctx)
                return True
        return False

    def _action(self, words: Words) -> str:
        if isinstance(self.who, You):
            return f"you may {clause(self.effect, words).removeprefix('you ')}"
        return f"{self.who.describe(words)} may have this happen: {clause(self.effect, words)}"


class MayHave(May, frozen=True):
    """What you may have another player or an object do."""

    def _action(self, words: Words) -> str:
        return f"you may have this happen: {clause(self.effect, words)}"


class MayPay(Effect, frozen=True):
    cost: Cost
    then: Effect | None = None
    otherwise: Effect | None = None
    who: Selector = YOU

    def run(self, ctx: Context) -> Play[None]:
        purpose = "" if self.then is None else f" to {clause(self.then, ctx.words())}"
        paid = yield from _anyone_pays(ctx, self.who, self.cost, self.cost.as_instruction(ctx.words()) + purpose)
        if (following := self.then if paid else self.otherwise) is not None:
            yield from following.run(ctx)

    def describe(self, words: Words) -> str:
        text = f"{self.who.describe(words)} may {self.cost.as_instruction(words)}"
        for verb, following in (("do", self.then), ("don't", self.otherwise)):
            if following is not None:
                they = "you" if isinstance(self.who, You) else "they"
                text = _joined(text, f"if {they} {verb}, {clause(following, words)}")
        return text


def _anyone_pays(ctx: Context, who: Selector, cost: Cost, text: str) -> Play[bool]:
    for seat in ctx.players(who):
        payer = Context(ctx.game, ctx.source, seat, ctx.values)
        payer.choices, payer.targets = ctx.choices, ctx.targets
        if (yield from offer_payment(payer, cost, text)):
            ctx.values = payer.values
            return True
    return False


class Unless(Effect, frozen=True):
    """118.12a."""

    effect: Effect
    who: Selector
    cost: Cost

    def run(self, ctx: Context) -> Play[None]:
        if not (yield from _anyone_pays(ctx, self.who, self.cost, self.cost.as_instruction(ctx.words()))):
            yield from self.effect.run(ctx)

    def describe(self, words: Words) -> str:
        verb, _, rest = self.cost.as_instruction(words).partition(" ")
        return f"{clause(self.effect, words)} unless {does(self.who, verb, words)} {rest}"


class Choose(Effect, frozen=True):
    """Binds one of a group in a public zone as `CHOSEN`, without targeting it."""

    group: Each
    at_random: bool = False

    def run(self, ctx: Context) -> Play[None]:
        game, among = ctx.game, ctx.objects(self.group)
        if self.at_random:
            CHOSEN.bind(ctx, game.in_zone(game.at_random([each.id for each in among])[:1]))
        else:
            CHOSEN.bind(ctx, (yield from ask_objects(game, ctx.controller, "choose", among, ctx.source).pick(1, 1)))

    def describe(self, words: Words) -> str:
        return f"choose {indefinite(self.group.phrase(words))}{' at random' * self.at_random}"


class OneOf(Effect, frozen=True):
    """608.2d: "A or B", chosen as it resolves."""

    effects: tuple[Effect, ...]
    who: Selector = YOU

    def possible(self, ctx: Context) -> bool | None:
        return any(effect.possible(ctx) is not False for effect in self.effects)

    def run(self, ctx: Context) -> Play[None]:
        for seat in ctx.players(self.who):
            ask: Ask[Effect] = Ask(ctx.game, seat, "modes", ctx.source)
            for number, effect in enumerate(self.effects, 1):
                if effect.possible(ctx) is not False or not self.possible(ctx):
                    text = sentence(clause(effect, ctx.words()))
                    ask.add(Option(f"mode{number}", "mode", value=number, text=text), effect)
            yield from (yield from ask.one(always=True)).run(ctx)

    def describe(self, words: Words) -> str:
        return "either " + " or ".join(clause(effect, words) for effect in self.effects)


class ForEachPlayer(Effect, frozen=True):
    """One player after another, each bound as `EACH_ONE`."""

    who: Selector
    effect: Effect

    def run(self, ctx: Context) -> Play[None]:
        for seat in ctx.players(self.who):
            ctx.values[EACH] = (seat,)
            yield from self.effect.run(ctx)
            settle(ctx.game)
        ctx.values.pop(EACH, None)

    def describe(self, words: Words) -> str:
        return f"for {self.who.describe(words)}, {clause(self.effect, words)}"
