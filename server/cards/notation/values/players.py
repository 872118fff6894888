"""Players who fit a description, their number, and facts about the life that they began with."""

import re
from collections.abc import Sequence
from typing import ClassVar, Final

from server.cards.notation.objects.references import Players
from server.cards.notation.words.counting import Counting, is_one, so_many
from server.cards.notation.words.english import uninflected
from server.rules.core.context import Context
from server.rules.core.model.parts import Amount, Condition, Selector
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words


class ActivePlayer(Selector, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE

    def select(self, ctx: Context) -> Sequence[int]:
        return (ctx.game.state.active,)

    def describe(self, words: Words) -> str:
        return "the active player"


_COMPARED: Final = re.compile(
    r"^the number of (.+) that player controls is (greater|less) than the number of \1 you control$"
    r"|^that player's life total is (greater|less) than your life total$"
)


def _as_a_comparative(found: re.Match[str]) -> str:
    if found[3]:
        return f"that player has {found[3].replace('greater', 'more')} life than you"
    return f"that player controls {'more' if found[2] == 'greater' else 'fewer'} {found[1]} than you"


class PlayersWho(Selector, frozen=True):
    """Those for whom a condition about `EACH_ONE` holds."""

    sight: ClassVar[Sight] = Sight.STATE
    among: Players
    condition: Condition

    def select(self, ctx: Context) -> Sequence[int]:
        before = dict(ctx.values)
        seats = [seat for seat in ctx.each_player(self.among) if self.condition.holds(ctx)]
        ctx.values = before
        return seats

    def phrase(self, words: Words) -> str:
        claim = _COMPARED.sub(_as_a_comparative, self.condition.describe(words))
        if claim.startswith("that player "):
            return f"{self.among.noun} who {claim.removeprefix('that player ')}"
        return f"{self.among.noun} for whom {claim}"

    def describe(self, words: Words) -> str:
        return f"each {self.phrase(words)}"


class HowManyPlayers(Counting, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE
    who: Players | PlayersWho

    def value(self, ctx: Context) -> int:
        return len(self.who.select(ctx))

    def things(self, words: Words, plural: bool) -> str:
        if isinstance(self.who, Players):
            return f"{self.who.noun}{'s' * plural}{' you have' * self.who.opponents_only}"
        one = self.who.phrase(words)
        several = re.sub(r"^(\w+) who (.*)", lambda found: f"{found[1]}s who {_of_several(found[2])}", one)
        return re.sub(r"^(\w+) for whom", r"\1s for whom", several) if plural else one

    def fact(self, quantity: str, words: Words) -> str:
        if isinstance(self.who, Players) and self.who.opponents_only:
            return f"you have {so_many(quantity, 'opponent' if is_one(quantity) else 'opponents')}"
        return super().fact(quantity, words)


def _of_several(predicate: str) -> str:
    return "were" + predicate[3:] if predicate.startswith("was ") else uninflected(predicate)


class MostOfAny(Amount, frozen=True):
    """The greatest that an amount about `EACH_ONE` is for any of the players."""

    sight: ClassVar[Sight] = Sight.STATE
    who: Players
    amount: Amount

    def value(self, ctx: Context) -> int:
        before = dict(ctx.values)
        most = max((ctx.number(self.amount) for _ in ctx.each_player(self.who)), default=0)
        ctx.values = before
        return most

    def describe(self, words: Words) -> str:
        amount = self.amount.describe(words).replace("that player", f"any one {self.who.noun}")
        return f"the greatest {amount.removeprefix('the ')}"


class StartingLife(Amount, frozen=True):
    """103.4."""

    sight: ClassVar[Sight] = Sight.OBJECT

    def value(self, ctx: Context) -> int:
        return ctx.game.state.memory.starting_life

    def describe(self, words: Words) -> str:
        return "your starting life total"


ACTIVE_PLAYER: Final = ActivePlayer()
