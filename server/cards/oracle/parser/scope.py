"""What is known while one ability is read: whose it is, and what "it" or "that player" can stand for."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import TypeVar

from events.values import Traits, Zone
from server.cards.notation.objects.references import SELF, YOU, Remembered
from server.cards.oracle.parser.rewriting import Rewriter
from server.rules.core.model.parts import Effect, Number, Selector, Target
from server.rules.effects.durations import Duration

T = TypeVar("T")


class Unreadable(Exception):
    """The words fit the grammar, but the rules could not be trusted to do what they say."""


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise Unreadable(otherwise)


@dataclass(frozen=True, slots=True, eq=False)
class Referent:
    """Objects or players that the text has named.

    `known` is for asking about them, and may select last known information. `current` is for acting on them, which
    after a move is another object (400.7), or None if they cannot be found any more. `nouns` are the words, such
    as `creature` and `player`, by which "that ..." finds them. With `by_pronoun` off, "it" and "they" pass them by.
    One that an effect moved or made has the number of that sentence as `moved_in`, and was `before` until then.
    """

    known: Selector
    current: Selector | None
    nouns: frozenset[str]
    zone: Zone | None = "battlefield"
    plural: bool = False
    by_pronoun: bool = True
    moved_in: int | None = None
    before: Referent | None = None

    @property
    def now(self) -> Selector:
        if self.current is None:
            raise Unreadable("it names something that is gone")
        return self.current

    def within(self, *zones: Zone | None) -> Selector:
        require(self.zone in zones, f"it needs something in the {zones[0]}")
        return self.now

    @property
    def permanent(self) -> Selector:
        return self.within("battlefield")

    @property
    def is_player(self) -> bool:
        return self.zone is None


def named(
    selector: Selector, *nouns: str, zone: Zone | None = "battlefield", plural: bool = False, by_pronoun: bool = True
) -> Referent:
    return Referent(selector, selector, frozenset(nouns), zone, plural, by_pronoun)


def named_player(selector: Selector, *, plural: bool = False) -> Referent:
    return named(selector, "player", "opponent", zone=None, plural=plural)


@dataclass(slots=True)
class Scope:
    """Every field holds an immutable value, so that a shallow copy can try another reading."""

    # The object that has the ability. A `granted` one is written in quotes on another card.
    traits: Traits
    itself: Referent
    granted: bool = False
    # Where the ability works (113.6).
    zone: Zone = "battlefield"
    mentions: tuple[Referent, ...] = ()
    targets: tuple[Target, ...] = ()
    # The sentences read so far, which a later one may amend.
    steps: tuple[Effect, ...] = ()
    paragraph_begins: int = 0
    # Choices that the action being read must make before it acts.
    picks: tuple[Selector | Effect, ...] = ()
    # Whether a cost announces X, and what "where X is" and "that much" stand for.
    announces_x: bool = False
    x: Number | None = None
    that_much: Number | None = None
    # For a granted ability, the name of the Equipment that grants it.
    grantor: str = ""
    # Whose counters a condition last asked about, and of which kind, if only of one.
    counters: tuple[Referent, str] | None = None
    # A duration that opened the sentence.
    until: Duration | None = None
    # The last source of damage, which is what "it deals" goes on with.
    dealer: Referent | None = None
    # Whether what is being read happens in place of the sentence before.
    replacing: bool = False
    # The last effect that a "for each" multiplied.
    scaled: Effect | None = None
    # What the last "if" asked about, if its sentence went on to name something else.
    asked_about: Referent | None = None
    names: int = 0
    _actor: Selector = YOU
    _actor_was_read: bool = False

    @classmethod
    def of(cls, traits: Traits, *, granted: bool = False) -> Scope:
        is_spell = not {"Instant", "Sorcery"}.isdisjoint(traits.types)
        nouns = {*(each.lower() for each in traits.types), *traits.subtypes, "spell" if is_spell else "permanent"}
        zone: Zone = "stack" if is_spell else "battlefield"
        return cls(traits, named(SELF, *nouns, zone=zone), granted, zone)

    @property
    def is_spell(self) -> bool:
        return "spell" in self.itself.nouns

    def mention(self, referent: Referent) -> Referent:
        self.mentions = (*(each for each in self.mentions if each is not referent), referent)
        return referent

    def forget(self, referent: Referent) -> None:
        self.mentions = tuple(each for each in self.mentions if each is not referent)

    def update(self, old: Referent, new: Referent) -> Referent:
        """What was `old` is `new` from here on, and the latest thing mentioned."""
        self.forget(old)
        if old is self.itself:
            self.itself = new
        return self.mention(new)

    @property
    def latest(self) -> Referent | None:
        return next((each for each in reversed(self.mentions) if not each.is_player and each.by_pronoun), None)

    def pronoun(self, *, plural: bool = False) -> Referent:
        """What "it" or "them" stands for. Only the latest object will do."""
        latest = self.latest
        if latest is None or latest.plural != plural:
            raise Unreadable("a pronoun stands for nothing")
        return self.mention(latest)

    def that(self, *nouns: str, plural: bool = False) -> Referent:
        """What "that creature" or "that player" stands for. A card does not call itself that."""
        for each in reversed(self.mentions):
            if each is not self.itself and each.nouns.issuperset(nouns) and each.plural == plural:
                return self.mention(each) if each.by_pronoun else self.update(each, replace(each, by_pronoun=True))
        raise Unreadable(f'"that {" ".join(nouns)}" stands for nothing')

    def target(self, target: Target) -> Target:
        self.targets += (target,)
        return target

    @contextmanager
    def before_moves(self, sentence: int) -> Iterator[None]:
        """For words that apply before a sentence has moved anything, or in its place."""
        after, itself = self.mentions, self.itself
        undone = {each: _unmoved(each, sentence) for each in (*after, itself)}
        self.mentions = tuple(old for each in after if (old := undone[each]) is not None)
        self.itself, self.replacing = undone[itself] or itself, sentence < len(self.steps)
        yield
        redone = {old: each for each, old in undone.items()}
        self.mentions = tuple(redone.get(each, each) for each in self.mentions)
        self.itself, self.replacing = redone.get(self.itself, self.itself), False

    @contextmanager
    def paying(self) -> Iterator[None]:
        """For a cost that may go unpaid, so that nothing in it is sure to have happened."""
        mentions, itself = self.mentions, self.itself
        yield
        self.mentions, self.itself = mentions, itself

    def new_name(self, phrase: str) -> Remembered:
        """A name to bind, that no other part of the ability uses."""
        self.names += 1
        return Remembered(f"n{self.names}", phrase)

    @property
    def actor(self) -> Selector:
        """Who does the action that is being read."""
        self._actor_was_read = True
        return self._actor

    @contextmanager
    def acting(self, who: Selector) -> Iterator[None]:
        """Refuses an action that takes no notice of being another player's."""
        before = self._actor, self._actor_was_read
        self._actor, self._actor_was_read = who, False
        yield
        require(self._actor_was_read or who is YOU, "only you can do that")
        self._actor, self._actor_was_read = before

    def rewrite(self, rewriter: Rewriter, value: T) -> T:
        """Also rewrites what has been mentioned, so that a changed target stays one target."""
        for each in self.mentions:
            known, current = rewriter((each.known, each.current))
            if known is not each.known or current is not each.current:
                changed = replace(each, known=known, current=current)
                self.mentions = tuple(changed if other is each else other for other in self.mentions)
        self.targets, self.steps = rewriter(self.targets), rewriter(self.steps)
        return rewriter(value)


def _unmoved(thing: Referent | None, sentence: int) -> Referent | None:
    while thing is not None and thing.moved_in is not None and thing.moved_in >= sentence:
        thing = thing.before
    return thing
