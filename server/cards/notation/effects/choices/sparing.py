"""101.4: choosing the permanents that an effect then leaves alone."""

from collections.abc import Sequence

from events import vocabulary as ev
from events.state import GameObject
from server.cards.notation.effects.binding import Picked
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.joint_limits import TotalAtMost
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.qualities import Besides
from server.cards.notation.objects.references import Remembered, You
from server.rules.core.context import Context
from server.rules.core.model.parts import Effect, Selector
from server.rules.core.model.words import Words
from server.rules.core.questions import Play


def announce_objects(ctx: Context, seat: int, chosen: Sequence[GameObject]) -> None:
    """101.4b: those who choose later know of it. The objects must be public."""
    if chosen and not ctx.game.has_left(seat):
        ctx.game.emit(ev.ChoiceMade(seat, "objects", "; ".join(each.traits.name for each in chosen), ctx.game.cause))


class PickForEachPlayer(Effect, frozen=True):
    """The choice is made in the open once for each of `who`, who is `EACH_ONE`. Then `picked` selects them all."""

    who: Selector
    picked: Picked
    verb: str = "keep"

    def run(self, ctx: Context) -> Play[None]:
        everything: list[GameObject] = []
        for _ in ctx.each_player(self.who):
            everything += (chosen := (yield from self.picked.choose(ctx, self.verb)))
            for chooser in ctx.players(self.picked.who):
                announce_objects(ctx, chooser, chosen)
        ctx.values[self.picked.name] = tuple(each.id for each in everything)

    def describe(self, words: Words) -> str:
        choice = f"choose {self.picked.describe(words)}"
        return choice if isinstance(self.who, You) else f"for {self.who.describe(words)}, {choice}"


class WithinTotal(TotalAtMost, frozen=True):
    """Only the whole choice must fit, since a negative number makes room for a large one."""

    def allows(self, ctx: Context, chosen: Sequence[GameObject]) -> bool:
        return True

    def completes(self, ctx: Context, chosen: Sequence[GameObject], among: Sequence[GameObject]) -> bool:
        return super().allows(ctx, chosen)

    def suggest(self, ctx: Context, among: Sequence[GameObject], most: int) -> list[GameObject]:
        return TotalAtMost(self.measure, self.most).suggest(ctx, among, most)


def all_but(filter: Filter, picked: Picked) -> Each:
    return Each(filter & Besides(Remembered(picked.name, "those chosen")))
