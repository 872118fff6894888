"""705, 706: flipping coins, rolling dice, and what goes by the results."""

from collections.abc import Iterator
from typing import ClassVar, Final, Literal

from events import vocabulary as ev
from events.values import Bindings, Option
from events.vocabulary import Event
from server.cards.notation.effects.sequencing import clause
from server.cards.notation.objects.references import YOU
from server.cards.notation.triggers.triggers import if_player, whenever_player
from server.cards.notation.words.counting import Counting
from server.cards.notation.words.english import counted, figure, told_to
from server.rules.actions.dice import MOST_AT_ONCE, ExtraCoin, ExtraDie, flip_coin, roll_dice
from server.rules.core.asking import Ask
from server.rules.core.context import Context
from server.rules.core.model.node import Node
from server.rules.core.model.parts import Amount, Condition, Effect, Number, Selector, Trigger
from server.rules.core.model.words import Words, sentence
from server.rules.core.questions import Play
from server.rules.effects.triggers import settle

Side = Literal["won", "lost", "heads", "tails"]
_HEADS: Final = "heads"
_TAILS: Final = "tails"


def _noted(ctx: Context, name: str) -> int:
    value = ctx.values.get(name)
    return value if isinstance(value, int) else 0


class FlipCoins(Effect, frozen=True):
    """With no `count`, until a flip is lost. Only flips that are `called` are won or lost (705.2)."""

    count: Number | None = 1
    who: Selector = YOU
    called: bool = True

    def possible(self, ctx: Context) -> bool | None:
        return True

    def run(self, ctx: Context) -> Play[None]:
        flips: list[bool] = []
        for seat in ctx.players(self.who):
            for _ in range(MOST_AT_ONCE if self.count is None else min(ctx.count(self.count), MOST_AT_ONCE)):
                flips.append((yield from flip_coin(ctx, seat, called=self.called)))
                if self.count is None and not flips[-1]:
                    break
        ctx.values.update({_HEADS: flips.count(True), _TAILS: flips.count(False)})

    def describe(self, words: Words) -> str:
        coins = "a coin until you lose a flip" if self.count is None else counted(self.count, "coin", words)
        return f"{told_to(self.who, 'flip', words)} {coins}"


class Flips(Counting, frozen=True):
    side: Side

    def value(self, ctx: Context) -> int:
        return _noted(ctx, _HEADS if self.side in ("won", "heads") else _TAILS)

    def things(self, words: Words, plural: bool) -> str:
        if self.side in ("won", "lost"):
            return f"flip{'s' * plural} you {self.side}"
        return f"coin{'s' * plural} that came up {self.side}"


class FlipWas(Condition, frozen=True):
    side: Side

    def holds(self, ctx: Context) -> bool:
        return Flips(self.side).value(ctx) > 0

    def describe(self, words: Words) -> str:
        return f"the flip was {self.side}" if self.side in ("won", "lost") else f"the coin came up {self.side}"


class EndsFlip(Trigger, frozen=True):
    watches: ClassVar[tuple[type[Event], ...]] = (ev.CoinFlipped,)
    who: Selector
    won: bool

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.CoinFlipped)
        if event.called and not event.ignored and event.heads == self.won:
            yield from if_player(ctx, self.who, event.seat)

    def describe(self, words: Words) -> str:
        return f"{whenever_player(self.who, 'win' if self.won else 'lose', words)} a coin flip"


class FlipsTwice(ExtraCoin, frozen=True):
    def describe(self, words: Words) -> str:
        return "For each coin that you would flip, flip two, and choose the one that counts."


class Result(Amount, frozen=True):
    phrase: str = "the result"

    def value(self, ctx: Context) -> int:
        return _noted(ctx, self.phrase)

    def describe(self, words: Words) -> str:
        return self.phrase


RESULT: Final = Result()
OTHER_RESULT: Final = Result("the other result")


class RollDice(Effect, frozen=True):
    """The result is the total, without the lowest dice that it is `ignoring`, `plus` a number.

    Where the player `chooses` one of two dice, the other is the `OTHER_RESULT`.
    """

    sides: int
    count: int = 1
    who: Selector = YOU
    plus: Number = 0
    ignoring: int = 0
    chooses: bool = False

    def possible(self, ctx: Context) -> bool | None:
        return True

    def run(self, ctx: Context) -> Play[None]:
        for seat in ctx.players(self.who):
            plus = ctx.number(self.plus)
            results = roll_dice(ctx.game, seat, self.sides, self.count, self.ignoring, plus)
            ctx.values[RESULT.phrase] = result = sum(results) + plus
            if self.chooses:
                ask: Ask[int] = Ask(ctx.game, seat, "modes", ctx.source, "a result")
                for each in results:
                    ask.add(Option(f"result{each}", "mode", value=each, text=str(each)), each)
                ctx.values[RESULT.phrase] = chosen = yield from ask.one()
                ctx.values[OTHER_RESULT.phrase] = result - chosen
            settle(ctx.game)

    def describe(self, words: Words) -> str:
        text = f"{told_to(self.who, 'roll', words)} {counted(self.count, f'd{self.sides}', words, f'd{self.sides}')}"
        text += " and ignore the lowest roll" * bool(self.ignoring) + " and choose one result" * self.chooses
        return text if self.plus == 0 else f"{text} and add {figure(self.plus, words)}"


class Row(Node, frozen=True):
    least: int
    most: int | None
    effect: Effect

    def describe(self, words: Words) -> str:
        span = "+" if self.most is None else f"–{self.most}" * (self.most != self.least)
        return f"on {self.least}{span}, {clause(self.effect, words)}"


class ResultsTable(Effect, frozen=True):
    """706.3a."""

    rows: tuple[Row, ...]

    def run(self, ctx: Context) -> Play[None]:
        result = RESULT.value(ctx)
        for row in self.rows:
            if row.least <= result and (row.most is None or result <= row.most):
                yield from row.effect.run(ctx)

    def describe(self, words: Words) -> str:
        return " ".join(sentence(row.describe(words)) for row in self.rows)


class RollsDie(Trigger, frozen=True):
    watches: ClassVar[tuple[type[Event], ...]] = (ev.DieRolled,)

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.DieRolled)
        return iter(()) if event.ignored else if_player(ctx, YOU, event.seat)

    def describe(self, words: Words) -> str:
        return "whenever you roll a die"


class RollsOneMore(ExtraDie, frozen=True):
    def describe(self, words: Words) -> str:
        return "Whenever you would roll dice, roll one more and ignore the lowest."
