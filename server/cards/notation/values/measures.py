"""Numbers that sum up a group of objects, and halves."""

from typing import ClassVar, Literal

from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.qualities import Measure
from server.cards.notation.objects.references import between_them
from server.cards.notation.values.conditions import Compares
from server.cards.notation.words.counting import Counting, is_one, so_many
from server.cards.notation.words.english import color_names, figure
from server.rules.core.context import Context
from server.rules.core.model.abilities import Ability
from server.rules.core.model.characteristics import BASIC_LAND_MANA
from server.rules.core.model.parts import Amount, Number, Selector
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words
from server.rules.layers.mana_value import mana_value

Variety = Literal["card types", "basic land types", "colors", "different powers", "different mana values"]


class Summary(Amount, frozen=True):
    how: Literal["total", "greatest", "least"]
    measure: Measure
    group: Each

    @property
    def sight(self) -> Sight:
        return Sight.STATE if self.measure == "mana value" else Sight.STATS

    def value(self, ctx: Context) -> int:
        game, among = ctx.game, ctx.known(self.group)
        if self.measure == "mana value":
            numbers = [mana_value(game, each) for each in among]
        else:
            numbers = [getattr(game.traits(each), self.measure) for each in among]
        return sum(numbers) if self.how == "total" else (max if self.how == "greatest" else min)(numbers, default=0)

    def describe(self, words: Words) -> str:
        group = self.group.phrase(words, plural=True)
        return f"the {self.how} {self.measure} {'of' if self.how == 'total' else 'among'} {group}"


class Kinds(Counting, frozen=True):
    variety: Variety
    group: Each

    @property
    def sight(self) -> Sight:
        return Sight.STATS if self.variety == "different powers" else Sight.STATE

    def value(self, ctx: Context) -> int:
        among = [ctx.game.traits(each) for each in ctx.known(self.group)]
        match self.variety:
            case "card types":
                return len({name for each in among for name in each.types})
            case "basic land types":
                return sum(any(name in each.subtypes for each in among) for name in BASIC_LAND_MANA)
            case "colors":
                return len({color for each in among for color in each.colors})
            case "different powers":
                return len({each.power for each in among})
            case "different mana values":
                return len({mana_value(ctx.game, each) for each in ctx.known(self.group)})

    def things(self, words: Words, plural: bool) -> str:
        return f"{self.variety if plural else self.variety[:-1]} among {self.group.phrase(words, plural=True)}"


class MoreDevotion(Ability, frozen=True):
    """700.5a: it counts before any effect can take it away."""

    def describe(self, words: Words) -> str:
        return "Your devotion to any color or colors is one greater."


class Devotion(Amount, frozen=True):
    """700.5."""

    sight: ClassVar[Sight] = Sight.BOARD
    colors: str

    def value(self, ctx: Context) -> int:
        game = ctx.game
        yours = [each for each in game.permanents() if game.controller(each) == ctx.controller]
        symbols = (symbol for each in yours for symbol in game.traits(each).mana_cost.split("}"))
        more = sum(type(ability) is MoreDevotion for each in yours for ability in game.face(each).abilities)
        return more + sum(any(color in symbol for color in self.colors) for symbol in symbols)

    def describe(self, words: Words) -> str:
        return f"your devotion to {color_names(self.colors)}"


class PoisonOf(Counting, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE
    who: Selector

    def value(self, ctx: Context) -> int:
        return sum(ctx.game.state.players[seat].counters.get("poison", 0) for seat in ctx.known_players(self.who))

    def things(self, words: Words, plural: bool) -> str:
        return f"poison counter{'s' * plural} on {self.who.describe(words)}"

    def fact(self, quantity: str, words: Words) -> str:
        counters = so_many(quantity, "poison counter" if is_one(quantity) else "poison counters")
        return f"{between_them(self.who, 'have', words)} {counters}"


class Half(Amount, frozen=True):
    amount: Number
    up: bool

    def value(self, ctx: Context) -> int:
        return (ctx.count(self.amount) + self.up) // 2

    def describe(self, words: Words) -> str:
        return f"half {figure(self.amount, words)} (rounded {'up' if self.up else 'down'})"


class Measures(Compares, frozen=True):
    """Compares a number of `subject`. If there is no such object, there is no number that could be small enough."""

    sight: ClassVar[Sight] = Sight.STATE
    subject: Selector

    def holds(self, ctx: Context) -> bool:
        return bool(ctx.known(self.subject)) and super().holds(ctx)
