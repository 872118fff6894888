"""700.3: separating objects into two piles, and choosing one. All of them are public, or have been revealed."""

from collections.abc import Sequence
from functools import partial
from typing import Final

from events import vocabulary as ev
from events.state import GameObject
from events.values import Option
from server.cards.notation.effects.binding import Picked
from server.cards.notation.objects.groups import ANY_NUMBER, all_of
from server.cards.notation.objects.references import MOVED, OPPONENTS, YOU, Remembered
from server.cards.notation.words.english import possessive, told_to
from server.rules.core.asking import Ask, pick_objects
from server.rules.core.context import Context
from server.rules.core.model.parts import Effect, Selector
from server.rules.core.model.words import Words
from server.rules.core.questions import Play, afresh

_PURPOSES: Final = {"take": " to put into your hand", "exile": " to exile", "graveyard": " to put into the graveyard"}


def _named(pile: Sequence[GameObject]) -> str:
    return "; ".join(sorted(each.traits.name for each in pile)) or "nothing"


class Separate(Effect, frozen=True):
    """Binds them all as `MOVED`, and one of the piles as `first`."""

    subject: Selector
    first: str
    who: Selector = YOU

    def run(self, ctx: Context) -> Play[None]:
        game, among = ctx.game, partial(ctx.objects, self.subject)
        for seat in ctx.known_players(self.who)[:1]:
            pile = yield from pick_objects(game, seat, "pile", among, ctx.source, count=ANY_NUMBER, up_to=True)
            ctx.values[self.first] = tuple(each.id for each in pile)
            piles = f"the piles [{_named(pile)}] and [{_named([each for each in among() if each not in pile])}]"
            game.emit(ev.ChoiceMade(seat, "piles", piles, game.cause))
        MOVED.bind(ctx, among())

    def describe(self, words: Words) -> str:
        return f"{told_to(self.who, 'separate', words)} {all_of(self.subject, words)} into two piles"


class PickedPile(Picked, frozen=True, kw_only=True):
    """Those of `among` that are in the `first` pile, or else the others."""

    first: Remembered

    def choose(self, ctx: Context, verb: str) -> Play[list[GameObject]]:
        game, among, first = ctx.game, ctx.objects(self.among), self.first.select(ctx)
        piles = [each for each in among if each.id in first], [each for each in among if each.id not in first]
        for seat in ctx.known_players(self.who)[:1] if among else ():
            ask: Ask[int] = Ask(game, seat, "modes", ctx.source, f"a pile{_PURPOSES.get(verb, '')}")
            for number, pile in enumerate(piles, 1):
                ask.add(
                    Option(f"mode{number}", "mode", value=number, text=f"Pile {number}: {_named(pile)}"), number - 1
                )
            pile = piles[(yield from ask.one())]
            game.emit(ev.ChoiceMade(ask.seat, "pile", f"the pile [{_named(pile)}]", game.cause))
            return pile
        return []

    def describe(self, words: Words) -> str:
        if self in words.mentioned:
            return "that pile"
        words.mentioned.add(self)
        return f"the pile of {possessive(self.who, words)} choice"


class ChooseOpponent(Effect, frozen=True):
    """For "an opponent does ...", which targets nobody."""

    name: str

    def run(self, ctx: Context) -> Play[None]:
        game = ctx.game

        def choose() -> Play[list[int]]:
            ask: Ask[int] = Ask(game, ctx.controller, "choose", ctx.source, "choose an opponent")
            for seat in ctx.players(OPPONENTS):
                ask.add_entity("choose", seat, seat)
            return ask.pick(1, 1)

        ctx.values[self.name] = tuple((yield from afresh(game, choose)))
        for seat in ctx.bound(self.name) if game.state.seats > 2 else ():
            game.emit(ev.ChoiceMade(ctx.controller, "opponent", game.state.players[seat].name, game.cause))

    def describe(self, words: Words) -> str:
        return "choose an opponent"
