"""613.4: what continuous effects do to power and toughness."""

from typing import ClassVar, Literal

from events.values import Bound
from server.cards.notation.english import agreeing, figure
from server.rules.context import Context
from server.rules.model.characteristics import Characteristics
from server.rules.model.node import Words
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
