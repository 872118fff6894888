"""705, 706: coins and dice whose results count in odd ways, and a guessing game."""

from collections.abc import Iterator, Sequence
from typing import Final

from events import vocabulary as ev
from events.state import GameObject
from events.values import Bindings
from events.vocabulary import Event
from server.cards.keywords.coins_and_dice import RESULT, FlipCoins, FlipWas, RollsDie
from server.cards.keywords.counter_actions import Monstrosity
from server.cards.keywords.predefined_tokens import TREASURE
from server.cards.notation.building import activated, spell, static, token, when
from server.cards.notation.costs.costs import TAP, cost
from server.cards.notation.effects.binding import Later
from server.cards.notation.effects.choices.numbers import THE_NUMBER, PickNumber, ask_number
from server.cards.notation.effects.counters import PLUS_ONE, AddCounters
from server.cards.notation.effects.damage import DealDamage
from server.cards.notation.effects.exile import ExiledWithThis
from server.cards.notation.effects.hand import DrawCards
from server.cards.notation.effects.moves import Put, exile, to_hand
from server.cards.notation.effects.piles import TopCards
from server.cards.notation.effects.players.winning import WinsGame
from server.cards.notation.effects.sacrificing import SacrificeIt
from server.cards.notation.effects.sequencing import If, clause, steps
from server.cards.notation.effects.tapping import Untap
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import CREATURE, LAND, YOURS, Subtype
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.references import EACH_PLAYER, MOVED, OPPONENTS, SELF, YOU, Together
from server.cards.notation.objects.targets import target, target_opponent
from server.cards.notation.replacements.entering import Manner
from server.cards.notation.statics.modifications import grant
from server.cards.notation.triggers.steps import BeginningOfNext
from server.cards.notation.triggers.zone_changes import Enters
from server.cards.notation.values.amounts import Count, Tally, X, times
from server.cards.notation.values.conditions import Compares
from server.cards.notation.values.whereabouts import StillThere
from server.cards.notation.words.english import counted
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
from server.rules.actions.dice import MOST_AT_ONCE, flip_coin, roll_dice
from server.rules.core.asking import ask_may
from server.rules.core.context import Context
from server.rules.core.model.costs import CostPart
from server.rules.core.model.parts import Effect, Number, Selector
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move
from server.rules.core.questions import Play
from server.rules.effects.replacement import AsThisEnters

_ODD, _EVEN, _SIXES, _TOTAL = map(Tally, ("odd results", "even results", "sixes", "total of the dice"))


class _RollD6(Effect, frozen=True):
    count: Number

    def apply(self, ctx: Context) -> None:
        if count := ctx.count(self.count):
            for result in roll_dice(ctx.game, ctx.controller, 6, count):
                (_ODD if result % 2 else _EVEN).add(ctx, 1)
                _SIXES.add(ctx, result == 6)
                _TOTAL.add(ctx, result)

    def describe(self, words: Words) -> str:
        return f"roll {counted(self.count, 'd6', words, 'd6')}"


_CLOWN: Final = token("W", "Artifact Creature — Clown Robot", "1/1")
one_off(
    "Clown Car",
    "744de766f8b8",
    when(
        Enters(),
        _RollD6(X),
        told("create a 1/1 white Clown Robot artifact creature token for each odd result", CreateTokens(_CLOWN, _ODD)),
        told("put a +1/+1 counter on ~ for each even one", AddCounters(SELF, PLUS_ONE, _EVEN)),
    ),
)
one_off(
    "Luck Bobblehead",
    "6f51ebd220be",
    activated(
        cost("{1}", TAP),
        _RollD6(Count(Each(Subtype("Bobblehead") & YOURS))),
        told(
            "each even result makes a tapped Treasure token. With exactly seven sixes, you win the game",
            CreateTokens(TREASURE, _EVEN, tapped=True),
            If(Compares(_SIXES, Limit("==", 7)), WinsGame()),
        ),
    ),
)


class _EntersByTheDice(AsThisEnters, frozen=True):
    dice: _RollD6

    def amend(self, ctx: Context, proposal: Move) -> None:
        self.dice.apply(ctx)
        Manner(counter=PLUS_ONE, count=_TOTAL).impose(ctx, proposal)

    def describe(self, words: Words) -> str:
        return f"As {words.itself} enters, roll X d6. It gets their total in +1/+1 counters."


one_off("Neverwinter Hydra", "c000eb064dcc", _EntersByTheDice(_RollD6(X)))


class _RollToPay(CostPart, frozen=True):
    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        ctx.values[RESULT.phrase] = sum(roll_dice(ctx.game, ctx.controller, 8, 1))
        yield from ()

    def describe(self, words: Words) -> str:
        return "roll a d8"


