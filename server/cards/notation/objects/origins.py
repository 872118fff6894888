"""Filters on where an object came from, and on how a spell, or a permanent's spell, was cast."""

from collections.abc import Iterable
from typing import ClassVar, Literal

from events.state import GameObject
from events.values import Zone
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.matching import Suffix
from server.cards.notation.objects.references import EACH_PLAYER, Players, You, any_one_of
from server.cards.notation.words.english import possessive
from server.rules.core.context import Context
from server.rules.core.model.parts import ReadsGraveyardOrder, Selector
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words


def zone_words(zone: Zone, whose: Selector, words: Words) -> str:
    """As in "your graveyard", "a library" and "exile"."""
    if zone in ("exile", "battlefield"):
        return "exile" if zone == "exile" else "the battlefield"
    if isinstance(whose, Players):
        return f"an opponent's {zone}" if whose.opponents_only else f"a {zone}"
    return f"{possessive(whose, words)} {zone}"


class CastFrom(Suffix, frozen=True):
    """707.10: a copy was not cast. With no `whose`, the zone is its caster's own. `elsewhere` is any other zone."""

    sight: ClassVar[Sight] = Sight.STATE
    zone: Zone
    whose: Selector | None = None
    elsewhere: bool = False

    def matches(self, ctx: Context, each: GameObject) -> bool:
        if (casting := each.casting) is None:
            return False
        owners = (casting.seat,) if self.whose is None else self.whose.select(ctx)
        return (casting.zone == self.zone and (self.zone == "exile" or casting.zone_owner in owners)) != self.elsewhere

    def describe(self, words: Words) -> str:
        zone = f"its caster's {self.zone}" if self.whose is None else zone_words(self.zone, self.whose, words)
        return f"from {'anywhere other than ' * self.elsewhere}{zone}"


class CastBy(Suffix, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE
    who: Selector

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return each.casting is not None and each.casting.seat in self.who.select(ctx)

    def describe(self, words: Words) -> str:
        return f"that was cast by {any_one_of(self.who, words)}".removesuffix(" by a player")


class CastFor(Suffix, frozen=True):
    """One of the costs that go by these `keywords` was paid for it."""

    sight: ClassVar[Sight] = Sight.STATE
    keywords: tuple[str, ...]

    def matches(self, ctx: Context, each: GameObject) -> bool:
        paid = each.choices.paid if each.choices else ()
        return any(keyword in name.split() for name in paid for keyword in self.keywords)

    def describe(self, words: Words) -> str:
        return "that was kicked" if "kicker" in self.keywords else f"that was cast for its {self.keywords[0]} cost"


class CameFrom(Suffix, frozen=True):
    """It came to where it is this turn, out of that `zone`, or with None out of any."""

    sight: ClassVar[Sight] = Sight.STATE
    zone: Zone | None = None
    whose: Selector = EACH_PLAYER

    def matches(self, ctx: Context, each: GameObject) -> bool:
        state = ctx.game.state
        before = next((state.find(old) for old, new, _ in state.memory.this_turn.moves if new == each.id), None)
        return before is not None and self.zone in (None, before.zone) and before.owner in self.whose.select(ctx)

    def describe(self, words: Words) -> str:
        origin = "" if self.zone is None else f" from {zone_words(self.zone, self.whose, words)}"
        return f"that came there{origin} this turn"


class GraveyardEnd(Each, ReadsGraveyardOrder, frozen=True):
    """404.1: the topmost card that fits, or the one at the `bottom`."""

    bottom: bool = False

    @property
    def reads_any_graveyard(self) -> bool:
        return not isinstance(self.whose, You)

    def scan(self, ctx: Context) -> Iterable[int]:
        cards = list(super().scan(ctx))
        return cards[:1] if self.bottom else cards[-1:]

    def includes(self, ctx: Context, each: GameObject) -> bool:
        return each.id in self.scan(ctx)

    @property
    def plural(self) -> bool:
        return False

    def describe(self, words: Words) -> str:
        end = "bottom" if self.bottom else "top"
        return f"the {end} {self.filter.phrase(words)} of {possessive(self.whose, words)} graveyard"


class CameThereBy(Suffix, frozen=True):
    """It came to where it is this turn, by that keyword action."""

    sight: ClassVar[Sight] = Sight.STATE
    action: Literal["mill", "surveil"]

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return any((new, reason) == (each.id, self.action) for _, new, reason in ctx.game.state.memory.this_turn.moves)

    def describe(self, words: Words) -> str:
        return f"that was {'milled' if self.action == 'mill' else 'surveilled'} this turn"
