"""What continuous effects do to objects."""

from collections.abc import Sequence
from typing import ClassVar, Literal

from events.values import Bound
from server.cards.notation.becoming import add_subtypes
from server.cards.notation.english import COLOR_NAMES, agreeing, figure, indefinite, listed, pluralised
from server.rules.context import Context
from server.rules.model.abilities import Ability, Keyword
from server.rules.model.characteristics import Characteristics
from server.rules.model.node import GRANTEE, Words
from server.rules.model.parts import Amount, Intent, Layer, Modification, Number


def _signed(number: Number, words: Words) -> str:
    return f"{number:+}" if isinstance(number, int) else f"+{number.describe(words)}"


class StandingX(Amount, frozen=True):
    """The X of a static ability, which is worked out all the time and is never negative (107.1b)."""

    amount: Number

    def value(self, ctx: Context) -> int:
        return ctx.count(self.amount)

    def describe(self, words: Words) -> str:
        return figure(self.amount, words)


class _Stats(Modification, frozen=True):
    power: Number
    toughness: Number

    def measure(self, ctx: Context) -> Bound:
        # A tuple would be taken for ids.
        return f"{ctx.number(self.power)}/{ctx.number(self.toughness)}"

    @staticmethod
    def read(measured: Bound) -> tuple[int, int]:
        power, toughness = str(measured).split("/")
        return int(power), int(toughness)


class Boost(_Stats, frozen=True):
    layer: ClassVar[Layer] = Layer.MODIFY_STATS

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        power, toughness = self.read(measured)
        traits.power += power
        traits.toughness += toughness

    def predicate(self, words: Words, plural: bool) -> str:
        power, toughness = _signed(self.power, words), _signed(self.toughness, words)
        if " " not in power + toughness:
            return f"{agreeing('get', plural)} {power}/{toughness}"
        # A long amount is named apart, once.
        letters = dict(zip(dict.fromkeys(each for each in (power, toughness) if " " in each), "NM", strict=False))
        change = "/".join(f"+{letters[each]}" if each in letters else each for each in (power, toughness))
        key = "; ".join(f"{letter} is {text[1:]}" for text, letter in letters.items())
        return f"{agreeing('get', plural)} {change} ({key})"

    @property
    def intent(self) -> Intent:
        return "harm" if any(isinstance(n, int) and n < 0 for n in (self.power, self.toughness)) else "help"


class SetStats(_Stats, frozen=True):
    layer: ClassVar[Layer] = Layer.SET_STATS

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        traits.power, traits.toughness = self.read(measured)

    def predicate(self, words: Words, plural: bool) -> str:
        power, toughness = figure(self.power, words), figure(self.toughness, words)
        stats = f"{power}/{toughness}"
        if " " in stats:
            stats = f"each equal to {power}" if power == toughness else f"equal to {power}, and to {toughness}"
        return f"{agreeing('have', plural)} base power and toughness {stats}"

    @property
    def intent(self) -> Intent:
        return "harm" if isinstance(self.power, int) and self.power < 2 else "help"


class DefineStats(SetStats, frozen=True):
    """604.3: a printed ability that stands in for the stars in a card's power and toughness."""

    layer: ClassVar[Layer] = Layer.DEFINE_STATS


class SetOneStat(Modification, frozen=True):
    layer: ClassVar[Layer] = Layer.SET_STATS
    stat: Literal["power", "toughness"]
    number: Number

    def measure(self, ctx: Context) -> Bound:
        return ctx.number(self.number)

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        setattr(traits, self.stat, measured)

    def predicate(self, words: Words, plural: bool) -> str:
        return f"{agreeing('have', plural)} base {self.stat} equal to {figure(self.number, words)}"


class DefineOneStat(SetOneStat, frozen=True):
    layer: ClassVar[Layer] = Layer.DEFINE_STATS


class StatsFromManaValue(Modification, frozen=True):
    layer: ClassVar[Layer] = Layer.SET_STATS

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        traits.power = traits.toughness = traits.mana_value

    def predicate(self, words: Words, plural: bool) -> str:
        whose = "their" if plural else "its"
        return f"{agreeing('have', plural)} base power and toughness each equal to {whose} mana value"


