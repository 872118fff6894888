"""Selectors and filters that several one-offs share."""

from collections.abc import Callable, Iterable, Sequence
from typing import ClassVar, Final

from events.state import GameObject
from events.values import Zone
from server.cards.notation.effects.binding import Keeping
from server.cards.notation.effects.library_position import BOTTOM, PutInLibrary
from server.cards.notation.effects.moves import exile
from server.cards.notation.effects.piles import TopCards
from server.cards.notation.effects.repeating.for_each import OneForEachPlayer, SeatFromYou
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.matching import Filter, Suffix
from server.cards.notation.objects.references import YOU, Remembered
from server.cards.notation.objects.targets import Targeted
from server.cards.notation.words.english import listed
from server.rules.core.ceilings import MOST_SEATS
from server.rules.core.context import Context
from server.rules.core.model.parts import Effect, Number, Selector
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words

THEM: Final = Remembered("pile", "them")
THAT_CARD: Final = Remembered("that card", "that card")


class Described(Suffix, frozen=True):
    """A filter in words of its own."""

    filter: Filter
    text: str

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return self.filter.matches(ctx, each)

    def describe(self, words: Words) -> str:
        return self.text


class Became(Selector, frozen=True):
    """400.7: what the objects have become this turn, in that zone."""

    subject: Selector
    zone: Zone

    def select(self, ctx: Context) -> Sequence[int]:
        state, before = ctx.game.state, self.subject.select(ctx)
        after = (state.objects.get(new) for old, new, _ in state.memory.this_turn.moves if old in before)
        return [each.id for each in after if each is not None and each.zone == self.zone]

    def describe(self, words: Words) -> str:
        return "that card"


class AcrossZones(Each, frozen=True, kw_only=True):
    """Those that fit, and the `others`."""

    sight: ClassVar[Sight] = Sight.STATE
    others: tuple[Each, ...]

    def scan(self, ctx: Context) -> Iterable[int]:
        return [*super().scan(ctx), *(each for group in self.others for each in group.scan(ctx))]

    def includes(self, ctx: Context, each: GameObject) -> bool:
        return each.id in self.scan(ctx)

    def phrase(self, words: Words, *, plural: bool = False) -> str:
        phrases = [super().phrase(words, plural=plural), *(each.phrase(words, plural=plural) for each in self.others)]
        return listed(phrases, "and" if plural else "or")


def one_for_each_opponent(aim: Callable[[Selector], Targeted]) -> OneForEachPlayer:
    return OneForEachPlayer(tuple(aim(SeatFromYou(places)) for places in range(1, MOST_SEATS)), "opponent")


def top_cards_exiled(count: Number, whose: Selector = YOU) -> Effect:
    """Binds them as `THEM`."""
    return Keeping(exile(TopCards(whose, count)), THEM.name)


def to_the_bottom_at_random(cards: Selector, who: Selector = YOU) -> Effect:
    return PutInLibrary(cards, (BOTTOM,), who, "in a random order")
