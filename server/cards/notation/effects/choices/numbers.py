"""107.1c: choosing a number as an effect resolves."""

from typing import Final

from events import vocabulary as ev
from events.values import Option
from server.cards.notation.values.amounts import Tally
from server.rules.core.asking import Ask
from server.rules.core.context import Context
from server.rules.core.model.parts import Effect
from server.rules.core.model.words import Words
from server.rules.core.questions import Play


class ChosenNumber(Tally, frozen=True):
    def describe(self, words: Words) -> str:
        return "the chosen number"


THE_NUMBER: Final = ChosenNumber("number chosen")


def ask_number(ctx: Context, seat: int, numbers: range, text: str) -> Play[int]:
    """Nobody else is told."""
    ask: Ask[int] = Ask(ctx.game, seat, "choose", ctx.source, text)
    for number in numbers:
        ask.add(Option(f"number{number}", "mode", value=number, text=str(number)), number)
    return ask.one()


class PickNumber(Effect, frozen=True):
    least: int
    most: int

    def run(self, ctx: Context) -> Play[None]:
        number = yield from ask_number(ctx, ctx.controller, range(self.least, self.most + 1), "choose a number")
        ctx.values[THE_NUMBER.name] = number
        ctx.game.emit(ev.ChoiceMade(ctx.controller, "number", str(number), ctx.game.cause))

    def describe(self, words: Words) -> str:
        return f"choose a number from {self.least} to {self.most}"
