"""Effects made of other effects."""

import re
from functools import reduce
from typing import Final

from events.values import Option
from server.cards.notation.conditions import provided
from server.cards.notation.english import does, indefinite, uninflected
from server.cards.notation.groups import Each
from server.cards.notation.references import CHOSEN, YOU, You
from server.rules.context import EACH, Context
from server.rules.floating import offer_payment
from server.rules.model.costs import Cost
from server.rules.model.node import Words, conjoined, sentence
from server.rules.model.parts import Condition, Effect, Selector
from server.rules.questions import Ask, Play, ask_may, ask_objects
from server.rules.triggers import settle

WHEN_YOU_DO: Final = "when you do, "
# The verbs that can follow "you may have ...".
_CAUSED: Final = re.compile(
    r"(?<= )(?:become|create|deal|discard|draw|fight|gain|get|lose|mill|reveal|sacrifice)s?(?= )|(?<= )has(?= base)"
)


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
        texts = [effect.describe(words) for effect in self.effects]
        if words.within_sentence:
            return f"{', '.join(texts[:-1])}, then {texts[-1]}"
        return reduce(_joined, ["then shuffle" if text == "shuffle" else text for text in texts])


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
            return f"{clause(self.then, words)} {provided(self.condition, words)}"
        text = f"if {self.condition.describe(words)}, {clause(self.then, words)}"
        return text if self.otherwise is None else _joined(text, f"otherwise, {clause(self.otherwise, words)}")


def _with_outcomes(text: str, who: Selector, then: Effect | None, otherwise: Effect | None, words: Words) -> str:
    they = "you" if isinstance(who, You) else "they"
    if then is not None:
        outcome = clause(then, words)
        text = _joined(text, outcome if outcome.startswith(WHEN_YOU_DO) else f"if {they} do, {outcome}")
    return text if otherwise is None else _joined(text, f"if {they} don't, {clause(otherwise, words)}")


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
        return _with_outcomes(self._action(words), self.who, self.then, self.otherwise, words)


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
        who, again = self.who.describe(words), self.who.describe(words)
        action = re.sub(
            rf"(^|, |then |either |or ){re.escape(again)} (\S+)", _without_subject, clause(self.effect, words)
        )
        return f"{who} may " + action.replace(f"{again}'s", "their")


def _without_subject(found: re.Match[str]) -> str:
    return found[1] + uninflected(found[2])


class MayHave(May, frozen=True):
    """What you may have another player or an object do."""

    def _action(self, words: Words) -> str:
        text = clause(self.effect, words)
        caused, verbs = _CAUSED.subn(lambda found: uninflected(found[0]), text)
        simple = verbs and not re.search(r"""^until |, then |"|(can|does)n?'t | must """, text)
        return f"you may have {caused}" if simple else f"you may have this happen: {text}"


class MayPay(Effect, frozen=True):
    cost: Cost
    then: Effect | None = None
    otherwise: Effect | None = None
    who: Selector = YOU

    def run(self, ctx: Context) -> Play[None]:
        purpose = "" if self.then is None else f" to {clause(self.then, ctx.words()).removeprefix(WHEN_YOU_DO)}"
        paid = yield from _anyone_pays(ctx, self.who, self.cost, self.cost.as_instruction(ctx.words()) + purpose)
        if (following := self.then if paid else self.otherwise) is not None:
            yield from following.run(ctx)

    def describe(self, words: Words) -> str:
        offer = f"{self.who.describe(words)} may {self.cost.as_instruction(words)}"
        return _with_outcomes(offer, self.who, self.then, self.otherwise, words)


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
        effect = re.sub(r'\."$', '"', clause(self.effect, words))
        verb, _, rest = self.cost.as_instruction(words).partition(" ")
        if not isinstance(self.who, You):
            rest = re.sub(r"\b(and|or) (pay|discard|sacrifice)\b", r"\1 \2s", rest).replace("your ", "their ")
        return f"{effect} unless {does(self.who, verb, words)} {rest}"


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
        return "either " + conjoined([clause(effect, words) for effect in self.effects], "or")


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
        who, text = self.who.describe(words), clause(self.effect, words)
        return who + text.removeprefix("that player") if text.startswith("that player ") else f"for {who}, {text}"
