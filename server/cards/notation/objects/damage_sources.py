"""609.7: descriptions of a source of damage."""

from collections.abc import Iterator, Sequence
from typing import Final

from events import vocabulary as ev
from events.state import GameObject
from events.values import Bindings, Option, Zone
from server.cards.notation.objects.filters import Kind
from server.cards.notation.objects.matching import Filter, Suffix
from server.cards.notation.objects.qualities import Among
from server.cards.notation.words.english import COLOR_NAMES
from server.rules.actions.designations import Designation
from server.rules.core.asking import Ask, pick_objects
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.effects.last_known import referred_to

ANY_SOURCE: Final = Kind(("card", "token", "copy", "emblem"), "source")
_CHOICE: Final = "chosen_source"


def _is_or_was(game: Game, source: GameObject, ids: Sequence[int]) -> bool:
    """400.7c: a permanent is the source that its spell was."""
    moves = game.state.memory.this_turn.moves
    return source.id in ids or (
        source.zone == "battlefield" and any((old, source.id, "resolve") in moves for old in ids)
    )


class TheSource(Among, frozen=True):
    def matches(self, ctx: Context, each: GameObject) -> bool:
        return _is_or_was(ctx.game, each, self.these.select(ctx))


class SourceIn(Filter, frozen=True):
    """109.2: "creatures" are those on the battlefield, and "spells" those on the stack."""

    filter: Filter
    zone: Zone

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return each.zone == self.zone and self.filter.matches(ctx, each)

    def describe(self, words: Words) -> str:
        return self.filter.phrase(words)

    def phrase(self, words: Words, *, plural: bool = False, head: str = "") -> str:
        return self.filter.phrase(words, plural=plural, head=head)

    def describe_several(self, words: Words) -> str:
        return self.phrase(words, plural=True)


class ToBeChosen(Filter, frozen=True):
    """A description that the effect's controller completes as the effect begins."""

    def choose(self, ctx: Context) -> Play[Bindings]:
        raise NotImplementedError


class ChosenSource(ToBeChosen, frozen=True):
    """609.7b: it must still fit when it would deal the damage."""

    filter: Filter

    def choose(self, ctx: Context) -> Play[Bindings]:
        game = ctx.game

        def among() -> list[GameObject]:
            known = (game.state.find(each) for each in dict.fromkeys(_choosable(game)) if game.is_public(each))
            return [each for each in known if each is not None and self.filter.matches(ctx, each)]

        chosen = yield from pick_objects(game, ctx.controller, "choose", among, ctx.source, "source of damage")
        return {_CHOICE: tuple(each.id for each in chosen)}

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return _is_or_was(ctx.game, each, ctx.bound(_CHOICE)) and self.filter.matches(ctx, each)

    def describe(self, words: Words) -> str:
        return f"{self.filter.phrase(words)} of your choice"


def _choosable(game: Game) -> Iterator[int]:
    """609.7a. What carries the abilities of the monarch or the initiative is no object of the rules (725.2)."""
    state = game.state
    carriers = {ctx.source.definition for _, ctx in game.standing(Designation)}
    for entity in (*referred_to(game), *state.battlefield, *state.command):
        if (each := state.find(entity)) is not None and each.definition not in carriers:
            yield entity


class OfAChosenColor(ToBeChosen, frozen=True):
    def choose(self, ctx: Context) -> Play[Bindings]:
        ask: Ask[str] = Ask(ctx.game, ctx.controller, "color", ctx.source, "prevention")
        for letter, name in COLOR_NAMES.items():
            ask.add(Option(name, "color", value=name), letter)
        color = yield from ask.one()
        ctx.game.emit(ev.ChoiceMade(ask.seat, "color", COLOR_NAMES[color], ctx.game.cause))
        return {_CHOICE: color}

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return str(ctx.values.get(_CHOICE)) in ctx.game.traits(each).colors

    def describe(self, words: Words) -> str:
        return "source of the color of your choice"

    def describe_several(self, words: Words) -> str:
        return "sources of the color of your choice"


class HurtByThis(Suffix, frozen=True):
    def matches(self, ctx: Context, each: GameObject) -> bool:
        damage = ctx.game.state.memory.this_turn.damage
        return any((source, target) == (ctx.source.id, each.id) for source, target, _ in damage)

    def describe(self, words: Words) -> str:
        return f"dealt damage by {words.itself} this turn"
