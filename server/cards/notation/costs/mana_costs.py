"""118: mana whose amount is worked out, and the objects that can be paid in place of mana."""

from collections.abc import Sequence
from typing import ClassVar

from events.state import GameObject
from server.cards.notation.costs.costs import Measured, payers_objects
from server.cards.notation.objects.filters import ARTIFACT, CREATURE
from server.cards.notation.objects.groups import ANY_NUMBER
from server.cards.notation.objects.linked_groups import CONVOKED, Convoked
from server.cards.notation.objects.matching import Filter
from server.cards.notation.words.counting import for_each, unit
from server.cards.notation.words.english import figure
from server.rules.actions.tapping import tap
from server.rules.actions.zone_changes import move_all
from server.rules.core.context import Context
from server.rules.core.model.costs import Aid, Cost
from server.rules.core.model.parts import Number, Selector
from server.rules.core.model.words import Words
from server.rules.core.questions import Play


class GenericMana(Measured, frozen=True):
    """It is `written_as_x` where the text has {X} for it, and not a price for each of something."""

    takes_mana: ClassVar[bool] = True
    amount: Number
    written_as_x: bool = False

    def generic(self, ctx: Context) -> int:
        return ctx.count(self.amount)

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        """It is paid with the rest of the mana."""
        yield from ()

    def describe(self, words: Words) -> str:
        amount = figure(unit(self.amount), words)
        return f"pay mana equal to {amount}" if " " in amount else f"pay {{{amount}}}{for_each(self.amount, words)}"


class AnyAmount(Cost, frozen=True):
    """Its payer picks the amount as they would an X, though the text has none."""

    mana: str = "{X}"


class TapToPay(Aid, frozen=True):
    verb: ClassVar[str] = "tap"
    filter: Filter
    by_color: bool = False

    def bounds(self, ctx: Context) -> tuple[int, int]:
        return 0, ANY_NUMBER

    def candidates(self, ctx: Context) -> list[GameObject]:
        mine = payers_objects(ctx, "battlefield")
        return [each for each in mine if not each.tapped and self.filter.matches(ctx, each)]

    def colors(self, ctx: Context, each: GameObject) -> str:
        return ctx.game.traits(each).colors if self.by_color else ""

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        if self.by_color and any(isinstance(node, Convoked) for node in ctx.game.face(ctx.source).walk()):
            CONVOKED.bind(ctx, picked)
        tap(ctx.game, picked)
        yield from ()

    def describe(self, words: Words) -> str:
        colored = " or one mana of its color" * self.by_color
        return f"tap any {self.filter.phrase(words, plural=True)}, each to pay for {{1}}{colored}"


class Waterbend(TapToPay, frozen=True):
    """701.67a-b: mana of its own, which is all that the permanents can pay for."""

    takes_mana: ClassVar[bool] = True
    filter: Filter = ARTIFACT | CREATURE
    amount: int = 1

    def generic(self, ctx: Context) -> int:
        return self.amount

    def bounds(self, ctx: Context) -> tuple[int, int]:
        return 0, self.amount

    def describe(self, words: Words) -> str:
        return f"pay {{{self.amount}}} (an artifact or creature that you tap pays for {{1}} of it)"


class Delved(Selector, frozen=True):
    """607.2q: the cards that were exiled to pay for this spell. A copy was not paid for."""

    name: ClassVar[str] = "delved"

    def select(self, ctx: Context) -> Sequence[int]:
        spell = ctx.source
        exiled = spell.link.values.get(self.name) if spell.link is not None and spell.kind == "card" else None
        return exiled if isinstance(exiled, tuple) else ()

    def describe(self, words: Words) -> str:
        return "the cards exiled to pay for it"


class ExileToPay(Aid, frozen=True):
    from_graveyard: ClassVar[bool] = True
    verb: ClassVar[str] = "exile"

    def bounds(self, ctx: Context) -> tuple[int, int]:
        return 0, ANY_NUMBER

    def candidates(self, ctx: Context) -> list[GameObject]:
        return [each for each in payers_objects(ctx, "graveyard") if each.kind == "card"]

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        exiled = yield from move_all(ctx.game, picked, "exile", "exile")
        if any(isinstance(each, Delved) for each in ctx.game.face(ctx.source).walk()):
            ctx.values[Delved.name] = tuple(each.id for each in exiled)

    def describe(self, words: Words) -> str:
        return "exile any cards from your graveyard, each to pay for {1}"
