"""What follows an "if"."""

from server.cards.notation.english import figure, indefinite, possessive
from server.cards.notation.filters import YOURS
from server.cards.notation.limits import Limit
from server.cards.notation.matching import Filter
from server.cards.notation.references import OPPONENTS, any_one_of
from server.rules.context import Context
from server.rules.model.node import Words
from server.rules.model.parts import Condition, Number, Selector
from server.rules.model.rule_effects import CastNote


class Matches(Condition, frozen=True):
    subject: Selector
    filter: Filter

    def holds(self, ctx: Context) -> bool:
        return any(self.filter.matches(ctx, each) for each in ctx.known(self.subject))

    def describe(self, words: Words) -> str:
        subject = self.subject.describe(words)
        if self.filter.role == "adjective":
            return f"{subject} is {self.filter.describe(words)}"
        if self.filter.role != "suffix":
            return f"{subject} is {indefinite(self.filter.phrase(words))}"
        suffix = self.filter.describe(words)
        first, _, rest = suffix.partition(" ")
        verbs = {"that": "", "with": "has ", "without": "has no ", "from": "was cast from "}
        return f"{subject} {verbs[first]}{rest}" if first in verbs else f"{suffix} {subject}"


class YouControl(Condition, frozen=True):
    filter: Filter

    def holds(self, ctx: Context) -> bool:
        return any(YOURS.matches(ctx, each) and self.filter.matches(ctx, each) for each in ctx.game.permanents())

    def describe(self, words: Words) -> str:
        return f"you control {indefinite(self.filter.phrase(words))}"


class Paid(Condition, frozen=True):
    """Whether the optional cost that goes by `keyword` was paid for this spell, or for this permanent's spell."""

    keyword: str

    def holds(self, ctx: Context) -> bool:
        return self.keyword in ctx.choices.paid

    def describe(self, words: Words) -> str:
        return f"its {self.keyword} cost was paid"


class AheadOfAnOpponentInLife(Condition, frozen=True):
    def holds(self, ctx: Context) -> bool:
        players = ctx.game.state.players
        return any(players[ctx.controller].life > players[seat].life for seat in ctx.players(OPPONENTS))

    def describe(self, words: Words) -> str:
        return "you have more life than an opponent"


class Either(Condition, frozen=True):
    first: Condition
    second: Condition

    def holds(self, ctx: Context) -> bool:
        return self.first.holds(ctx) or self.second.holds(ctx)

    def describe(self, words: Words) -> str:
        return f"{self.first.describe(words)} or {self.second.describe(words)}"


class Both(Condition, frozen=True):
    first: Condition
    second: Condition

    def holds(self, ctx: Context) -> bool:
        return self.first.holds(ctx) and self.second.holds(ctx)

    def describe(self, words: Words) -> str:
        return f"{self.first.describe(words)} and {self.second.describe(words)}"


class Untrue(Condition, frozen=True):
    condition: Condition

    def holds(self, ctx: Context) -> bool:
        return not self.condition.holds(ctx)

    def describe(self, words: Words) -> str:
        return f"it is not so that {self.condition.describe(words)}"


class Compares(Condition, frozen=True):
    amount: Number
    bound: Limit

    def holds(self, ctx: Context) -> bool:
        return self.bound.admits(ctx, ctx.number(self.amount))

    def describe(self, words: Words) -> str:
        return f"{figure(self.amount, words)} is {self.bound.describe(words)}"


class ForSomePlayer(Condition, frozen=True):
    """Whether a condition about `EACH_ONE` holds for any of the players."""

    who: Selector
    condition: Condition

    def holds(self, ctx: Context) -> bool:
        before = dict(ctx.values)
        found = any(self.condition.holds(ctx) for _ in ctx.each_player(self.who))
        ctx.values = before
        return found

    def describe(self, words: Words) -> str:
        return self.condition.describe(words).replace("that player", any_one_of(self.who, words), 1)


class TurnOf(Condition, frozen=True):
    who: Selector

    def holds(self, ctx: Context) -> bool:
        return ctx.game.state.active in self.who.select(ctx)

    def describe(self, words: Words) -> str:
        return f"it is {possessive(self.who, words).replace('each ', 'an ')} turn"


class NoteAsCast(CastNote, frozen=True):
    """Goes on the card beside `HeldAsCast`, which reads it."""

    name: str
    condition: Condition

    def note(self, ctx: Context) -> None:
        ctx.values[self.name] = int(self.condition.holds(ctx))

    def describe(self, words: Words) -> str:
        return ""


class HeldAsCast(Condition, frozen=True):
    note: NoteAsCast

    def holds(self, ctx: Context) -> bool:
        source = ctx.source
        # 707.10: a copy was not cast.
        return source.casting is not None and source.link is not None and bool(source.link.values.get(self.note.name))

    def describe(self, words: Words) -> str:
        return f"{self.note.condition.describe(words).replace('control', 'controlled')} as you cast it"
