"""Filters on what an object is, has or shares with another, and on how its own numbers compare."""

from typing import ClassVar, Final, Literal

from events.state import GameObject
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import Type
from server.cards.notation.objects.groups import any_member
from server.cards.notation.objects.matching import Adjective, Filter, Suffix
from server.cards.notation.objects.qualities import Measure, any_that_is
from server.cards.notation.words.english import color_names
from server.rules.core.context import Context
from server.rules.core.model.abilities import Activated, Keyword
from server.rules.core.model.characteristics import PERMANENT_TYPES
from server.rules.core.model.parts import Layer, Selector
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words
from server.rules.core.subtypes import CREATURE_TYPES, LAND_TYPES
from server.rules.layers.mana_value import mana_value

Quality = Literal["color", "card type", "creature type", "land type", "permanent type"]

_OUTLAWS: Final = frozenset({"Assassin", "Mercenary", "Pirate", "Rogue", "Warlock"})


def qualities(ctx: Context, each: GameObject, quality: Quality) -> frozenset[str]:
    traits = ctx.game.traits(each)
    if quality == "color":
        return frozenset(traits.colors)
    if quality in ("card type", "permanent type"):
        return frozenset(traits.types) if quality == "card type" else PERMANENT_TYPES.intersection(traits.types)
    return (CREATURE_TYPES if quality == "creature type" else LAND_TYPES).intersection(traits.subtypes)


def size_of(ctx: Context, each: GameObject, measure: Measure) -> int:
    return mana_value(ctx.game, each) if measure == "mana value" else getattr(ctx.game.traits(each), measure)


class Outlaw(Type, frozen=True):
    """700.12."""

    sight: ClassVar[Sight] = Sight.OBJECT
    name: str = "Outlaw"

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return not _OUTLAWS.isdisjoint(ctx.game.traits(each).subtypes)


class ThatIs(Suffix, frozen=True):
    """Any filter, worded to follow a noun."""

    sight: ClassVar[Sight] = Sight.OBJECT
    filter: Filter
    denied: bool = False

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return self.filter.matches(ctx, each) != self.denied

    def describe(self, words: Words) -> str:
        what = self.filter.describe(words) if self.filter.role == "adjective" else any_that_is(self.filter, words)
        return ("that isn't " if self.denied else "that is ") + what

    def describe_several(self, words: Words) -> str:
        plural = self.filter.phrase(words, plural=True).replace(" and ", " or ")
        what = self.filter.describe(words) if self.filter.role == "adjective" else plural
        return ("that aren't " if self.denied else "that are ") + what


class OfColors(Suffix, frozen=True):
    """It is all of these `colors`, or with none any color at all."""

    sight: ClassVar[Sight] = Sight.OBJECT
    colors: str = ""

    @property
    def reads(self) -> frozenset[Layer]:
        return frozenset({Layer.COLOR})

    def matches(self, ctx: Context, each: GameObject) -> bool:
        colors = ctx.game.traits(each).colors
        return bool(colors) and set(self.colors).issubset(colors)

    def describe(self, words: Words) -> str:
        return f"that is {color_names(self.colors) if self.colors else 'one or more colors'}"


class Shares(Suffix, frozen=True):
    """With any of the `models`, as they are or last were."""

    sight: ClassVar[Sight] = Sight.STATE
    quality: Quality
    models: Selector

    @property
    def reads(self) -> frozenset[Layer]:
        return frozenset({Layer.COLOR if self.quality == "color" else Layer.TYPE})

    def matches(self, ctx: Context, each: GameObject) -> bool:
        own = qualities(ctx, each, self.quality)
        return any(own & qualities(ctx, model, self.quality) for model in ctx.known(self.models))

    def describe(self, words: Words) -> str:
        return f"that shares a {self.quality} with {any_member(self.models, words)}"


class Sized(Adjective, frozen=True):
    sight: ClassVar[Sight] = Sight.STATS
    power: int
    toughness: int

    def matches(self, ctx: Context, each: GameObject) -> bool:
        traits = ctx.game.traits(each)
        return "Creature" in traits.types and (traits.power, traits.toughness) == (self.power, self.toughness)

    def describe(self, words: Words) -> str:
        return f"{self.power}/{self.toughness}"


class TotalSize(Suffix, frozen=True):
    sight: ClassVar[Sight] = Sight.STATS
    limit: Limit

    def matches(self, ctx: Context, each: GameObject) -> bool:
        traits = ctx.game.traits(each)
        return "Creature" in traits.types and self.limit.admits(ctx, traits.power + traits.toughness)

    def describe(self, words: Words) -> str:
        return f"with total power and toughness {self.limit.describe(words)}"


class Lopsided(Suffix, frozen=True):
    """Its `greater` number exceeds its other one."""

    sight: ClassVar[Sight] = Sight.STATS
    greater: Literal["power", "toughness"]

    def matches(self, ctx: Context, each: GameObject) -> bool:
        traits = ctx.game.traits(each)
        return traits.power > traits.toughness if self.greater == "power" else traits.toughness > traits.power

    def describe(self, words: Words) -> str:
        return f"with more {self.greater} than {'toughness' if self.greater == 'power' else 'power'}"


class Parity(Suffix, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE
    odd: bool

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return mana_value(ctx.game, each) % 2 == self.odd

    def describe(self, words: Words) -> str:
        return f"with an {'odd' if self.odd else 'even'} mana value"


class WithSymbol(Suffix, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE
    letter: str

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return self.letter in ctx.game.traits(each).mana_cost

    def describe(self, words: Words) -> str:
        return f"with {{{self.letter}}} in the mana cost"


class WithStackedAbility(Suffix, frozen=True):
    """It has an activated ability that is no mana ability, whether or not that can be activated where it is."""

    sight: ClassVar[Sight] = Sight.ABILITIES

    @property
    def reads(self) -> frozenset[Layer]:
        return frozenset({Layer.ABILITY})

    def matches(self, ctx: Context, each: GameObject) -> bool:
        abilities = ctx.game.traits(each).abilities
        parts = (part for one in abilities for part in (one.parts if isinstance(one, Keyword) else (one,)))
        return any(isinstance(part, Activated) for part in parts)

    def describe(self, words: Words) -> str:
        return "with an activated ability other than a mana ability"


OUTLAW: Final = Outlaw()