one_off(
    "Clay Golem",
    "58ec91a44678",
    activated(cost("{6}", _RollToPay()), told("monstrosity X, where X is the result", Monstrosity(RESULT))),
)


class _RollsTheHighest(RollsDie, frozen=True):
    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.DieRolled)
        return super().occurrences(ctx, event) if event.result == event.sides else iter(())

    def describe(self, words: Words) -> str:
        return "whenever a die that you roll shows its highest number"


one_off("Netherese Puzzle-Ward", "6aa6652182ac", when(_RollsTheHighest(), DrawCards(1)))

_STREAK: Final = Tally("flips won")


class _FlipForAStreak(Effect, frozen=True):
    """A lost flip leaves no streak. With no `count`, the player says when to stop."""

    count: Number | None = None

    def run(self, ctx: Context) -> Play[None]:
        for _ in range(MOST_AT_ONCE if self.count is None else ctx.count(self.count)):
            if not (yield from flip_coin(ctx, ctx.controller, called=True)):
                ctx.values[_STREAK.name] = 0
                return
            _STREAK.add(ctx, 1)
            if self.count is None and not (yield from ask_may(ctx.game, ctx.controller, ctx.source, "flip again")):
                return

    def describe(self, words: Words) -> str:
        return (
            f"flip {'as many coins as you like' if self.count is None else 'that many coins'}, one at a"
            " time. If you lose a flip, stop, and nothing more happens"
        )


def _with_wins(wins: int, *effects: Effect) -> If:
    return If(Compares(_STREAK, Limit(">=", wins)), steps(*effects))


one_off(
    "Fiery Gambit",
    "22fa10cd4e94",
    spell(
        _FlipForAStreak(),
        told("with one win, ~ deals 3 damage to target creature", _with_wins(1, DealDamage(3, target(CREATURE)))),
        told("with two, it also deals 6 to each opponent", _with_wins(2, DealDamage(6, OPPONENTS))),
        told(
            "with three, you also draw nine cards and untap your lands",
            _with_wins(3, DrawCards(9), Untap(Each(LAND & YOURS))),
        ),
    ),
)
one_off(
    "Squee's Revenge",
    "88e9c1a85af9",
    spell(
        PickNumber(0, MOST_AT_ONCE),
        _FlipForAStreak(THE_NUMBER),
        told("draw two cards for each flip", DrawCards(times(2, _STREAK))),
    ),
)

_flicker = steps(exile(SELF), Later((), when(BeginningOfNext("end", EACH_PLAYER), Put(MOVED, "battlefield"))))
_gamble = told(
    "flip a coin. If you win, exile it until the next end step, when it returns. If you lose, sacrifice it",
    FlipCoins(),
    If(FlipWas("won"), _flicker, SacrificeIt(SELF)),
)
_frenzy = If(StillThere(SELF, "battlefield"), _gamble)
one_off("Frenetic Sliver", "406ea75348d8", static(Each(Subtype("Sliver")), grant(activated("{0}", _frenzy))))


class _Guess(Effect, frozen=True):
    rival: Selector
    matched: Effect
    missed: Effect

    def run(self, ctx: Context) -> Play[None]:
        game, numbers = ctx.game, {}
        for seat in ctx.players(Together((YOU, self.rival))):
            numbers[seat] = yield from ask_number(ctx, seat, range(1, 4), "secretly choose a number")
        told_by = [seat for seat in numbers if not game.has_left(seat)]
        for seat in told_by:
            game.emit(ev.ChoiceMade(seat, "number", str(numbers[seat]), game.cause))
        yield from (self.matched if len(told_by) == 2 and len(set(numbers.values())) == 1 else self.missed).run(ctx)

    def describe(self, words: Words) -> str:
        guess = f"you and {self.rival.describe(words)} each pick 1, 2, or 3 in secret"
        return f"{guess}. If they are the same, {clause(self.matched, words)}. If not, {clause(self.missed, words)}"


one_off(
    "Expert-Level Safe",
    "3f69944ae54f",
    activated(
        cost("{1}", TAP),
        _Guess(
            target_opponent(),
            steps(SacrificeIt(SELF), to_hand(ExiledWithThis())),
            Put(TopCards(YOU), "exile", face_down=True),
        ),
    ),
)


class _RollThePlanarDie(Effect, frozen=True):
    """901.3: only a game of Planechase has one."""

    def apply(self, ctx: Context) -> None:
        return

    def describe(self, words: Words) -> str:
        return "roll the planar die, which does nothing outside Planechase"


one_off("Fractured Powerstone", "088f0096bfa0", activated(TAP, _RollThePlanarDie(), as_sorcery=True))
