"""115: targets, which go by a description, and describing a spell by what it targets (115.9)."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property

from events.state import GameObject
from events.values import is_player
from server.cards.notation.objects.filters import CREATURE, PLANESWALKER, Other, Type
from server.cards.notation.objects.groups import ANY_NUMBER, Each
from server.cards.notation.objects.joint_limits import Jointly
from server.cards.notation.objects.matching import Filter, Suffix
from server.cards.notation.objects.qualities import any_that_is
from server.cards.notation.objects.references import EACH_PLAYER, OPPONENTS, Players
from server.cards.notation.words.english import ORDINALS, counted, listed, mixed, pluralised
from server.rules.core.context import Context
from server.rules.core.model.parts import Condition, Number, Target
from server.rules.core.model.words import Words, spelled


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
    at_least_one: bool = False
    jointly: Jointly | None = None

    def candidates(self, ctx: Context) -> Sequence[int]:
        found = [each for among in (self.players, self.objects) if among is not None for each in among.select(ctx)]
        return found + self._battles(ctx, found) if self._is_any_target else found

    @cached_property
    def _is_any_target(self) -> bool:
        kinds = () if self.objects is None else (each.name for each in self.objects.walk() if type(each) is Type)
        return self.players is not None and tuple(kinds) == ("Creature", "Planeswalker")

    def _battles(self, ctx: Context, found: Sequence[int] = ()) -> list[int]:
        """115.4: "any target" also takes these."""
        battles = (each for each in ctx.game.permanents() if "Battle" in each.traits.types)
        other = self.objects is not None and any(isinstance(each, Other) for each in self.objects.walk())
        return [each.id for each in battles if each.id not in found and not (other and each is ctx.source)]

    def scan(self, ctx: Context) -> Iterator[int]:
        yield from self.players.select(ctx) if self.players else ()
        yield from self.objects.scan(ctx) if self.objects else ()
        yield from self._battles(ctx) if self._is_any_target else ()

    def admits(self, ctx: Context, entity: int) -> bool:
        if is_player(entity):
            return self.players is not None and entity in self.players.select(ctx)
        each = ctx.game.state.objects.get(entity)
        if each is not None and "Battle" in each.traits.types and self._is_any_target and entity in self._battles(ctx):
            return True
        return each is not None and self.objects is not None and self.objects.includes(ctx, each)

    def bounds(self, ctx: Context) -> tuple[int, int]:
        if self.only_if is not None and not self.only_if.holds(ctx):
            return 0, 0
        count = ctx.count(self.count)
        if self.dividing is not None:
            most = min(count, ctx.count(self.dividing))
            return min(1, most), most
        return int(self.at_least_one) if self.up_to else count, count

    def objection(self, ctx: Context, group: Sequence[int]) -> str | None:
        if self.jointly is None:
            return None
        chosen = [found for each in group if (found := ctx.game.state.find(each))]
        return None if self.jointly.allows(ctx, chosen) else f"Choose targets {self.jointly.describe(ctx.words())}."

    def largest_group(self, ctx: Context, legal: list[int]) -> list[int]:
        if self.jointly is None:
            return legal
        return [each.id for each in self.jointly.largest(ctx, ctx.game.in_zone(legal))]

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
            return self._again(words)
        words.mentioned.add(self)
        phrase = self._phrase(words) + ("" if self.jointly is None else f" ({self.jointly.describe(words)})")
        if self.objects:
            words.introduced.append(self)
        if phrase.startswith("other ") and not (self.up_to or self.plural):
            return "any other target" if phrase == "other target" else f"an{phrase}"
        if (
            (self.dividing is not None or self.at_least_one)
            and isinstance(self.count, int)
            and self.count != ANY_NUMBER
        ):
            return f"{self._how_many(self.count)} {phrase}"
        if self.count == ANY_NUMBER:
            return f"{'one or more' if self.at_least_one else 'any number of'} {phrase}"
        if not isinstance(self.count, int):
            return "up to " * self.up_to + counted(self.count, "target", words, phrase)
        if self.up_to or self.plural:
            return f"{'up to ' * self.up_to}{spelled(self.count)} {phrase}"
        return "any target" if phrase == "target" else phrase

    def is_yours(self, words: Words) -> bool:
        return self.objects is not None and self.objects.is_yours(words)

    def _how_many(self, most: int) -> str:
        return listed([spelled(each + 1) for each in range(most)], "or")

    def _phrase(self, words: Words) -> str:
        kinds = [pluralised(self.players.noun) if self.plural else self.players.noun] if self.players else []
        kinds += [self.objects.phrase(words, plural=self.plural)] if self.objects else []
        kind = mixed(" or ".join(kinds)) if self.plural else " or ".join(kinds)
        kind = kind.replace(" in all graveyards", " in graveyards")
        other = self.another
        if kind.startswith("other "):
            # After an earlier target, "another" would mean other than that one.
            earlier = any(isinstance(each, Target) for each in words.introduced)
            kind = kind.removeprefix("other ") + f" other than {words.itself}" * earlier
            other = other or not earlier
        if (rest := kind.replace(" or other creature", " or creature")) != kind and self._is_any_target:
            kind, other = rest, True
        if re.fullmatch("players? or creatures? (or|and/or) planeswalkers?", kind):
            return "other " * other + ("targets" if self.plural else "target")
        return f"{'other ' * other}target {kind}"

    def _again(self, words: Words) -> str:
        if self.objects is None:
            return "those players" if self.plural else "that player"
        if self not in words.introduced or len(words.introduced) == 1:
            return "them" if self.plural else "it"
        noun = self._noun
        alike = [each for each in words.introduced if isinstance(each, Targeted) and each._noun == noun]
        noun = pluralised(noun) if self.plural else noun
        if len(alike) == 1:
            return f"{'those' if self.plural else 'that'} {noun}"
        return f"the {ORDINALS[alike.index(self)]} {noun}"

    @property
    def _noun(self) -> str:
        return "target" if self.players or self.objects is None else self.objects.filter.noun()


class Targeting(Suffix, frozen=True):
    """A target that has left the battlefield is ignored. With `only`, no other may have been chosen."""

    permanent: Filter
    only: bool = False

    def matches(self, ctx: Context, each: GameObject) -> bool:
        targets = set() if each.choices is None else set(sum(each.choices.targets, ()))
        if self.only and len(targets) != 1:
            return False
        return any(one.id in targets and self.permanent.matches(ctx, one) for one in ctx.game.permanents())

    def describe(self, words: Words) -> str:
        return f"that targets {'only ' * self.only}{any_that_is(self.permanent, words)}"


def target(among: Filter | Each, *, count: Number = 1, up_to: bool = False, another: bool = False) -> Targeted:
    return Targeted(among if isinstance(among, Each) else Each(among), None, count, up_to, another)


def any_target(*, count: Number = 1, another: bool = False, dividing: Number | None = None) -> Targeted:
    """115.4."""
    return Targeted(Each(CREATURE | PLANESWALKER), EACH_PLAYER, count, another=another, dividing=dividing)


def target_player(or_permanent: Filter | None = None) -> Targeted:
    return Targeted(None if or_permanent is None else Each(or_permanent), EACH_PLAYER)


def target_opponent() -> Targeted:
    return Targeted(None, OPPONENTS)
