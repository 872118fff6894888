"""707.10d: a copy of a spell or ability for each other thing that it could target."""

from collections.abc import Sequence
from itertools import product

from events.state import GameObject
from server.cards.notation.effects.stack import put_copies
from server.cards.notation.objects.groups import each_of
from server.cards.notation.objects.references import YOU
from server.cards.notation.words.english import told_to
from server.rules.core.asking import Ask
from server.rules.core.context import NO_CHOICES, Context
from server.rules.core.game import Game
from server.rules.core.model.parts import Effect, Selector
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.stack.resolving import on_stack
from server.rules.stack.targeting import Groups, legal_targets


def lone_target(spell: GameObject) -> int | None:
    """115.9c: what it targets, if that is one object or player, however often."""
    chosen = set(sum((spell.choices or NO_CHOICES).targets, ()))
    return chosen.pop() if len(chosen) == 1 else None


def _aimed_at(spell: GameObject, entity: int) -> Groups:
    return tuple((entity,) * len(group) for group in (spell.choices or NO_CHOICES).targets)


def could_target(game: Game, spell: GameObject, among: Sequence[int]) -> list[int]:
    """The others that would be legal for every use of the word "target"."""
    ability, its = on_stack(game, spell)
    if ability is None or (old := lone_target(spell)) is None:
        return []

    def is_legal(entity: int) -> bool:
        its.targets = dict(zip(ability.targets(its.choices.modes), _aimed_at(spell, entity), strict=False))
        return all(entity in legal_targets(its, target) for target, group in its.targets.items() if group)

    return [each for each in among if each != old and is_legal(each)]


def copy_at(ctx: Context, spell: GameObject, seat: int, entities: Sequence[int]) -> Play[None]:
    """A copy for each, of which the last resolves first."""
    aims = [_aimed_at(spell, each) for each in entities if ctx.game.is_there(each)]
    return put_copies(ctx, seat, spell, aims, retarget=False)


class CopyForEachTarget(Effect, frozen=True):
    subject: Selector
    among: Selector
    who: Selector = YOU

    def run(self, ctx: Context) -> Play[None]:
        for spell, seat in product(ctx.known(self.subject), ctx.players(self.who)):
            ask: Ask[int] = Ask(
                ctx.game, seat, "order_cards", ctx.source, "order the copies by target, the first to resolve first"
            )
            for each in could_target(ctx.game, spell, self.among.select(ctx)):
                ask.add_entity("choose", each, each)
            yield from copy_at(ctx, spell, seat, (yield from ask.pick(len(ask), len(ask), ordered=True))[::-1])

    def describe(self, words: Words) -> str:
        copies = f"{told_to(self.who, 'copy', words)} {self.subject.describe(words)}"
        return (
            f"{copies} for {each_of(self.among, words)} that it could target instead, each copy with one of those"
            " as its target"
        )
