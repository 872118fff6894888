"""How filters combine with `&`, `|` and `~`, as in `CREATURE & ~BLACK & YOURS`, and make a phrase."""

from __future__ import annotations

import re
from typing import Literal

from events.state import GameObject
from server.cards.notation.english import listed, pluralised
from server.rules.context import Context
from server.rules.model.node import Words
from server.rules.model.parts import Reader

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


class Suffix(Filter, frozen=True):
    @property
    def role(self) -> Role:
        return "suffix"


class Adjective(Filter, frozen=True):
    @property
    def role(self) -> Role:
        return "adjective"
