"""How filters combine with `&`, `|` and `~`, as in `CREATURE & ~BLACK & YOURS`, and make a phrase."""

from __future__ import annotations

import re
from typing import ClassVar, Final, Literal

from events.state import GameObject
from server.cards.notation.words.english import listed, pluralised
from server.rules.core.context import Context
from server.rules.core.model.parts import Reader
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words

Role = Literal["adjective", "noun", "suffix"]

_DENIED: Final = {
    "that attacked this turn": "that didn't attack this turn",
    "that entered this turn": "that didn't enter this turn",
    "of the chosen type": "not of the chosen type",
    "of the chosen color": "not of the chosen color",
}
_OF_SEVERAL: Final = {
    "^that is ": "that are ",
    "^that isn't ": "that aren't ",
    "^that was ": "that were ",
    "^that (share|target)s ": r"that \1 ",
    " on it$": " on them",
}


class Filter(Reader, frozen=True):
    @property
    def role(self) -> Role:
        return "noun"

    def matches(self, ctx: Context, each: GameObject) -> bool:
        raise NotImplementedError

    def describe_several(self, words: Words) -> str:
        """After a plural noun. A noun itself gives its plural."""
        text = self.describe(words)
        if self.role == "noun":
            return pluralised(text)
        for one, several in _OF_SEVERAL.items():
            text = re.sub(one, several, text)
        return text

    def __and__(self, other: Filter) -> Filter:
        return AllOf((*_terms(self), *_terms(other)))

    def __or__(self, other: Filter) -> Filter:
        return AnyOf((*(self.filters if isinstance(self, AnyOf) else (self,)), other))

    def __invert__(self) -> Filter:
        return Not(self)

    def phrase(self, words: Words, *, plural: bool = False, head: str = "") -> str:
        """As in "nonblack creatures you control". `head` is a last noun, such as "card"."""
        terms: dict[Role, list[Filter]] = {"adjective": [], "noun": [], "suffix": []}
        for term in _terms(self):
            terms[term.role].append(term)
        # "Other" opens a phrase, and "other than ..." ends it.
        adjectives = " ".join(sorted((term.describe(words) for term in terms["adjective"]), key=lambda a: a != "other"))
        adjectives = re.sub(r"\b(non\S+) (?=non)", r"\1, ", adjectives)
        nouns = _nouns(terms["noun"], head, words, plural)
        suffixes = [term.describe_several(words) if plural else term.describe(words) for term in terms["suffix"]]
        suffixes.sort(key=lambda suffix: suffix.startswith("other than "))
        return " ".join(filter(None, [adjectives, nouns, *suffixes]))

    def noun(self) -> str:
        """The one word by which "that ..." points back at what fits."""
        nouns = [term for term in _terms(self) if term.role == "noun"]
        word = nouns[-1].describe(Words("")) if nouns else "permanent"
        return next((each for each in ("card", "spell", "ability") if word.endswith(each)), "") or (
            word if word.isalpha() else "permanent"
        )


def _nouns(terms: list[Filter], head: str, words: Words, plural: bool) -> str:
    """Only the last takes the plural: "instant and sorcery cards", but "artifacts and enchantments"."""
    if len(terms) == 1 and isinstance(terms[0], AnyOf) and all(each.noun() == head for each in terms[0].filters):
        head = ""
    if plural and terms and not head:
        *first, last = terms
        return " ".join(
            [*(term.describe(words).replace(" or ", " and ") for term in first), last.describe_several(words)]
        )
    nouns = [term.describe(words) for term in terms]
    text = " ".join([*nouns, head if head not in nouns else ""]).strip() or "permanent"
    return pluralised(text.replace(" or ", " and ")) if plural else text


def _alternatives(texts: list[str]) -> str:
    """ "With flying or reach" says the "with" once."""
    if all(text.startswith("with ") for text in texts):
        return "with " + listed([text.removeprefix("with ") for text in texts], "or")
    return listed(texts, "or")


def _terms(combined: Filter) -> tuple[Filter, ...]:
    return combined.filters if isinstance(combined, AllOf) else (combined,)


class AllOf(Filter, frozen=True):
    sight: ClassVar[Sight] = Sight.OBJECT
    filters: tuple[Filter, ...]

    def matches(self, ctx: Context, each: GameObject) -> bool:
        # A generator would cost more than the terms do.
        for term in self.filters:  # noqa: SIM110
            if not term.matches(ctx, each):
                return False
        return True

    def describe(self, words: Words) -> str:
        return self.phrase(words)

    def describe_several(self, words: Words) -> str:
        return self.phrase(words, plural=True)


class AnyOf(Filter, frozen=True):
    sight: ClassVar[Sight] = Sight.OBJECT
    filters: tuple[Filter, ...]

    @property
    def role(self) -> Role:
        roles = {term.role for term in self.filters}
        return roles.pop() if len(roles) == 1 else "noun"

    def matches(self, ctx: Context, each: GameObject) -> bool:
        for term in self.filters:  # noqa: SIM110
            if term.matches(ctx, each):
                return True
        return False

    def describe(self, words: Words) -> str:
        return _alternatives([term.describe(words) for term in self.filters])

    def describe_several(self, words: Words) -> str:
        if self.role != "noun":
            return _alternatives([term.describe_several(words) for term in self.filters])
        return listed([term.phrase(words, plural=True) for term in self.filters], "and")


class Not(Filter, frozen=True):
    sight: ClassVar[Sight] = Sight.OBJECT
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
            denial = {"you": f"you don't {rest}", "with": f"without {rest}"}.get(first)
            if text.startswith(("that shares ", "named ")):
                denial = text.replace("that shares", "that doesn't share", 1) if first == "that" else f"not {text}"
            return denial or _DENIED.get(text, f"except those {text}")
        return f"non-{text}" if text[0].isupper() or text == "outlaw" else f"non{text}"


class Suffix(Filter, frozen=True):
    @property
    def role(self) -> Role:
        return "suffix"


class Adjective(Filter, frozen=True):
    @property
    def role(self) -> Role:
        return "adjective"


def fits(ctx: Context, filter: Filter, entity: int | None) -> bool:
    """Whether it is an object that matches, as it is or last was."""
    each = None if entity is None else ctx.game.state.find(entity)
    return each is not None and filter.matches(ctx, each)
