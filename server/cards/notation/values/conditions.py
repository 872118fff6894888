"""What follows an "if", an "unless" or an "as long as"."""

from typing import ClassVar, Final

from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import YOURS
from server.cards.notation.objects.matching import Filter, Not
from server.cards.notation.objects.references import OPPONENTS, Players, any_one_of
from server.cards.notation.values.timing import During
from server.cards.notation.words.counting import Counting, Quantity
from server.cards.notation.words.english import figure, indefinite, possessive
from server.rules.core.context import Context
from server.rules.core.model.parts import Condition, Number, Selector
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words

_DENIALS: Final = {
    " has ": " doesn't have ",
    " shares ": " doesn't share ",
    " was ": " wasn't ",
    " attacked ": " didn't attack ",
    " entered ": " didn't enter ",
}


class Matches(Condition, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE
    subject: Selector
    filter: Filter

    def holds(self, ctx: Context) -> bool:
        return any(self.filter.matches(ctx, each) for each in ctx.known(self.subject))

    def describe(self, words: Words) -> str:
        return self._claim(words, true=True)

    def denial(self, words: Words) -> str:
        return self._claim(words, true=False)

    def _claim(self, words: Words, *, true: bool) -> str:
        subject, filter = self.subject.describe(words), self.filter
        if subject == "them":
            subject = "any of them" if true else "none of them"
            true = True
        elif isinstance(filter, Not):
            filter, true = filter.filter, not true
        if filter.role != "suffix":
            what = filter.describe(words) if filter.role == "adjective" else indefinite(filter.phrase(words))
            return f"{subject} is {what}" if true else f"{subject} isn't {what}"
        suffix = filter.describe(words)
        first, _, rest = suffix.partition(" ")
        verbs = {"that": "", "with": "has ", "from": "was cast from ", "attached": "is attached "}
        rest = rest.replace(" or that ", " or ")
        claim = f"{subject} {verbs[first]}{rest}" if first in verbs else f"{suffix} {subject}"
        if true:
            return claim
        denied = next((claim.replace(verb, no, 1) for verb, no in _DENIALS.items() if verb in claim), None)
        return denied or f"it is not so that {claim}"


class YouControl(Condition, frozen=True):
    sight: ClassVar[Sight] = Sight.BOARD
    filter: Filter

    def holds(self, ctx: Context) -> bool:
        return any(YOURS.matches(ctx, each) and self.filter.matches(ctx, each) for each in ctx.game.permanents())

    def describe(self, words: Words) -> str:
        return f"you control {indefinite(self.filter.phrase(words))}"

    def denial(self, words: Words) -> str:
        return f"you control no {self.filter.phrase(words, plural=True)}"


class AheadOfAnOpponentInLife(Condition, frozen=True):
    def holds(self, ctx: Context) -> bool:
        players = ctx.game.state.players
        return any(players[ctx.controller].life > players[seat].life for seat in ctx.players(OPPONENTS))

    def describe(self, words: Words) -> str:
        return "you have more life than an opponent"


def _joined(first: Condition, conjunction: str, second: Condition, words: Words) -> str:
    one, other = first.describe(words), second.describe(words)
    alike = isinstance(first, YouControl) and isinstance(second, YouControl)
    return f"{one} {conjunction} {other.removeprefix('you control ') if alike else other}"


class Either(Condition, frozen=True):
    sight: ClassVar[Sight] = Sight.BOARD
    first: Condition
    second: Condition

    def holds(self, ctx: Context) -> bool:
        return self.first.holds(ctx) or self.second.holds(ctx)

    def describe(self, words: Words) -> str:
        return _joined(self.first, "or", self.second, words)


class Both(Condition, frozen=True):
    sight: ClassVar[Sight] = Sight.BOARD
    first: Condition
    second: Condition

    def holds(self, ctx: Context) -> bool:
        return self.first.holds(ctx) and self.second.holds(ctx)

    def describe(self, words: Words) -> str:
        if isinstance(self.first, TurnOf) and isinstance(self.second, During):
            return f"it's {self.first.whose(words)} {self.second.name}"
        return _joined(self.first, "and", self.second, words)

    def as_limit(self, words: Words) -> str:
        if isinstance(self.first, TurnOf) and isinstance(self.second, During):
            return f"only during {self.first.whose(words)} {self.second.name}"
        return f"{self.first.as_limit(words)} and {self.second.as_limit(words)}"


class Untrue(Condition, frozen=True):
    sight: ClassVar[Sight] = Sight.BOARD
    condition: Condition

    def holds(self, ctx: Context) -> bool:
        return not self.condition.holds(ctx)

    def describe(self, words: Words) -> str:
        return self.condition.denial(words)

    def denial(self, words: Words) -> str:
        return self.condition.describe(words)


class Compares(Condition, frozen=True):
    sight: ClassVar[Sight] = Sight.BOARD
    amount: Number
    bound: Limit

    def holds(self, ctx: Context) -> bool:
        return self.bound.admits(ctx, ctx.number(self.amount))

    def describe(self, words: Words) -> str:
        quantity = self.bound.quantity()
        if isinstance(self.amount, Counting) and quantity:
            return self.amount.fact(quantity, words)
        if isinstance(self.amount, Quantity) and self.bound.relation == ">=" and isinstance(self.bound.number, int):
            return self.amount.at_least(self.bound.number, words)
        return f"{figure(self.amount, words)} is {self.bound.describe(words)}"

    def denial(self, words: Words) -> str:
        opposite = self.bound.opposite()
        if opposite is None:
            return f"{figure(self.amount, words)} isn't {self.bound.describe(words)}"
        return Compares(self.amount, opposite).describe(words)


class ForSomePlayer(Condition, frozen=True):
    """Whether a condition about `EACH_ONE` holds for any of the players."""

    sight: ClassVar[Sight] = Sight.STATE
    who: Selector
    condition: Condition

    def holds(self, ctx: Context) -> bool:
        before = dict(ctx.values)
        found = any(self.condition.holds(ctx) for _ in ctx.each_player(self.who))
        ctx.values = before
        return found

    def describe(self, words: Words) -> str:
        return self.condition.describe(words).replace("that player", any_one_of(self.who, words), 1)

    def denial(self, words: Words) -> str:
        claim = self.condition.describe(words)
        if isinstance(self.who, Players) and claim.startswith("that player"):
            return claim.replace("that player", f"no {self.who.noun}", 1)
        return super().denial(words)


class TurnOf(Condition, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE
    who: Selector

    def holds(self, ctx: Context) -> bool:
        return ctx.game.state.active in self.who.select(ctx)

    def describe(self, words: Words) -> str:
        return f"it's {self.whose(words)} turn"

    def whose(self, words: Words) -> str:
        return possessive(self.who, words).replace("each opponent", "an opponent").replace("each ", "a ")

    def denial(self, words: Words) -> str:
        return f"it's not {self.whose(words)} turn"

    def as_limit(self, words: Words) -> str:
        return f"only during {self.whose(words)} turn"


def provided(condition: Condition, words: Words) -> str:
    """As it follows what it governs: "if ..." or "unless ..."."""
    if isinstance(condition, Untrue):
        return f"unless {condition.denial(words)}"
    return f"if {condition.describe(words)}"
