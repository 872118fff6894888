"""Numbers that are worked out as an effect applies."""

import re
from functools import cached_property
from typing import ClassVar, Final

from msgspec.structs import replace

from events.values import is_player
from server.cards.notation.objects.filters import ControlledBy
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.matching import AllOf
from server.cards.notation.objects.references import between_them
from server.cards.notation.objects.relations import AttachedTo
from server.cards.notation.words.counting import Counting, Multiple, is_one, rate_of, so_many
from server.cards.notation.words.english import figure, possessive, quality_of
from server.rules.core.context import Context
from server.rules.core.model.parts import Amount, CountsHand, Number, Selector
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words, spelled
from server.rules.layers.mana_value import mana_value

_NO_OBJECT: Final = -2


class AnnouncedX(Amount, frozen=True):
    def value(self, ctx: Context) -> int:
        return ctx.choices.x or 0

    def describe(self, words: Words) -> str:
        return "X"


class ThatMuch(Amount, frozen=True):
    """The amount in the event that triggered the ability."""

    name: ClassVar[str] = "amount"

    def value(self, ctx: Context) -> int:
        amount = ctx.values.get(self.name)
        return amount if isinstance(amount, int) else 0

    def describe(self, words: Words) -> str:
        return "that much"


class Tally(Amount, frozen=True):
    """What the effects of this resolution have come to so far."""

    name: str

    def add(self, ctx: Context, amount: int) -> None:
        ctx.values[self.name] = self.value(ctx) + amount

    def value(self, ctx: Context) -> int:
        total = ctx.values.get(self.name)
        return total if isinstance(total, int) else 0

    def describe(self, words: Words) -> str:
        return f"the {self.name} this way"


def _as_it_happened(found: re.Match[str]) -> str:
    """ "A card was exiled this way"."""
    return f"{found[2]} {'was' if found[1] == 'is' else 'were'} {found[3]}"


class Count(Counting, frozen=True):
    sight: ClassVar[Sight] = Sight.BOARD
    group: Each

    def value(self, ctx: Context) -> int:
        count = len(self.group.select(ctx))
        for attached in self._attachments:
            count += sum(self.group.filter.matches(ctx, each) for each in attached.gone(ctx))
        return count + self._of_those_who_left(ctx) if ctx.game.state.memory.left_with else count

    @cached_property
    def _attachments(self) -> list[AttachedTo]:
        terms = self.group.filter.filters if isinstance(self.group.filter, AllOf) else ()
        return [each for each in terms if isinstance(each, AttachedTo)]

    def _of_those_who_left(self, ctx: Context) -> int:
        """800.4i: it may ask what one particular player has, who has since left the game."""
        group, left_with = self.group, ctx.game.state.memory.left_with
        if type(group) is not Each:
            return 0
        controllers = [each.who for each in group.filter.walk() if isinstance(each, ControlledBy)]
        whose = controllers if group.zone == "battlefield" else [group.whose]
        asked = {seat for who in whose for seat in who.select(ctx)}
        theirs = (each for seat in asked for each in left_with.get(seat, ()) if each.zone == group.zone)
        # One that went back to its owner counts as it was then, and not as it is now.
        return sum(group.filter.matches(ctx, replace(each, id=_NO_OBJECT)) for each in theirs)

    def things(self, words: Words, plural: bool) -> str:
        things = self.group.phrase(words, plural=plural)
        # The count is over all of them, and not over any one.
        things = things.replace("an opponent controls", "your opponents control")
        return things.replace("an opponent's graveyard", "your opponents' graveyards")

    def fact(self, quantity: str, words: Words) -> str:
        terms = self.group.filter.filters if isinstance(self.group.filter, AllOf) else ()
        control = next((term for term in terms if isinstance(term, ControlledBy)), None)
        if control is None or type(self.group) is not Each:
            return re.sub(r"^there (is|are) (.*) (\w+ this way)$", _as_it_happened, super().fact(quantity, words))
        rest = replace(self.group, filter=AllOf(tuple(term for term in terms if term is not control)))
        things = rest.phrase(words, plural=not is_one(quantity))
        return f"{between_them(control.who, 'control', words)} {so_many(quantity, things)}"


