"""118: costs that are paid with cards from a hand, a graveyard or a library."""

from collections.abc import Iterable, Sequence
from typing import ClassVar, Final

from events.state import GameObject
from events.values import Zone
from server.cards.notation.costs.costs import ExileCost, PickedCost, is_yours_in, payers_objects
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.references import Remembered
from server.cards.notation.values.costs_paid import DISCARDED, EXILED, SHOWN
from server.cards.notation.words.english import counted
from server.rules.actions.library import discard, reveal, top_cards
from server.rules.actions.zone_changes import move_all
from server.rules.core.context import Context
from server.rules.core.model.costs import Claim, CostPart
from server.rules.core.model.parts import ReadsGraveyardOrder
from server.rules.core.model.words import Words, spelled
from server.rules.core.questions import Play
from server.rules.effects.revealed import keep_revealed


class DiscardSelf(CostPart, frozen=True):
    buries: ClassVar[bool] = True
    spends_source: ClassVar[bool] = True

    def payable(self, ctx: Context) -> bool:
        return is_yours_in(ctx, "hand")

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        DISCARDED.bind(ctx, (yield from discard(ctx.game, [ctx.source], paid_for=ctx.source.id)))

    def describe(self, words: Words) -> str:
        return "discard this card"


class ExileSelf(CostPart, frozen=True):
    spends_source: ClassVar[bool] = True
    zone: Zone = "battlefield"

    def payable(self, ctx: Context) -> bool:
        return is_yours_in(ctx, self.zone)

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        THIS_IN_EXILE.bind(ctx, (yield from move_all(ctx.game, [ctx.source], "exile", "exile")))

    def describe(self, words: Words) -> str:
        return f"exile {words.itself}" if self.zone == "battlefield" else f"exile this card from your {self.zone}"


class DiscardCost(PickedCost, frozen=True):
    buries: ClassVar[bool] = True
    verb: ClassVar[str] = "discard"
    zone: ClassVar[Zone] = "hand"

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        DISCARDED.bind(ctx, (yield from discard(ctx.game, picked, paid_for=ctx.source.id)))

    def describe(self, words: Words) -> str:
        return super().describe(words).removesuffix(" from your hand")


class DiscardAtRandom(CostPart, frozen=True):
    count: int = 1

    def payable(self, ctx: Context) -> bool:
        return len(payers_objects(ctx, "hand")) >= self.count

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        game = ctx.game
        cards = game.in_zone(game.at_random(game.state.players[ctx.controller].hand)[: self.count])
        DISCARDED.bind(ctx, (yield from discard(game, cards, paid_for=ctx.source.id)))

    def describe(self, words: Words) -> str:
        return f"discard {counted(self.count, 'card', words)} at random"


class DiscardHandCost(CostPart, frozen=True):
    """An empty hand pays it too."""

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        yield from discard(ctx.game, ctx.game.hand(ctx.controller), paid_for=ctx.source.id)

    def describe(self, words: Words) -> str:
        return "discard your hand"


class ExileFromHand(ExileCost, frozen=True):
    zone: ClassVar[Zone] = "hand"


class RevealFromHand(PickedCost, frozen=True):
    verb: ClassVar[str] = "reveal"
    zone: ClassVar[Zone] = "hand"

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        SHOWN.bind(ctx, picked)
        reveal(ctx.game, picked)
        keep_revealed(ctx, picked)
        yield from ()


class RevealHandCost(CostPart, frozen=True):
    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        reveal(ctx.game, ctx.game.hand(ctx.controller))
        yield from ()

    def describe(self, words: Words) -> str:
        return "reveal your hand"


class ExileFromGraveyard(ExileCost, frozen=True):
    zone: ClassVar[Zone] = "graveyard"
    from_graveyard: ClassVar[bool] = True

    def will_take(self, ctx: Context, card: GameObject) -> bool:
        return self.filter.matches(ctx, card)


class ExileTopOfGraveyard(CostPart, ReadsGraveyardOrder, frozen=True):
    filter: Filter
    count: int = 1

    def _cards(self, ctx: Context) -> list[GameObject]:
        return [each for each in payers_objects(ctx, "graveyard") if self.filter.matches(ctx, each)][-self.count :]

    def payable(self, ctx: Context) -> bool:
        return len(self._cards(ctx)) == self.count

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        EXILED.bind(ctx, (yield from move_all(ctx.game, self._cards(ctx), "exile", "exile")))

    def describe(self, words: Words) -> str:
        number = f"{spelled(self.count)} " * (self.count > 1)
        return f"exile the top {number}{self.filter.phrase(words, plural=self.count > 1)} of your graveyard"


class MillCost(CostPart, frozen=True):
    """701.17b: it cannot be paid with too few cards."""

    count: int

    def payable(self, ctx: Context) -> bool:
        return len(ctx.game.state.players[ctx.controller].library) >= self.count

    def claims(self, ctx: Context) -> Iterable[Claim]:
        return [(("library", ctx.controller), self.count, ctx.game.state.players[ctx.controller].library_size)]

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        yield from move_all(ctx.game, top_cards(ctx.game, ctx.controller, self.count), "graveyard", "mill")

    def describe(self, words: Words) -> str:
        return f"mill {counted(self.count, 'card', words)}"


class ExileTopOfLibrary(MillCost, frozen=True):
    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        cards = top_cards(ctx.game, ctx.controller, self.count)
        EXILED.bind(ctx, (yield from move_all(ctx.game, cards, "exile", "exile")))

    def describe(self, words: Words) -> str:
        return f"exile the top {'card' if self.count == 1 else counted(self.count, 'card', words)} of your library"


DISCARD_THIS: Final = DiscardSelf()
THIS_IN_EXILE: Final = Remembered("this in exile", "this card")
