"""608.2f: "for each X, ACTION", where the action is about each X or is only repeated."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import ClassVar

from server.cards.notation.effects.binding import Keeping
from server.cards.notation.effects.damage import DealDamage
from server.cards.notation.effects.optional import May, Unless
from server.cards.notation.effects.sequencing import MakesMoves, clause
from server.cards.notation.objects.groups import Each, each_of
from server.cards.notation.objects.references import MOVED, Remembered
from server.cards.notation.words.counting import for_each, unit
from server.cards.notation.words.english import repeatedly
from server.rules.actions.counters import put_counters
from server.rules.actions.damage import deal_damage
from server.rules.actions.zone_changes import move
from server.rules.core.ceilings import MOST_PROPOSED
from server.rules.core.context import Context
from server.rules.core.model.parts import Effect, Number, Selector, Target
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.core.simultaneous import turn_place
from server.rules.effects.triggers import settle


class Repeat(Effect, frozen=True):
    """The number is fixed before the first time."""

    count: Number
    effect: Effect

    def run(self, ctx: Context) -> Play[None]:
        for _ in range(min(ctx.count(self.count), MOST_PROPOSED)):
            yield from self.effect.run(ctx)
            settle(ctx.game)

    def describe(self, words: Words) -> str:
        how_often = for_each(self.count, words) if unit(self.count) == 1 else ""
        return f"{(how_often or repeatedly(self.count, words)).strip()}, {clause(self.effect, words)}"


def action_of(effect: Effect) -> Effect:
    """What is left once a player has chosen whether it happens."""
    if isinstance(effect, Unless):
        return action_of(effect.effect)
    if isinstance(effect, May) and effect.on_its_own is not None:
        return action_of(effect.effect)
    return action_of(effect.effect) if isinstance(effect, Keeping) else effect


class ForEach(Effect, frozen=True):
    """Each of the objects or players is bound in turn as `one`. All choose first, and then it happens at once.

    An effect that takes them `together` is run once, with `one` standing for all.
    """

    among: Selector
    one: Remembered
    effect: Effect
    together: bool = False

    def merged(self) -> Sequence[Effect]:
        action = action_of(self.effect)
        gates = [each for each in self.effect.walk() if isinstance(each, Effect) and action in each.walk()]
        return gates if isinstance(action, MakesMoves | DealDamage) else gates[:-1]

    def run(self, ctx: Context) -> Play[None]:
        game, action, going = ctx.game, action_of(self.effect), []
        objects = sorted(ctx.known(self.among), key=lambda each: turn_place(game, each.controller))
        for each in self._each(ctx, [*ctx.players(self.among), *(each.id for each in objects)]):
            if (yield from self._goes_ahead(ctx, self.effect)):
                going.append(each)
        if self.together:
            ctx.values[self.one.name] = tuple(going)
            yield from action.run(ctx)
        elif isinstance(action, DealDamage):
            yield from deal_damage(game, [each for _ in self._each(ctx, going) for each in action.proposals(ctx)])
        elif isinstance(action, MakesMoves):
            proposed = (each for _ in self._each(ctx, going) for each in action.proposed(ctx))
            MOVED.bind(ctx, (yield from move(game, list(islice(proposed, MOST_PROPOSED * game.state.seats)))))
            for _ in self._each(ctx, going):
                action.after_moves(ctx)
        else:
            for _ in self._each(ctx, going):
                yield from action.run(ctx)
                settle(game)

    def _each(self, ctx: Context, entities: Sequence[int]) -> Iterator[int]:
        for each in entities:
            ctx.values[self.one.name] = (each,)
            yield each

    def _goes_ahead(self, ctx: Context, effect: Effect) -> Play[bool]:
        if effect is action_of(effect):
            return True
        assert isinstance(effect, Unless | May | Keeping)
        if isinstance(effect, Unless) and (yield from effect.is_paid(ctx, self._about(ctx))):
            return False
        if isinstance(effect, May) and not (yield from effect.is_taken(ctx)):
            return False
        return (yield from self._goes_ahead(ctx, effect.effect))

    def _about(self, ctx: Context) -> str:
        return "".join(f" for {each.traits.name}" for each in ctx.known(self.one) if ctx.game.is_public(each.id))

    def describe(self, words: Words) -> str:
        among = f"each {self.among.phrase(words)}" if isinstance(self.among, Each) else each_of(self.among, words)
        return f"for {among}, {clause(self.effect, words)}"


class SeatFromYou(Selector, frozen=True):
    """The player who sits so many places after you, if there is one."""

    sight: ClassVar[Sight] = Sight.STATE
    places: int

    def select(self, ctx: Context) -> Sequence[int]:
        seats = ctx.game.state.seats
        return ((ctx.controller + self.places) % seats,) if self.places < seats else ()

    def describe(self, words: Words) -> str:
        return "that player"


class OneForEachPlayer(Selector, frozen=True):
    """A target for each seat that a game may have, of which the empty ones have no candidates."""

    targets: tuple[Target, ...]
    noun: str

    def select(self, ctx: Context) -> Sequence[int]:
        return [each for target in self.targets for each in target.select(ctx)]

    @property
    def plural(self) -> bool:
        return True

    def describe(self, words: Words) -> str:
        if self in words.mentioned:
            return "them"
        words.mentioned.add(self)
        return f"{self.targets[0].describe(words)} (for each {self.noun})"


class OneMoreOfEachKind(Effect, frozen=True):
    subject: Selector

    def run(self, ctx: Context) -> Play[None]:
        players = [(seat, ctx.game.state.players[seat].counters) for seat in ctx.players(self.subject)]
        for bearer, counters in (*players, *((each.id, each.counters) for each in ctx.permanents(self.subject))):
            for counter in tuple(counters):
                yield from put_counters(ctx, bearer, counter, 1)

    def describe(self, words: Words) -> str:
        return f"give {self.subject.describe(words)} one more counter of each kind that is there"
