"""Descriptions of objects, combined with `&`, `|` and `~`: `CREATURE & ~BLACK & YOURS`."""

from __future__ import annotations

import re
from typing import Final, Literal

from events.state import GameObject
from events.values import ObjectKind
from server.cards.notation.english import COLOR_NAMES, agreeing, listed, pluralised
from server.cards.notation.references import OPPONENTS, YOU, any_one_of
from server.rules.context import Context
from server.rules.game import Game
from server.rules.mana import parse_mana
from server.rules.model.node import Words
from server.rules.model.parts import Layer, Reader, Selector

Role = Literal["adjective", "noun", "suffix"]


class Filter(Reader, frozen=True):
    @property
    def role(self) -> Role:
        return "noun"

    def matches(self, ctx: Context, each: GameObject) -> bool:
        raise NotImplementedError

    def describe_several(self, words: Words) -> str:
        return self.describe(words)

    def __and__(self, other: Filter) -> Filter:
        return AllOf((*_terms(self), *_terms(other)))

    def __or__(self, other: Filter) -> Filter:
        return AnyOf((*(self.filters if isinstance(self, AnyOf) else (self,)), other))

    def __invert__(self) -> Filter:
        return Not(self)

    def phrase(self, words: Words, *, plural: bool = False, head: str = "") -> str:
        """As in "nonblack creatures you control". `head` is a last noun, such as "card"."""
        terms: dict[Role, list[str]] = {"adjective": [], "noun": [], "suffix": []}
        for term in _terms(self):
            terms[term.role].append(term.describe_several(words) if plural else term.describe(words))
        nouns = " ".join([*terms["noun"], head if head not in terms["noun"] else ""]).strip() or "permanent"
        if plural:
            nouns = pluralised(nouns.replace(" or ", " and "))
        adjectives = re.sub(r"\b(non\S+) (?=non)", r"\1, ", " ".join(terms["adjective"]))
        return " ".join(filter(None, [adjectives, nouns, *terms["suffix"]]))


def _terms(combined: Filter) -> tuple[Filter, ...]:
    return combined.filters if isinstance(combined, AllOf) else (combined,)


class AllOf(Filter, frozen=True):
    filters: tuple[Filter, ...]

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return all(term.matches(ctx, each) for term in self.filters)

    def describe(self, words: Words) -> str:
        return self.phrase(words)


class AnyOf(Filter, frozen=True):
    filters: tuple[Filter, ...]

    @property
    def role(self) -> Role:
        roles = {term.role for term in self.filters}
        return roles.pop() if len(roles) == 1 else "noun"

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return any(term.matches(ctx, each) for term in self.filters)

    def describe(self, words: Words) -> str:
        return listed([term.describe(words) for term in self.filters], "or")


class Not(Filter, frozen=True):
    filter: Filter

    @property
    def role(self) -> Role:
        return "suffix" if self.filter.role == "suffix" else "adjective"

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return not self.filter.matches(ctx, each)

    def describe(self, words: Words) -> str:
        if isinstance(self.filter, AnyOf) and self.role != "suffix":
            return " ".join(Not(term).describe(words) for term in self.filter.filters)
        text = self.filter.describe(words)
        if self.role == "suffix":
            first, _, rest = text.partition(" ")
            return {"you": f"you don't {rest}", "with": f"without {rest}"}.get(first, f"except those {text}")
        return f"non-{text}" if text[0].isupper() else f"non{text}"


class Type(Filter, frozen=True):
    name: str

    @property
    def reads(self) -> frozenset[Layer]:
        return frozenset({Layer.TYPE})

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return self.name in ctx.game.traits(each).types

    def describe(self, words: Words) -> str:
        return self.name.lower()


class Subtype(Type, frozen=True):
    def matches(self, ctx: Context, each: GameObject) -> bool:
        return self.name in ctx.game.traits(each).subtypes

    def describe(self, words: Words) -> str:
        return self.name


class Supertype(Type, frozen=True):
    @property
    def role(self) -> Role:
        return "adjective"

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return self.name in ctx.game.traits(each).supertypes


class Color(Filter, frozen=True):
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
    def matches(self, ctx: Context, each: GameObject) -> bool:
        return each.zone == "battlefield" or ctx.game.traits(each).is_permanent

    def describe(self, words: Words) -> str:
        return "permanent"


class Kind(Filter, frozen=True):
    kinds: tuple[ObjectKind, ...]
    word: str

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return each.kind in self.kinds

    def describe(self, words: Words) -> str:
        return self.word


class Source(Filter, frozen=True):
    def matches(self, ctx: Context, each: GameObject) -> bool:
        return each is ctx.source


class Other(Filter, frozen=True):
    @property
    def role(self) -> Role:
        return "adjective"

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return each is not ctx.source

    def describe(self, words: Words) -> str:
        return "other"


class Suffix(Filter, frozen=True):
    @property
    def role(self) -> Role:
        return "suffix"


class ControlledBy(Suffix, frozen=True):
    who: Selector

    @property
    def reads(self) -> frozenset[Layer]:
        return frozenset({Layer.CONTROL})

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return ctx.game.controller(each) in self.who.select(ctx)

    def describe(self, words: Words) -> str:
        return f"{any_one_of(self.who, words)} {agreeing('control', self.who.plural)}"

    def describe_several(self, words: Words) -> str:
        return "your opponents control" if self.who is OPPONENTS else self.describe(words)


def mana_value(game: Game, each: GameObject) -> int:
    """202.3e: X counts only on the stack. 202.3b: a copy of a back face takes nothing from the front."""
    if each.face and each.kind != "card" and game.face(each).mana_value is not None:
        return 0
    traits = game.traits(each)
    x = each.choices.x if each.zone == "stack" and each.choices else None
    return traits.mana_value + parse_mana(traits.mana_cost).x * (x or 0)


class ManaValueAtMost(Suffix, frozen=True):
    limit: int

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return mana_value(ctx.game, each) <= self.limit

    def describe(self, words: Words) -> str:
        return f"with mana value {self.limit} or less"


class PowerAtMost(Suffix, frozen=True):
    limit: int

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return ctx.game.traits(each).power <= self.limit

    def describe(self, words: Words) -> str:
        return f"with power {self.limit} or less"


class WithCounters(Suffix, frozen=True):
    counter: str

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return self.counter in each.counters

    def describe(self, words: Words) -> str:
        return f"with {self.counter} counters on it"


class AttackedThisTurn(Suffix, frozen=True):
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
