"""109.2: the commonest filters: an object's types, colors, kind and controller."""

from typing import ClassVar, Final

from events.state import GameObject
from events.values import ObjectKind
from server.cards.notation.objects.matching import Filter, Role, Suffix
from server.cards.notation.objects.references import OPPONENTS, YOU, Players, any_one_of
from server.cards.notation.words.english import COLOR_NAMES, agreeing, indefinite
from server.rules.core.context import Context
from server.rules.core.model.parts import Layer, Selector
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words


class Type(Filter, frozen=True):
    sight: ClassVar[Sight] = Sight.OBJECT
    name: str

    @property
    def reads(self) -> frozenset[Layer]:
        return frozenset({Layer.TYPE})

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return self.name in ctx.game.traits(each).types

    def describe(self, words: Words) -> str:
        return self.name.lower()


class Subtype(Type, frozen=True):
    sight: ClassVar[Sight] = Sight.OBJECT

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return self.name in ctx.game.traits(each).subtypes

    def describe(self, words: Words) -> str:
        return self.name


class Supertype(Type, frozen=True):
    sight: ClassVar[Sight] = Sight.OBJECT

    @property
    def role(self) -> Role:
        return "adjective"

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return self.name in ctx.game.traits(each).supertypes


class Color(Filter, frozen=True):
    sight: ClassVar[Sight] = Sight.OBJECT
    letter: str

    @property
    def role(self) -> Role:
        return "adjective"

    @property
    def reads(self) -> frozenset[Layer]:
        return frozenset({Layer.COLOR})

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return self.letter in ctx.game.traits(each).colors

    def describe(self, words: Words) -> str:
        return COLOR_NAMES[self.letter]


class Permanent(Filter, frozen=True):
    sight: ClassVar[Sight] = Sight.OBJECT

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return each.zone == "battlefield" or ctx.game.traits(each).is_permanent

    def describe(self, words: Words) -> str:
        return "permanent"


class Kind(Filter, frozen=True):
    sight: ClassVar[Sight] = Sight.OBJECT
    kinds: tuple[ObjectKind, ...]
    word: str

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return each.kind in self.kinds

    def describe(self, words: Words) -> str:
        return self.word


class Source(Filter, frozen=True):
    sight: ClassVar[Sight] = Sight.OBJECT

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return each is ctx.source


class Other(Filter, frozen=True):
    sight: ClassVar[Sight] = Sight.OBJECT

    @property
    def role(self) -> Role:
        return "adjective"

    def matches(self, ctx: Context, each: GameObject) -> bool:
        if each.zone == "graveyard" and ctx.source.zone == "battlefield":
            # 400.7e: a permanent that has left is no other than the card that it became.
            return not any(move[:2] == (ctx.source.id, each.id) for move in ctx.game.state.memory.this_turn.moves)
        return each is not ctx.source

    def describe(self, words: Words) -> str:
        return "other"


class ControlledBy(Suffix, frozen=True):
    sight: ClassVar[Sight] = Sight.OBJECT
    who: Selector

    @property
    def reads(self) -> frozenset[Layer]:
        return frozenset({Layer.CONTROL})

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return ctx.game.controller(each) in self.who.select(ctx)

    def describe(self, words: Words) -> str:
        return f"{any_one_of(self.who, words)} {agreeing('control', self.who.plural)}"

    def describe_several(self, words: Words) -> str:
        opponents = isinstance(self.who, Players) and self.who.opponents_only
        return "your opponents control" if opponents else self.describe(words)


class WithCounters(Suffix, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE
    counter: str

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return self.counter in each.counters

    def describe(self, words: Words) -> str:
        return f"with {indefinite(self.counter)} counter on it"


class AttackedThisTurn(Suffix, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return each.id in ctx.game.state.memory.this_turn.attackers

    def describe(self, words: Words) -> str:
        return "that attacked this turn"


class CastFromYourHand(Suffix, frozen=True):
    def matches(self, ctx: Context, each: GameObject) -> bool:
        casting = each.casting
        return casting is not None and casting.zone == "hand" and casting.zone_owner == ctx.controller

    def describe(self, words: Words) -> str:
        return "from your hand"


ARTIFACT: Final = Type("Artifact")
CREATURE: Final = Type("Creature")
ENCHANTMENT: Final = Type("Enchantment")
INSTANT: Final = Type("Instant")
LAND: Final = Type("Land")
PLANESWALKER: Final = Type("Planeswalker")
SORCERY: Final = Type("Sorcery")
BASIC_LAND: Final = Supertype("Basic") & LAND
PERMANENT: Final = Permanent()
CARD: Final = Kind(("card",), "card")
SPELL: Final = Kind(("card", "copy"), "spell")
ABILITY: Final = Kind(("ability",), "activated or triggered ability")
THIS: Final = Source()
OTHER: Final = Other()
YOURS: Final = ControlledBy(YOU)
OPPOSING: Final = ControlledBy(OPPONENTS)
ATTACKED_THIS_TURN: Final = AttackedThisTurn()
FROM_YOUR_HAND: Final = CastFromYourHand()
