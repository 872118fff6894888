"""607.2i, 608.2h: what refers back to a cost: whether it was paid, what it took, and what held as it was paid."""

from typing import ClassVar, Final

from server.cards.notation.objects.references import Remembered
from server.cards.notation.words.counting import Counting
from server.rules.core.context import Context
from server.rules.core.model.casting_terms import CastNote
from server.rules.core.model.parts import Condition
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words

_PAID: Final = {"kicker": "kicked", "bargain": "bargained", "overload": "overloaded"}


class Spent(Remembered, frozen=True):
    """What a cost took: a permanent as it last was, and any other card as it now is."""


DISCARDED: Final = Spent("discarded", "the discarded card")
EXILED: Final = Spent("exiled to pay", "the exiled card")
SHOWN: Final = Spent("shown", "the revealed card")
TAPPED: Final = Spent("tapped", "the tapped creature")


class Paid(Condition, frozen=True):
    """Whether the optional cost that goes by `keyword` was paid for this spell, or for this permanent's spell."""

    sight: ClassVar[Sight] = Sight.STATE
    keyword: str

    def holds(self, ctx: Context) -> bool:
        return self.keyword in ctx.choices.paid

    def describe(self, words: Words) -> str:
        if self.keyword in _PAID:
            return f"{words.itself} was {_PAID[self.keyword]}"
        if self.keyword == "gift":
            return "the gift was promised"
        return f"{words.itself}'s {self.keyword} cost was paid"

    def denial(self, words: Words) -> str:
        return " wasn't ".join(self.describe(words).rsplit(" was ", 1))


class CastUsing(Paid, frozen=True):
    """707.10: a copy has the costs of its original, but was not cast."""

    def holds(self, ctx: Context) -> bool:
        return ctx.source.casting is not None and super().holds(ctx)

    def describe(self, words: Words) -> str:
        return f"it was cast using {self.keyword}"


class TimesPaid(Counting, frozen=True):
    keyword: str

    def value(self, ctx: Context) -> int:
        return ctx.choices.paid.count(self.keyword)

    def things(self, words: Words, plural: bool) -> str:
        return f"time{'s' * plural} its {self.keyword} cost was paid"


class NoteAsCast(CastNote, frozen=True):
    """Goes on the card beside `HeldAsCast`, which reads it."""

    name: str
    condition: Condition

    def note(self, ctx: Context) -> None:
        ctx.values[self.name] = int(self.condition.holds(ctx))

    def describe(self, words: Words) -> str:
        return ""


class HeldAsCast(Condition, frozen=True):
    note: NoteAsCast

    def holds(self, ctx: Context) -> bool:
        source = ctx.source
        # 707.10: a copy was not cast.
        return source.casting is not None and source.link is not None and bool(source.link.values.get(self.note.name))

    def describe(self, words: Words) -> str:
        return f"{self.note.condition.describe(words).replace('control', 'controlled')} as you cast it"