class SwitchStats(Modification, frozen=True):
    layer: ClassVar[Layer] = Layer.SWITCH_STATS

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        traits.power, traits.toughness = traits.toughness, traits.power

    def predicate(self, words: Words, plural: bool) -> str:
        return f"{agreeing('have', plural)} power and toughness switched"


class AddTypes(Modification, frozen=True):
    layer: ClassVar[Layer] = Layer.TYPE
    types: tuple[str, ...]
    subtypes: tuple[str, ...] = ()

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        traits.types = tuple(dict.fromkeys(traits.types + self.types))
        add_subtypes(traits, self.subtypes)

    def predicate(self, words: Words, plural: bool) -> str:
        kind = " ".join([*self.subtypes, *(each.lower() for each in self.types)])
        return f"are also {pluralised(kind)}" if plural else f"is also {indefinite(kind)}"


class RemoveSupertype(Modification, frozen=True):
    layer: ClassVar[Layer] = Layer.TYPE
    supertype: str

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        traits.supertypes = tuple(each for each in traits.supertypes if each != self.supertype)

    def predicate(self, words: Words, plural: bool) -> str:
        return f"{agreeing('are', plural)} not {self.supertype.lower()}"


class SetColors(Modification, frozen=True):
    layer: ClassVar[Layer] = Layer.COLOR
    colors: str

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        traits.colors = self.colors

    def predicate(self, words: Words, plural: bool) -> str:
        return f"{agreeing('are', plural)} {listed([COLOR_NAMES[each] for each in self.colors], 'and') or 'colorless'}"


def name_abilities(abilities: Sequence[Ability], words: Words) -> str:
    texts = [each.label if isinstance(each, Keyword) else f'"{each.describe(Words(GRANTEE))}"' for each in abilities]
    return listed(texts, "and")


class Grant(Modification, frozen=True):
    layer: ClassVar[Layer] = Layer.ABILITY
    abilities: tuple[Ability, ...]

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        traits.set_abilities(traits.abilities + self.abilities)

    def predicate(self, words: Words, plural: bool) -> str:
        return f"{agreeing('have', plural)} {name_abilities(self.abilities, words)}"


def grant(*abilities: Ability) -> Grant:
    return Grant(abilities)


class LoseAllAbilities(Modification, frozen=True):
    layer: ClassVar[Layer] = Layer.ABILITY
    removes_abilities: ClassVar[bool] = True

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        traits.set_abilities(())

    def predicate(self, words: Words, plural: bool) -> str:
        return f"{agreeing('lose', plural)} all abilities"

    @property
    def intent(self) -> Intent:
        return "harm"


class LoseKeywords(Modification, frozen=True):
    layer: ClassVar[Layer] = Layer.ABILITY
    removes_abilities: ClassVar[bool] = True
    names: tuple[str, ...]

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        kept = (e for e in traits.abilities if not (isinstance(e, Keyword) and _family(e.name) in self.names))
        traits.set_abilities(tuple(kept))

    def predicate(self, words: Words, plural: bool) -> str:
        return f"{agreeing('lose', plural)} {listed(self.names, 'and')}"

    @property
    def intent(self) -> Intent:
        return "help" if self.names == ("defender",) else "harm"


def _family(name: str) -> str:
    """702.11e: "hexproof from" is a hexproof ability."""
    return name.removesuffix(" from")


class UnderYourControl(Modification, frozen=True):
    layer: ClassVar[Layer] = Layer.CONTROL

    def measure(self, ctx: Context) -> Bound:
        return ctx.controller

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        assert isinstance(measured, int)
        traits.controller = measured

    def predicate(self, words: Words, plural: bool) -> str:
        return f"{agreeing('are', plural)} under your control"

    @property
    def intent(self) -> Intent:
        return "harm"


class Restrict(Modification, frozen=True):
    """One of the restrictions and requirements that the rules look for, each named by its own words."""

    layer: ClassVar[Layer] = Layer.RULES
    restriction: str

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        if self.restriction not in traits.restrictions:
            traits.restrictions += (self.restriction,)

    def predicate(self, words: Words, plural: bool) -> str:
        first, _, rest = self.restriction.partition(" ")
        return f"{first.replace('doesn', 'don').removesuffix('s')} {rest}" if plural else self.restriction

    @property
    def intent(self) -> Intent:
        return "help" if self.restriction.startswith(("can't be", "can ", "may ", "assigns ")) else "harm"
