"""118.12: effects that a player may do or pay for, and what follows if they do or do not."""

import re
from typing import Final

from server.cards.notation.effects.sequencing import Offer, clause, concerns_the_rest, two_sentences
from server.cards.notation.objects.references import YOU, Remembered, You
from server.cards.notation.replacements.discarding_to_library import as_a_cost
from server.cards.notation.words.english import does, unfinished, uninflected
from server.rules.core.asking import ask_may
from server.rules.core.context import Context
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Effect, Selector
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.effects.triggers import settle
from server.rules.stack.manual_mana import offer_payment

WHEN_YOU_DO: Final = "when you do, "
# The name of the player whose turn it is to follow an instruction to "each player".
IN_TURN: Final = "one of them"
# The verbs that can follow "you may have ...".
_CAUSED: Final = re.compile(
    r"(?<= )(?:become|create|deal|discard|draw|fight|gain|get|lose|mill|reveal|sacrifice|shuffle)s?(?= |$)"
    r"|(?<= )has(?= base)"
)


def _with_outcomes(text: str, who: Selector, then: Effect | None, otherwise: Effect | None, words: Words) -> str:
    they = "you" if isinstance(who, You) else "they"
    if then is not None:
        outcome = clause(then, words)
        text = two_sentences(text, outcome if outcome.startswith(WHEN_YOU_DO) else f"if {they} do, {outcome}")
    return text if otherwise is None else two_sentences(text, f"if {they} don't, {clause(otherwise, words)}")


class Attempt(Effect, frozen=True):
    """118.12: an action, and what follows "if you do" and "if you don't"."""

    effect: Effect
    then: Effect | None = None
    otherwise: Effect | None = None
    who: Selector = YOU

    @property
    def is_a_cost(self) -> bool:
        """A "when you do" makes none of the action."""
        return self.otherwise is not None or not (self.then is None or getattr(self.then, "is_reflexive", False))

    def run(self, ctx: Context) -> Play[None]:
        with as_a_cost([ctx], is_one=self.is_a_cost):
            done = yield from self._do(ctx)
        if done:
            settle(ctx.game)
            following = self.then
        else:
            following = self.otherwise
        if following is not None:
            yield from following.run(ctx)

    def _do(self, ctx: Context) -> Play[bool]:
        possible = self.effect.possible(ctx) is not False and not self.effect.is_forbidden(ctx)
        yield from self.effect.run(ctx)
        return possible

    def _action(self, words: Words) -> str:
        return clause(self.effect, words)

    def describe(self, words: Words) -> str:
        return _with_outcomes(self._action(words), self.who, self.then, self.otherwise, words)


class May(Attempt, Offer, frozen=True):
    @property
    def on_its_own(self) -> Effect | None:
        return self.effect if self.then is None and self.otherwise is None else None

    def is_taken(self, ctx: Context) -> Play[bool]:
        def outlives() -> bool:
            if isinstance(self.who, Remembered) and self.who.name == IN_TURN:
                return False  # One who has left is no longer among "each player", so 800.4g has no choice to pass on.
            # 118.12, 800.4f: with an "if you do" it is a cost, which goes unpaid.
            return self.on_its_own is not None and concerns_the_rest(self.effect, ctx)

        for seat in ctx.known_players(self.who)[:1]:
            text, possible = clause(self.effect, ctx.words()), self.effect.possible(ctx) is not False
            possible = possible and not self.effect.is_forbidden(ctx)
            return (yield from ask_may(ctx.game, seat, ctx.source, text, possible=possible, outlives=outlives))
        return False

    def _do(self, ctx: Context) -> Play[bool]:
        if taken := (yield from self.is_taken(ctx)):
            yield from self.effect.run(ctx)
        return taken

    def _action(self, words: Words) -> str:
        if isinstance(self.who, You):
            return f"you may {clause(self.effect, words).removeprefix('you ')}"
        who, again = self.who.describe(words), self.who.describe(words)
        action = clause(self.effect, words)
        # The player's name may change along the way, as "its controller" does to "that land's controller".
        for name in (again, self.who.describe(words)):
            action = re.sub(rf"(^|, |then |either |or ){re.escape(name)} (\S+)", _without_subject, action)
            action = action.replace(f"{name}'s", "their")
        return f"{who} may {action}"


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

    def is_paid(self, ctx: Context, purpose: str = "") -> Play[bool]:
        return _anyone_pays(ctx, self.who, self.cost, self.cost.as_instruction(ctx.words()) + purpose)

    def run(self, ctx: Context) -> Play[None]:
        if not (yield from self.is_paid(ctx)):
            yield from self.effect.run(ctx)

    def describe(self, words: Words) -> str:
        effect = unfinished(clause(self.effect, words))
        verb, _, rest = self.cost.as_instruction(words).partition(" ")
        if not isinstance(self.who, You):
            rest = re.sub(r"\b(and|or) (pay|discard|sacrifice)\b", r"\1 \2s", rest).replace("your ", "their ")
        return f"{effect} unless {does(self.who, verb, words)} {rest}"
