"""Filters on an object's state, numbers, keywords and name, and the words for any object that fits a filter."""

from typing import ClassVar, Final, Literal

from events.state import GameObject
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import Kind, Source
from server.cards.notation.objects.groups import any_member
from server.cards.notation.objects.matching import Adjective, AllOf, AnyOf, Filter, Suffix
from server.cards.notation.objects.references import any_one_of
from server.cards.notation.words.english import agreeing, indefinite
from server.rules.core.context import Context
from server.rules.core.model.parts import Layer, Selector
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words
from server.rules.effects.last_known import attachments_of
from server.rules.effects.names import names_of
from server.rules.layers.mana_value import mana_value

Status = Literal[
    "tapped", "untapped", "attacking", "blocking", "blocked", "unblocked", "enchanted", "equipped", "modified", "goaded"
]
Measure = Literal["power", "toughness", "mana value"]


class Is(Adjective, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE
    status: Status

    def matches(self, ctx: Context, each: GameObject) -> bool:
        game, combat, status = ctx.game, ctx.game.state.combat, self.status
        if status in ("tapped", "untapped"):
            return each.tapped == (status == "tapped")
        if status == "blocking":
            return any(block.blocker == each.id for block in combat.blocks)
        if status in ("enchanted", "equipped"):
            kind = "Aura" if status == "enchanted" else "Equipment"
            return any(kind in game.traits(on).subtypes for on in attachments_of(game, each))
        if status == "modified":
            # 700.9
            attached = attachments_of(game, each)
            side = game.controller(each)
            counting = (on for on in attached if "Aura" not in game.traits(on).subtypes or game.controller(on) == side)
            return bool(each.counters) or any(True for _ in counting)
        if each.id not in combat.attacks:
            return False
        # 509.1h: an attacker is neither until blockers are declared.
        declared = game.state.step != "declare_attackers"
        return status == "attacking" or (declared and (each.id in combat.blocked) == (status == "blocked"))

    def describe(self, words: Words) -> str:
        return self.status


class ColorCount(Adjective, frozen=True):
    sight: ClassVar[Sight] = Sight.OBJECT
    word: Literal["colorless", "monocolored", "multicolored"]

    @property
    def reads(self) -> frozenset[Layer]:
        return frozenset({Layer.COLOR})

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return self.word == ("colorless", "monocolored", "multicolored")[min(2, len(ctx.game.traits(each).colors))]

    def describe(self, words: Words) -> str:
        return self.word


class Measuring(Suffix, frozen=True):
    measure: Measure
    limit: Limit

    @property
    def sight(self) -> Sight:
        return Sight.STATE if self.measure == "mana value" else Sight.STATS

    def matches(self, ctx: Context, each: GameObject) -> bool:
        if self.measure == "mana value":
            return self.limit.admits(ctx, mana_value(ctx.game, each))
        traits = ctx.game.traits(each)
        # 208.3
        return "Creature" in traits.types and self.limit.admits(ctx, getattr(traits, self.measure))

    def describe(self, words: Words) -> str:
        return f"with {self.measure} {self.limit.describe(words)}"


class WithKeyword(Suffix, frozen=True):
    sight: ClassVar[Sight] = Sight.ABILITIES
    keyword: str

    @property
    def reads(self) -> frozenset[Layer]:
        return frozenset({Layer.ABILITY})

    def matches(self, ctx: Context, each: GameObject) -> bool:
        keywords = ctx.game.traits(each).keywords
        # 702.11e
        return self.keyword in keywords or (self.keyword == "hexproof" and "hexproof from" in keywords)

    def describe(self, words: Words) -> str:
        return f"with {self.keyword}"


class Named(Suffix, frozen=True):
    sight: ClassVar[Sight] = Sight.BOARD
    name: str

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return self.name in names_of(ctx.game, each)

    def describe(self, words: Words) -> str:
        return f"named {self.name}"


class NamedLike(Suffix, frozen=True):
    model: Selector

    def matches(self, ctx: Context, each: GameObject) -> bool:
        names = names_of(ctx.game, each)
        return any(names & names_of(ctx.game, model) for model in ctx.known(self.model))

    def describe(self, words: Words) -> str:
        return f"that shares a name with {any_member(self.model, words)}"


class OwnedBy(Suffix, frozen=True):
    sight: ClassVar[Sight] = Sight.OBJECT
    who: Selector

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return each.owner in self.who.select(ctx)

    def describe(self, words: Words) -> str:
        return f"{any_one_of(self.who, words)} {agreeing('own', self.who.plural)}"


class Among(Filter, frozen=True):
    these: Selector

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return each.id in self.these.select(ctx)

    def describe(self, words: Words) -> str:
        return self.these.describe(words)

    def describe_several(self, words: Words) -> str:
        return self.describe(words)


class Besides(Suffix, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE
    these: Selector

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return each.id not in self.these.select(ctx)

    def describe(self, words: Words) -> str:
        return f"other than {self.these.describe(words)}"


# What last known information still tells of a permanent that has left.
REMEMBERED_STATUSES: Final = ("tapped", "untapped", "enchanted", "equipped", "modified")
TOKEN: Final = Kind(("token",), "token")


def any_that_is(filter: Filter, words: Words) -> str:
    if isinstance(filter, Source):
        return words.itself
    if isinstance(filter, AllOf) and isinstance(filter.filters[0], Source | Among):
        known, rest = filter.filters[0], AllOf(filter.filters[1:])
        proviso = f"it is {any_that_is(rest, words)}".replace("it is a permanent you own", "you own it")
        return f"{any_that_is(known, words)} (if {proviso})"
    if isinstance(filter, AnyOf) and isinstance(filter.filters[0], Among):
        return " or ".join(any_that_is(each, words) for each in filter.filters)
    return filter.describe(words) if isinstance(filter, Among) else indefinite(filter.phrase(words))
