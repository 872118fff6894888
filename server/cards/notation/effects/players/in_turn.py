"""101.4, 608.2e: several players follow the same instructions, one action at a time.

For each action they make their choices in turn order, and then it happens for all of them at once.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Final

from events.state import GameObject
from server.cards.notation.effects.binding import Keeping, Picking
from server.cards.notation.effects.choices.search import Find
from server.cards.notation.effects.hand import Discard, DiscardThese
from server.cards.notation.effects.moves import Destroy, Put
from server.cards.notation.effects.optional import IN_TURN, May
from server.cards.notation.effects.sacrificing import Sacrifice, SacrificeIt
from server.cards.notation.effects.sequencing import If, MakesMoves, Steps, clause
from server.cards.notation.objects.references import MOVED, SACRIFICED, Remembered
from server.cards.notation.replacements.discarding_to_library import as_a_cost, finish_discards, offer_the_library
from server.cards.notation.words.counting import Counting
from server.rules.actions.zone_changes import move
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.model.abilities import Ability
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Amount, Condition, Effect, Selector
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move
from server.rules.core.questions import Play
from server.rules.effects.triggers import settle

ONE_OF_THEM: Final = Remembered(IN_TURN, "that player")
_DID: Final = "did"
# What the last action moved for all of them.
_ALL_MOVED: Final = "all moved"
_MOVING: Final = (Put, MakesMoves, Discard, DiscardThese, Sacrifice, SacrificeIt)


class Theirs(Remembered, frozen=True):
    """What `ONE_OF_THEM` had under a name, whether in the same `InTurn` or in an earlier one."""

    def select(self, ctx: Context) -> Sequence[int]:
        own = f"{self.name} of {ctx.bound(ONE_OF_THEM.name)}"
        return ctx.bound(own if own in ctx.values else self.name)


class TookTheOffer(Condition, frozen=True):
    """Whether `ONE_OF_THEM` said yes to the "may" of an earlier `InTurn`."""

    def holds(self, ctx: Context) -> bool:
        return set(ONE_OF_THEM.select(ctx)) <= set(ctx.bound(_DID))

    def describe(self, words: Words) -> str:
        return "that player did"

    def denial(self, words: Words) -> str:
        return "that player didn't"


class ThoseWho(Selector, frozen=True):
    """The players for whom, as `ONE_OF_THEM`, the condition holds."""

    among: Selector
    condition: Condition

    def select(self, ctx: Context) -> Sequence[int]:
        return [seat for seat in ctx.players(self.among) if self.condition.holds(as_one_of_them(ctx, seat))]

    def describe(self, words: Words) -> str:
        who, claim = self.among.describe(words), self.condition.describe(words).removesuffix(" for that player")
        return (
            f"{who} who {claim.removeprefix('that player ')}"
            if claim.startswith("that player ")
            else f"{who} for whom {claim}"
        )


def as_one_of_them(ctx: Context, seat: int) -> Context:
    theirs = ctx.with_values(ctx.values | {ONE_OF_THEM.name: (seat,)})
    theirs.choices, theirs.targets, theirs.itself = ctx.choices, ctx.targets, ctx.itself
    return theirs


class InTurn(Effect, frozen=True):
    """`effect` is about `ONE_OF_THEM`. Afterwards each name that it binds stands for what it did for them all."""

    who: Selector
    effect: Effect

    def merged(self) -> Sequence[Effect]:
        return [
            each for each in self.effect.walk(stop_at=Ability) if isinstance(each, Effect) and _is_taken_apart(each)
        ]

    def run(self, ctx: Context) -> Play[None]:
        if isinstance(self.effect, May):
            ctx.values.pop(_DID, None)
        players = [as_one_of_them(ctx, seat) for seat in ctx.players(self.who)]
        yield from _Lockstep(ctx.game).run(self.effect, players)
        before = dict(ctx.values)
        for name in dict.fromkeys(name for each in players for name in each.values if name != ONE_OF_THEM.name):
            changed = [
                each.values[name]
                for each in players
                if name in each.values and each.values[name] is not before.get(name)
            ]
            if changed and isinstance(changed[0], tuple):
                ctx.values[name] = tuple(
                    dict.fromkeys(one for each in changed if isinstance(each, tuple) for one in each)
                )
                ctx.values |= {f"{name} of {each.bound(ONE_OF_THEM.name)}": each.bound(name) for each in players}
            elif changed and isinstance(was := before.get(name, 0), int):
                ctx.values[name] = was + sum(value - was for value in changed if isinstance(value, int))

    def describe(self, words: Words) -> str:
        who, text = self.who.describe(words), clause(self.effect, words)
        if who.startswith("each ") and text.startswith("that player "):
            return who + text.removeprefix("that player")
        return f"for {who if who.startswith('each ') else f'each of {who}'}, {text}"


def _is_taken_apart(effect: Effect) -> bool:
    return type(effect) is May or isinstance(effect, (Steps, If, Keeping, Picking, *_MOVING))


def can_be_in_turn(effect: Effect) -> bool:
    """What the players would do one after another must move nothing, and cost nothing."""
    if _is_taken_apart(effect):
        return all(can_be_in_turn(each) for each in effect.children() if isinstance(each, Effect))
    return not any(isinstance(each, (Picking, Destroy, Cost, *_MOVING)) for each in effect.walk(stop_at=Ability))


class _Lockstep:
    """Each player has a context of their own."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._went_ahead: dict[tuple[Effect, Context], bool] = {}
        self._chosen: dict[Context, list[GameObject]] = {}

    def run(self, effect: Effect | None, players: Sequence[Context]) -> Play[None]:
        if effect is not None and players:
            for ctx in players:
                yield from self._choose(effect, ctx)
            yield from self._act(effect, players)
            settle(self._game)

    def _choose(self, effect: Effect, ctx: Context) -> Play[None]:
        """Makes one player's choices for the first action."""
        match effect:
            case Steps():
                yield from self._choose(effect.effects[0], ctx)
            case Keeping():
                ctx.values.pop(MOVED.name, None)
                yield from self._choose(effect.effect, ctx)
            case Picking():
                yield from effect.pick(ctx)
                yield from self._choose(effect.effect, ctx)
            case If():
                holds = self._went_ahead[effect, ctx] = effect.condition.holds(ctx)
                if (branch := effect.then if holds else effect.otherwise) is not None:
                    yield from self._choose(branch, ctx)
            case May():
                taken = self._went_ahead[effect, ctx] = yield from effect.is_taken(ctx)
                ctx.values[_DID] = tuple(ctx.players(ONE_OF_THEM)) * taken
                if taken:
                    yield from self._choose(effect.effect, ctx)
            case Discard() | Sacrifice():
                for seat in ctx.players(effect.who):
                    self._chosen[ctx] = yield from effect.choose(ctx, seat)
            case Find():
                yield from effect.run(ctx)

    def _act(self, effect: Effect, players: Sequence[Context]) -> Play[None]:
        ahead = [ctx for ctx in players if self._went_ahead.get((effect, ctx))]
        behind = [ctx for ctx in players if ctx not in ahead]
        match effect:
            case Steps():
                yield from self._act(effect.effects[0], players)
                for part in effect.effects[1:]:
                    settle(self._game)
                    yield from self.run(part, players)
            case Keeping():
                yield from self._act(effect.effect, players)
                for ctx in players:
                    ctx.values[effect.name] = ctx.bound(MOVED.name)
            case Picking():
                yield from self._act(effect.effect, players)
            case If():
                yield from self._act(effect.then, ahead)
                if effect.otherwise is not None:
                    yield from self._act(effect.otherwise, behind)
            case May():
                # One who agreed may have left while the others were asked.
                for ctx in [ctx for ctx in ahead if not ctx.players(ONE_OF_THEM)]:
                    ctx.values[_DID] = ()
                    ahead.remove(ctx)
                with as_a_cost(ahead, is_one=effect.is_a_cost):
                    yield from self._act(effect.effect, ahead)
                settle(self._game)
                yield from self.run(effect.then, ahead)
                yield from self.run(effect.otherwise, behind)
            case _ if isinstance(effect, _MOVING):
                yield from self._move(effect, players)
            case _ if not isinstance(effect, Find):
                for ctx in players:
                    yield from effect.run(ctx)

    def _move(self, effect: Effect, players: Sequence[Context]) -> Play[None]:
        arrived: dict[Context, list[GameObject]] = {ctx: [] for ctx in players}
        moves: list[Move] = []
        discards: dict[Context, list[Move]] = {}
        for ctx in players:
            theirs = self._moves(effect, ctx)
            if isinstance(effect, Discard | DiscardThese):
                discards[ctx] = theirs
                yield from offer_the_library(ctx, theirs)
            for each in theirs:
                each.afterwards.append(arrived[ctx].append)
                moves.append(each)
        everything = yield from move(self._game, moves)
        for ctx in players:
            ctx.values[_ALL_MOVED] = tuple(each.id for each in everything)
            MOVED.bind(ctx, arrived[ctx])
            if isinstance(effect, Put):
                effect.note(ctx, arrived[ctx])
            elif isinstance(effect, MakesMoves):
                effect.after_moves(ctx)
            elif ctx in discards:
                ctx.values[MOVED.name] = yield from finish_discards(ctx, discards[ctx], arrived[ctx])

    def _moves(self, effect: Effect, ctx: Context) -> list[Move]:
        if isinstance(effect, Put):
            return effect.moves(ctx)
        if isinstance(effect, MakesMoves):
            return effect.proposed(ctx)
        if isinstance(effect, Discard | DiscardThese):
            cards = effect.held(ctx) if isinstance(effect, DiscardThese) else self._chosen.pop(ctx, [])
            return [Move(card, "graveyard", "discard") for card in cards]
        chosen = effect.theirs(ctx) if isinstance(effect, SacrificeIt) else self._chosen.pop(ctx, [])
        # 701.21a: a player may have left since, and so changed who controls what was chosen.
        chosen = [each for each in chosen if each.controller in ONE_OF_THEM.select(ctx)]
        SACRIFICED.bind(ctx, chosen)
        return [Move(each, "graveyard", "sacrifice") for each in chosen]


class OpponentsOf(Selector, frozen=True):
    player: Selector

    def select(self, ctx: Context) -> Sequence[int]:
        return [seat for seat in ctx.game.apnap() if seat not in self.player.select(ctx)]

    def describe(self, words: Words) -> str:
        return f"each player other than {self.player.describe(words)}"


class MostDiscarded(Amount, frozen=True):
    """By any one player, in the action before."""

    def value(self, ctx: Context) -> int:
        state = ctx.game.state
        owners = (state.find(card) for card in ctx.bound(_ALL_MOVED))
        return max(Counter(card.owner for card in owners if card is not None).values(), default=0)

    def describe(self, words: Words) -> str:
        return "the greatest number of cards a player discarded this way"


class Takers(Counting, frozen=True):
    """How many said yes to the "may" of the last `InTurn`."""

    def value(self, ctx: Context) -> int:
        return len(ctx.bound(_DID))

    def things(self, words: Words, plural: bool) -> str:
        return f"player{'s' * plural} who did"
