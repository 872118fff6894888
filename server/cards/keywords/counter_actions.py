"""701.34, 701.37, 701.39 and 701.46: proliferate, monstrosity, bolster and adapt, which add counters."""

from collections.abc import Iterable
from typing import ClassVar, Final

from events import vocabulary as ev
from events.state import GameObject
from events.values import Bindings, is_player
from events.vocabulary import Event
from server.cards.notation.effects.counters import PLUS_ONE, UNWELCOME
from server.cards.notation.objects.matching import Adjective
from server.cards.notation.words.english import figure
from server.rules.actions.counters import put_counters
from server.rules.actions.keyword_actions import note_action, propose_action
from server.rules.core.asking import Ask, pick_objects
from server.rules.core.context import Context
from server.rules.core.marks import Mark
from server.rules.core.model.parts import Amount, Effect, Number, Trigger
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words
from server.rules.core.questions import Play, afresh

_MONSTROUS: Final = Mark("monstrous", int)
_MONSTROUS_X: Final = Mark("monstrous with X", int)


class Proliferate(Effect, frozen=True):
    """701.34a."""

    def run(self, ctx: Context) -> Play[None]:
        game = ctx.game
        if not (yield from propose_action(game, ctx.controller, "proliferate")):
            return
        for holder in (yield from afresh(game, lambda: self._choose(ctx))):
            counters = (game.state.players[holder] if is_player(holder) else game.state.objects[holder]).counters
            for counter in tuple(counters):
                yield from put_counters(ctx, holder, counter, 1)
        note_action(game, ctx.controller, "proliferate")

    def _choose(self, ctx: Context) -> Play[list[int]]:
        game, seat = ctx.game, ctx.controller
        holders = [(each, each, game.state.players[each].counters) for each in game.apnap()]
        holders += [(each.id, each.controller, each.counters) for each in game.permanents()]
        ask: Ask[int] = Ask(game, seat, "choose", ctx.source, "choose what gets more counters")
        for holder, _, counters in holders:
            if counters:
                ask.add_entity("choose", holder, holder)
        useful = [each for each, side, has in holders if has and UNWELCOME.isdisjoint(has) == (side == seat)]
        return ask.pick(0, len(ask), useful)

    def describe(self, words: Words) -> str:
        return "proliferate"


class Bolster(Effect, frozen=True):
    """701.39a."""

    count: Number

    def run(self, ctx: Context) -> Play[None]:
        game = ctx.game

        def weakest() -> list[GameObject]:
            creatures = [each for each in game.permanents(ctx.controller) if "Creature" in game.traits(each).types]
            least = min((game.traits(each).toughness for each in creatures), default=0)
            return [each for each in creatures if game.traits(each).toughness == least]

        for each in (yield from pick_objects(game, ctx.controller, "bolster", weakest, ctx.source)):
            yield from put_counters(ctx, each.id, PLUS_ONE, ctx.count(self.count))

    def describe(self, words: Words) -> str:
        return f"bolster {figure(self.count, words)}"


class Adapt(Effect, frozen=True):
    """701.46a."""

    count: Number

    def run(self, ctx: Context) -> Play[None]:
        if ctx.game.exists(ctx.source) and PLUS_ONE not in ctx.source.counters:
            yield from put_counters(ctx, ctx.source.id, PLUS_ONE, ctx.count(self.count))

    def describe(self, words: Words) -> str:
        return f"adapt {figure(self.count, words)}"


class Monstrosity(Effect, frozen=True):
    """701.37a."""

    count: Number

    def run(self, ctx: Context) -> Play[None]:
        if ctx.game.exists(ctx.source) and not _MONSTROUS.is_on(ctx.source):
            yield from put_counters(ctx, ctx.source.id, PLUS_ONE, ctx.count(self.count))
            _MONSTROUS.set(ctx.game, ctx.source.id, 1)
            if any(isinstance(each, MonstrosityX) for each in ctx.game.face(ctx.source).walk()):
                _MONSTROUS_X.note(ctx.game, ctx.source.id, ctx.count(self.count))

    def describe(self, words: Words) -> str:
        return f"monstrosity {figure(self.count, words)}"


class Monstrous(Adjective, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return _MONSTROUS.is_on(each)

    def describe(self, words: Words) -> str:
        return "monstrous"


class BecomesMonstrous(Trigger, frozen=True):
    watches: ClassVar[tuple[type[Event], ...]] = (ev.MarkChanged,)

    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        assert isinstance(event, ev.MarkChanged)
        return [{}] if (event.target, event.mark) == (ctx.source.id, _MONSTROUS.name) else []

    def describe(self, words: Words) -> str:
        return f"when {words.itself} becomes monstrous"


class MonstrosityX(Amount, frozen=True):
    """701.37c: the X with which the source became monstrous."""

    def value(self, ctx: Context) -> int:
        return _MONSTROUS_X.get(ctx.source) or 0

    def describe(self, words: Words) -> str:
        return "X"