class HowMany(Amount, frozen=True):
    """How many objects an event bound, wherever they are now."""

    these: Selector

    def value(self, ctx: Context) -> int:
        return len(self.these.select(ctx))

    def describe(self, words: Words) -> str:
        return "that much"


class PowerOf(Amount, frozen=True):
    sight: ClassVar[Sight] = Sight.STATS
    subject: Selector

    def value(self, ctx: Context) -> int:
        return sum(ctx.game.traits(each).power for each in ctx.known(self.subject))

    def describe(self, words: Words) -> str:
        return quality_of(self.subject, "power", words)


class ToughnessOf(Amount, frozen=True):
    sight: ClassVar[Sight] = Sight.STATS
    subject: Selector

    def value(self, ctx: Context) -> int:
        return sum(ctx.game.traits(each).toughness for each in ctx.known(self.subject))

    def describe(self, words: Words) -> str:
        return quality_of(self.subject, "toughness", words)


class CountersOn(Counting, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE
    subject: Selector
    counter: str

    def value(self, ctx: Context) -> int:
        return sum(each.counters.get(self.counter, 0) for each in ctx.known(self.subject))

    def things(self, words: Words, plural: bool) -> str:
        return f"{self.counter} counter{'s' * plural} on {self.subject.describe(words)}"


class HandSize(Counting, CountsHand, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE
    who: Selector

    def value(self, ctx: Context) -> int:
        state, seats = ctx.game.state, ctx.known_players(self.who)
        return sum(state.memory.last_hand_sizes.get(seat, state.players[seat].hand_size) for seat in seats)

    def things(self, words: Words, plural: bool) -> str:
        return f"card{'s' * plural} in {possessive(self.who, words)} hand"

    def fact(self, quantity: str, words: Words) -> str:
        cards = so_many(quantity, "card" if is_one(quantity) else "cards")
        return f"{between_them(self.who, 'have', words)} {cards} in hand"


class Plus(Amount, frozen=True):
    sight: ClassVar[Sight] = Sight.BOARD
    first: Number
    second: Number

    def value(self, ctx: Context) -> int:
        return ctx.number(self.first) + ctx.number(self.second)

    def describe(self, words: Words) -> str:
        return f"{figure(self.first, words)} plus {figure(self.second, words)}"


class Times(Multiple, frozen=True):
    sight: ClassVar[Sight] = Sight.BOARD
    factor: Number
    amount: Number

    def value(self, ctx: Context) -> int:
        return ctx.number(self.factor) * ctx.number(self.amount)

    def describe(self, words: Words) -> str:
        amount = figure(self.amount, words)
        if not isinstance(self.factor, int):
            return f"{figure(self.factor, words)} times {amount}"
        times = {1: "", 2: "twice "}.get(abs(self.factor), f"{spelled(abs(self.factor))} times ")
        return f"{'minus ' * (self.factor < 0)}{times}{amount}"

    @property
    def rate(self) -> tuple[int, Counting] | None:
        inner = rate_of(self.amount)
        return (self.factor * inner[0], inner[1]) if inner and isinstance(self.factor, int) else None


def times(factor: Number, amount: Number) -> Number:
    if isinstance(factor, int) and isinstance(amount, int):
        return factor * amount
    return amount if factor == 1 else 0 if factor == 0 else Times(factor, amount)


class ManaValueOf(Amount, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE
    subject: Selector

    def value(self, ctx: Context) -> int:
        return sum(mana_value(ctx.game, each) for each in ctx.known(self.subject))

    def describe(self, words: Words) -> str:
        return quality_of(self.subject, "mana value", words)


class LifeOf(Amount, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE
    who: Selector

    def value(self, ctx: Context) -> int:
        return sum(ctx.game.state.players[seat].life for seat in self.who.select(ctx) if is_player(seat))

    def describe(self, words: Words) -> str:
        return f"{possessive(self.who, words)} life total"


X: Final = AnnouncedX()
THAT_MUCH: Final = ThatMuch()
