"""Selectors that go by a description: all that fit it, or targets among them."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Final

from events.state import GameObject
from events.values import Zone, is_player
from server.cards.notation.english import counted, pluralised, possessive, spelled
from server.cards.notation.filters import CARD, CREATURE, PLANESWALKER, SPELL
from server.cards.notation.matching import Filter
from server.cards.notation.references import EACH_PLAYER, OPPONENTS, YOU, Players
from server.rules.context import Context
from server.rules.model.node import Words
from server.rules.model.parts import Condition, Number, Selector, Target

ANY_NUMBER: Final = 10_000
_OWNED_ZONES: Final = ("hand", "graveyard", "library")


class Each(Selector, frozen=True):
    """All that fit in a zone, which for a hand or graveyard is that of `whose`."""

    filter: Filter
    zone: Zone = "battlefield"
    whose: Selector = EACH_PLAYER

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


def in_your_graveyard(filter: Filter) -> Each:
    return Each(filter & CARD, "graveyard", YOU)


def spells(filter: Filter | None = None) -> Each:
    return Each(SPELL if filter is None else filter & SPELL, "stack")


class Targeted(Target, frozen=True):
    """`count` targets among `objects` and `players`. With `dividing`, any number from one up to `count`.

    With `only_if`, there are none unless that holds as it is announced (601.2c).
    """

    objects: Each | None = None
    players: Players | None = None
    count: Number = 1
    up_to: bool = False
    another: bool = False
    dividing: Number | None = None
    only_if: Condition | None = None

    def candidates(self, ctx: Context) -> Sequence[int]:
        return [each for among in (self.players, self.objects) if among is not None for each in among.select(ctx)]

    def scan(self, ctx: Context) -> Iterator[int]:
        yield from self.players.select(ctx) if self.players else ()
        yield from self.objects.scan(ctx) if self.objects else ()

    def admits(self, ctx: Context, entity: int) -> bool:
        if is_player(entity):
            return self.players is not None and entity in self.players.select(ctx)
        each = ctx.game.state.objects.get(entity)
        return each is not None and self.objects is not None and self.objects.includes(ctx, each)

    def bounds(self, ctx: Context) -> tuple[int, int]:
        if self.only_if is not None and not self.only_if.holds(ctx):
            return 0, 0
        count = ctx.count(self.count)
        if self.dividing is not None:
            most = min(count, ctx.count(self.dividing))
            return min(1, most), most
        return 0 if self.up_to else count, count

    def divided(self, ctx: Context) -> int | None:
        return None if self.dividing is None else ctx.count(self.dividing)

    @property
    def differs_from_earlier(self) -> bool:
        return self.another

    @property
    def plural(self) -> bool:
        return self.count != 1

    def describe(self, words: Words) -> str:
        if self in words.mentioned:
            return "them" if self.plural else "it" if self.objects else "that player"
        words.mentioned.add(self)
        kinds = [pluralised(self.players.noun) if self.plural else self.players.noun] if self.players else []
        kinds += [self.objects.phrase(words, plural=self.plural)] if self.objects else []
        phrase = f"target {' or '.join(kinds)}"
        if (
            self.players is not None
            and self.objects is not None
            and self.objects.phrase(words) == "creature or planeswalker"
        ):
            phrase = "targets" if self.plural else "any target"
        if self.another and (self.up_to or self.plural):
            phrase = f"other {phrase.removeprefix('any ')}"
        elif self.another:
            return f"another {phrase.removeprefix('any ')}"
        if self.dividing is not None and isinstance(self.count, int) and self.count != ANY_NUMBER:
            return f"one to {spelled(self.count)} {phrase}"
        if self.count == ANY_NUMBER:
            return f"any number of {phrase}"
        if not isinstance(self.count, int):
            return "up to " * self.up_to + counted(self.count, "target", words, phrase)
        if self.up_to:
            return f"up to {spelled(self.count)} {phrase}"
        return f"{spelled(self.count)} {phrase}" if self.plural else phrase


def target(among: Filter | Each, *, count: Number = 1, up_to: bool = False, another: bool = False) -> Targeted:
    return Targeted(among if isinstance(among, Each) else Each(among), None, count, up_to, another)


def any_target(*, count: Number = 1, another: bool = False, dividing: Number | None = None) -> Targeted:
    """115.4."""
    return Targeted(Each(CREATURE | PLANESWALKER), EACH_PLAYER, count, another=another, dividing=dividing)


def target_player(or_permanent: Filter | None = None) -> Targeted:
    return Targeted(None if or_permanent is None else Each(or_permanent), EACH_PLAYER)


def target_opponent() -> Targeted:
    return Targeted(None, OPPONENTS)


def how_many(count: Number, filter: Filter, words: Words, *, up_to: bool) -> str:
    one, many = filter.phrase(words), filter.phrase(words, plural=True)
    if count == ANY_NUMBER:
        return f"any number of {many}" if up_to else f"all {many}"
    if up_to and count == 1:
        return f"up to one {one}"
    return "up to " * up_to + counted(count, one, words, many)
