"""608.2c-d: effects made of other effects."""

from collections.abc import Iterator, Sequence
from functools import partial, reduce
from typing import Final

from events.values import Option
from server.cards.notation.objects.references import YOU
from server.cards.notation.values.conditions import provided
from server.rules.actions.zone_changes import move
from server.rules.core.asking import Ask
from server.rules.core.context import EACH, Context
from server.rules.core.model.abilities import Ability
from server.rules.core.model.parts import Condition, Effect, Selector
from server.rules.core.model.words import Words, conjoined, sentence
from server.rules.core.proposals import Move
from server.rules.core.questions import Play
from server.rules.effects.triggers import settle


def two_sentences(first: str, second: str) -> str:
    stop = "" if first.endswith('."') else "."
    return f"{first}{stop} {second[:1].upper()}{second[1:]}"


_INSTRUCTIONS: Final = ("create ", "discard ", "draw ", "mill ", "sacrifice ", "search ")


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
            # After what another player does, a bare instruction would read as theirs.
            if texts[0].startswith(("that player ", "target player ", "target opponent ", "each opponent ")):
                texts = [f"you {text}" if text.startswith(_INSTRUCTIONS) else text for text in texts]
            return f"{', '.join(texts[:-1])}, then {texts[-1]}"
        return reduce(two_sentences, [texts[0], *("then shuffle" if text == "shuffle" else text for text in texts[1:])])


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
        return text if self.otherwise is None else two_sentences(text, f"otherwise, {clause(self.otherwise, words)}")


def concerns_the_rest(effect: Effect, ctx: Context) -> bool:
    """Whether it names any player or object that is still in the game. If not, no choice about it matters."""
    game, selectors = ctx.game, (each for each in effect.walk(stop_at=Ability) if isinstance(each, Selector))
    return any(game.is_there(entity) for selector in selectors for entity in selector.select(ctx))


class OneOf(Effect, frozen=True):
    """608.2d: "A or B", chosen as it resolves."""

    effects: tuple[Effect, ...]
    who: Selector = YOU

    def possible(self, ctx: Context) -> bool | None:
        return any(effect.possible(ctx) is not False for effect in self.effects)

    def run(self, ctx: Context) -> Play[None]:
        for seat in ctx.known_players(self.who):
            ask: Ask[Effect] = Ask(ctx.game, seat, "modes", ctx.source, "what happens")
            ask.outlives = partial(concerns_the_rest, self, ctx)
            for number, effect in enumerate(self.effects, 1):
                if effect.possible(ctx) is not False or not self.possible(ctx):
                    text = sentence(clause(effect, ctx.words()))
                    ask.add(Option(f"mode{number}", "mode", value=number, text=text), effect)
            yield from (yield from ask.one(always=True)).run(ctx)

    def describe(self, words: Words) -> str:
        return "either " + conjoined([clause(effect, words) for effect in self.effects], "or")


class MakesMoves(Effect, frozen=True):
    """One whose moves can be made together with others."""

    def proposed(self, ctx: Context) -> list[Move]:
        raise NotImplementedError

    def after_moves(self, ctx: Context) -> None:
        pass


class Offer(Effect, frozen=True):
    """One whose choice can be made well before its action."""

    @property
    def on_its_own(self) -> Effect | None:
        """The action, if nothing else depends on the choice."""
        raise NotImplementedError

    def is_taken(self, ctx: Context) -> Play[bool]:
        raise NotImplementedError


def _each_of(ctx: Context, seats: Sequence[int]) -> Iterator[int]:
    for seat in seats:
        ctx.values[EACH] = (seat,)
        yield seat
    ctx.values.pop(EACH, None)


class ForEachPlayer(Effect, frozen=True):
    """608.2e: the players choose in turn, and then it happens for all at once. Each is bound as `EACH_ONE`."""

    who: Selector
    effect: Effect

    def merged(self) -> Sequence[Effect]:
        action = self.effect.on_its_own if isinstance(self.effect, Offer) else None
        offers = [] if action is None else [self.effect]
        return [*offers, *(each for each in (self.effect, action) if isinstance(each, MakesMoves))]

    def run(self, ctx: Context) -> Play[None]:
        effect, seats = self.effect, ctx.players(self.who)
        if isinstance(effect, Offer) and (action := effect.on_its_own) is not None:
            willing = []
            for seat in _each_of(ctx, seats):
                if (yield from effect.is_taken(ctx)):
                    willing.append(seat)
            effect, seats = action, willing
        if isinstance(effect, MakesMoves):
            yield from move(ctx.game, [each for _ in _each_of(ctx, seats) for each in effect.proposed(ctx)])
        for _ in _each_of(ctx, seats):
            if isinstance(effect, MakesMoves):
                effect.after_moves(ctx)
            else:
                yield from effect.run(ctx)
        settle(ctx.game)

    def describe(self, words: Words) -> str:
        who, text = self.who.describe(words), clause(self.effect, words)
        return who + text.removeprefix("that player") if text.startswith("that player ") else f"for {who}, {text}"
