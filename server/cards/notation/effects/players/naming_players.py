"""608.2d: choosing players without targeting them, and sorting them into sides."""

from collections.abc import Sequence

from events import vocabulary as ev
from events.values import Option
from server.cards.notation.objects.references import EACH_PLAYER
from server.cards.notation.words.english import indefinite, listed
from server.rules.core.asking import Ask
from server.rules.core.context import Context
from server.rules.core.model.parts import Effect, Selector
from server.rules.core.model.words import Words
from server.rules.core.questions import Play, afresh


def announce_player(ctx: Context, chooser: int, seat: int) -> None:
    ctx.game.emit(ev.ChoiceMade(chooser, "player", ctx.game.state.players[seat].name, ctx.game.cause))


class NamePlayer(Effect, frozen=True):
    """Binds one of `among` as `name`, or nobody if there is none."""

    name: str
    among: Selector = EACH_PLAYER
    at_random: bool = False

    def run(self, ctx: Context) -> Play[None]:
        def choose() -> Play[list[int]]:
            ask: Ask[int] = Ask(ctx.game, ctx.controller, "choose", ctx.source, self.describe(ctx.words()))
            for seat in ctx.players(self.among):
                ask.add_entity("choose", seat, seat)
            return ask.pick(1, 1)

        if self.at_random:
            ctx.values[self.name] = ctx.game.at_random(ctx.players(self.among))[:1]
        else:
            ctx.values[self.name] = tuple((yield from afresh(ctx.game, choose)))
        for seat in ctx.bound(self.name):
            announce_player(ctx, ctx.controller, seat)

    def describe(self, words: Words) -> str:
        who = self.among.describe(words)
        who = indefinite(who.removeprefix("each ")) if who.startswith("each ") else who
        return f"choose {who}{' at random' * self.at_random}"


def choose_among_words(ctx: Context, seat: int, choices: Sequence[str], about: str = "") -> Play[str]:
    """The choice is announced."""
    ask: Ask[str] = Ask(ctx.game, seat, "choose", ctx.source, f"choose {listed(choices, 'or')}{about}")
    for word in choices:
        ask.add(Option(word, "choose", value=word, text=word), word)
    word = yield from ask.one()
    if not ctx.game.has_left(seat):
        ctx.game.emit(ev.ChoiceMade(seat, "word", word + about, ctx.game.cause))
    return word


class PickSides(Effect, frozen=True):
    """Binds each of the `sides` to its players. They choose in turn order, unless it is chosen `by_you`."""

    who: Selector
    sides: tuple[str, ...]
    by_you: bool = False

    def run(self, ctx: Context) -> Play[None]:
        ctx.values.update(dict.fromkeys(self.sides, ()))
        for seat in ctx.players(self.who):
            about = f" for {ctx.game.state.players[seat].name}" * self.by_you
            side = yield from choose_among_words(ctx, ctx.controller if self.by_you else seat, self.sides, about)
            ctx.values[side] = (*ctx.bound(side), seat)

    def describe(self, words: Words) -> str:
        who, sides = self.who.describe(words), listed(self.sides, "or")
        return f"choose {sides} for {who}" if self.by_you else f"{who} chooses {sides}"
