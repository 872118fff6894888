"""All the objects that fit a description, and the ways to word a group."""

import re
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Final

from events.state import GameObject
from events.values import Zone
from server.cards.notation.objects.filters import CARD, SPELL, Kind
from server.cards.notation.objects.matching import AllOf, Filter
from server.cards.notation.objects.references import EACH_PLAYER, YOU, Itself, Players, Together, You, any_one_of
from server.cards.notation.words.english import counted, indefinite, listed, mixed, pluralised, possessive
from server.rules.core.context import Context
from server.rules.core.model.parts import Number, Selector
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words

ANY_NUMBER: Final = 10_000
_OWNED_ZONES: Final = ("hand", "graveyard", "library")
_LAST_PLACE: Final = re.compile(r" in ((?:(?! in ).)*(?:hand|graveyard|library)s?(?: \(.*\))?)$")


class Each(Selector, frozen=True):
    """All that fit in a zone, which for a hand or graveyard is that of `whose`."""

    filter: Filter
    zone: Zone = "battlefield"
    whose: Selector = EACH_PLAYER

    @property
    def sight(self) -> Sight:
        return Sight.OBJECT if self.zone == "battlefield" else Sight.STATE

    @cached_property
    def whole_sight(self) -> Sight:
        # The layers follow spells onto the stack, but not abilities.
        terms = self.filter.filters if type(self.filter) is AllOf else ()
        of_spells = any(type(each) is Kind and "ability" not in each.kinds for each in terms)
        followed = type(self) is Each and self.zone == "stack" and of_spells
        return self.filter.whole_sight if followed else max(self.sights())

    def select(self, ctx: Context) -> Sequence[int]:
        return list(self.scan(ctx))

    def scan(self, ctx: Context) -> Iterable[int]:
        state, zone, matches = ctx.game.state, self.zone, self.filter.matches
        for owner in ctx.players(self.whose) if zone in _OWNED_ZONES else (0,):
            for object_id in state.ids_in(zone, owner):
                if matches(ctx, state.objects[object_id]):
                    yield object_id

    def includes(self, ctx: Context, each: GameObject) -> bool:
        if each.zone != self.zone or (self.zone in _OWNED_ZONES and each.owner not in ctx.players(self.whose)):
            return False
        return self.filter.matches(ctx, each)

    @property
    def plural(self) -> bool:
        return True

    def phrase(self, words: Words, *, plural: bool = False) -> str:
        phrase = self.filter.phrase(words, plural=plural)
        if self.zone in ("battlefield", "stack"):
            return phrase
        if self.zone == "exile":
            return f"{phrase} in exile"
        if self.zone == "command":
            return f"{phrase} in the command zone"
        if isinstance(self.whose, Players) and plural:
            whose = "your opponents'" if self.whose.opponents_only else "all"
            return f"{phrase} in {whose} {pluralised(self.zone)}"
        if isinstance(self.whose, Players):
            whose = "an opponent's" if self.whose.opponents_only else "a"
        else:
            whose = possessive(self.whose, words)
        return f"{phrase} in {whose} {self.zone}"

    def describe(self, words: Words) -> str:
        phrase = self.phrase(words, plural=True)
        return phrase if "control" in phrase else f"all {phrase}"

    def is_yours(self, words: Words) -> bool:
        return self.zone in _OWNED_ZONES and isinstance(self.whose, You)


def in_your_graveyard(filter: Filter) -> Each:
    return Each(filter & CARD, "graveyard", YOU)


def spells(filter: Filter | None = None) -> Each:
    return Each(SPELL if filter is None else filter & SPELL, "stack")


def how_many(count: Number, filter: Filter, words: Words, *, up_to: bool) -> str:
    one, many = filter.phrase(words), filter.phrase(words, plural=True)
    if count == ANY_NUMBER:
        return f"any number of {mixed(many)}" if up_to else f"all {many}"
    if up_to and count == 1:
        return f"up to one {one}"
    return "up to " * up_to + counted(count, one, words, mixed(many))


def all_of(subject: Selector, words: Words) -> str:
    """As the object of a verb: "all creatures you control"."""
    if isinstance(subject, Together):
        return listed([all_of(each, words) for each in subject.selectors], "and")
    text = subject.describe(words)
    return f"all {text.removeprefix('all ')}" if type(subject) is Each else text


def each_of(subject: Selector, words: Words) -> str:
    """Where every one gets the whole amount: "each creature", "each of two target creatures"."""
    if isinstance(subject, Together):
        return listed([each_of(each, words) for each in subject.selectors], "and")
    if type(subject) is Each and subject.zone == "battlefield":
        return f"each {subject.phrase(words)}"
    text = subject.describe(words)
    return f"each of {text}" if subject.plural and text != "you" else text


def taken(subject: Selector, words: Words) -> str:
    """As the object of a verb that moves it: "target card from your graveyard"."""
    if isinstance(subject, Together):
        return listed([taken(each, words) for each in subject.selectors], "and")
    if isinstance(subject, Itself) and words.zone:
        return f"this card from your {words.zone}"
    text = all_of(subject, words)
    group = next((each for each in subject.walk() if isinstance(each, Each)), None)
    return _LAST_PLACE.sub(r" from \1", text) if group and group.zone in _OWNED_ZONES else text


def whole_hand(subject: Selector) -> Selector | None:
    """The player, if it is all the cards in their hand."""
    if type(subject) is not Each or subject.zone != "hand":
        return None
    return subject.whose if isinstance(subject.filter, Kind) and subject.filter.word == "card" else None


def owners_zone(subject: Selector, zone: str, words: Words) -> str:
    if zone == "command":
        return "the command zone"
    if subject.is_yours(words):
        return f"your {zone}"
    return f"their owners' {pluralised(zone)}" if subject.plural else f"its owner's {zone}"


def any_member(group: Selector, words: Words) -> str:
    """Where one is enough: "an opponent or a creature you control"."""
    if isinstance(group, Together):
        return listed([any_member(each, words) for each in group.selectors], "or")
    whole = isinstance(group, Each) and type(group).describe is Each.describe
    return indefinite(group.phrase(words)) if isinstance(group, Each) and whole else any_one_of(group, words)
