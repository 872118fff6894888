"""101.4, 103.1: the players on either side, and choices that go round the table from a given player."""

from collections.abc import Sequence
from typing import ClassVar, Literal

from events import vocabulary as ev
from events.state import GameObject
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.references import EACH_PLAYER, MOVED
from server.cards.notation.words.english import indefinite
from server.rules.core.asking import pick_objects
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.model.parts import Effect, Selector
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words
from server.rules.core.questions import Play


def neighbor(game: Game, seat: int, side: str) -> int:
    """Turns go to the left, and those who have left the game are passed over."""
    others = [each for each in game.apnap(seat) if each != seat] or [seat]
    return others[0 if side == "left" else -1]


class Neighbor(Selector, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE
    side: Literal["left", "right"]

    def select(self, ctx: Context) -> Sequence[int]:
        return (neighbor(ctx.game, ctx.controller, self.side),)

    def describe(self, words: Words) -> str:
        return f"the player to your {self.side}"


class ChooseInTurn(Effect, frozen=True):
    """Each player chooses one of `among`, knowing the earlier choices. It binds all that were chosen as `MOVED`.

    You choose first, unless you choose `last`. With `different`, nothing is chosen twice.
    """

    among: Each
    who: Selector = EACH_PLAYER
    last: bool = False
    up_to: bool = False
    different: bool = False

    def run(self, ctx: Context) -> Play[None]:
        game = ctx.game
        chosen: list[GameObject] = []

        def among() -> list[GameObject]:
            return [each for each in ctx.objects(self.among) if not (self.different and each in chosen)]

        for seat in game.apnap((ctx.controller + self.last) % game.state.seats):
            if seat not in ctx.players(self.who):
                continue
            for each in (yield from pick_objects(game, seat, "choose", among, ctx.source, up_to=self.up_to)):
                game.emit(ev.ChoiceMade(seat, "card", each.traits.name, game.cause))
                chosen += [each] * (each not in chosen)
        MOVED.bind(ctx, chosen)

    def describe(self, words: Words) -> str:
        first, verb = (
            "the next opponent in turn order" if self.last else "you",
            "may choose" if self.up_to else "chooses",
        )
        thing = indefinite(self.among.phrase(words)) + " that hasn't been chosen" * self.different
        return f"starting with {first}, {self.who.describe(words)} {verb} {thing}"
