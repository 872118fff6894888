"""613.4: what continuous effects do to power and toughness."""

from typing import ClassVar, Literal

from events.state import GameObject
from events.values import Bound
from server.cards.notation.values.amounts import Times
from server.cards.notation.words.counting import Counting, Multiple, for_each, rate_of, unit
from server.cards.notation.words.english import agreeing, figure
from server.rules.core.context import Context
from server.rules.core.model.by_object import ByObject
from server.rules.core.model.characteristics import Characteristics
from server.rules.core.model.parts import Intent, Layer, Modification, Number
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words


def _pair(power: str, toughness: str) -> str:
    """A zero takes the sign of the other: "-2/-0"."""
    pair = f"{power}/{toughness}"
    return pair.replace("+0", "-0") if "-" in pair else pair


def _sign_and_size(number: Number) -> tuple[str, Number]:
    if isinstance(number, int):
        return "-" if number < 0 else "+", abs(number)
    return ("-", number.amount) if isinstance(number, Times) and number.factor == -1 else ("+", number)


def _for_each(power: Number, toughness: Number, words: Words) -> str | None:
    """As in "+1/+0 for each Elf", if both go by one count."""
    rates = [rate_of(each) for each in (power, toughness) if each != 0]
    if not rates or any(rate is None or rates[0] is None or rate[1] is not rates[0][1] for rate in rates):
        return None
    return _pair(f"{unit(power):+}", f"{unit(toughness):+}") + for_each(power or toughness, words)


def _with_letters(power: Number, toughness: Number, words: Words) -> str:
    """As in "+N/+0, where N is your life total". X is left for the X of a cost."""
    both = [_sign_and_size(power), _sign_and_size(toughness)]
    told = {size: figure(size, words) for size in dict.fromkeys(size for _, size in both)}
    letters = dict(zip(dict.fromkeys(text for text in told.values() if " " in text), "NM", strict=False))
    pair = _pair(*(sign + letters.get(told[size], told[size]) for sign, size in both))
    key = " and ".join(f"{letter} is {text}" for text, letter in letters.items())
    return f"{pair}, where {key}" if key else pair


class StandingX(Multiple, frozen=True):
    """The X of a static ability, which is worked out all the time and is never negative (107.1b)."""

    sight: ClassVar[Sight] = Sight.BOARD
    amount: Number

    def value(self, ctx: Context) -> int:
        return ctx.count(self.amount)

    def describe(self, words: Words) -> str:
        return figure(self.amount, words)

    @property
    def rate(self) -> tuple[int, Counting] | None:
        rate = rate_of(self.amount)
        return rate if rate and rate[0] > 0 else None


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
    sight: ClassVar[Sight] = Sight.BOARD
    layer: ClassVar[Layer] = Layer.MODIFY_STATS

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        power, toughness = self.read(measured)
        traits.power += power
        traits.toughness += toughness

    def predicate(self, words: Words, plural: bool) -> str:
        change = _for_each(self.power, self.toughness, words) or _with_letters(self.power, self.toughness, words)
        return f"{agreeing('get', plural)} {change}"

    @property
    def intent(self) -> Intent:
        return "harm" if any(isinstance(n, int) and n < 0 for n in (self.power, self.toughness)) else "help"


class SetStats(_Stats, frozen=True):
    sight: ClassVar[Sight] = Sight.BOARD
    layer: ClassVar[Layer] = Layer.SET_STATS

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        traits.power, traits.toughness = self.read(measured)

    def predicate(self, words: Words, plural: bool) -> str:
        power, toughness = figure(self.power, words), figure(self.toughness, words)
        stats = f"{power}/{toughness}"
        if " " in stats:
            stats = (
                f"each equal to {power}" if power == toughness else f"equal to {power} and to {toughness}, respectively"
            )
        return f"{agreeing('have', plural)} base power and toughness {stats}"

    @property
    def intent(self) -> Intent:
        return "harm" if isinstance(self.power, int) and self.power < 2 else "help"


class DefineStats(SetStats, frozen=True):
    """604.3: a printed ability that stands in for the stars in a card's power and toughness."""

    sight: ClassVar[Sight] = Sight.BOARD
    layer: ClassVar[Layer] = Layer.DEFINE_STATS


class SetOneStat(Modification, frozen=True):
    sight: ClassVar[Sight] = Sight.BOARD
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
    sight: ClassVar[Sight] = Sight.BOARD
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
        return f"{agreeing('have', plural)} {'their' if plural else 'its'} power and toughness switched"


class BoostByOwnCounters(ByObject, frozen=True):
    layer: ClassVar[Layer] = Layer.MODIFY_STATS
    power: int
    toughness: int
    counter: str

    def measure_for(self, subject: GameObject) -> Bound:
        return subject.counters.get(self.counter, 0)

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        assert isinstance(measured, int)
        traits.power += self.power * measured
        traits.toughness += self.toughness * measured

    def predicate(self, words: Words, plural: bool) -> str:
        change, own = _pair(f"{self.power:+}", f"{self.toughness:+}"), "their" if plural else "its"
        return f"{agreeing('get', plural)} {change} for each of {own} own {self.counter} counters"
