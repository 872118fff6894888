"""122: numbers and facts about a player's counters, kinds of counters, and those that were put this turn."""

from collections.abc import Iterable
from typing import ClassVar

from events.state import GameObject
from server.cards.notation.objects.references import between_them
from server.cards.notation.words.counting import Counting, is_one, so_many
from server.cards.notation.words.english import indefinite
from server.rules.core.context import Context
from server.rules.core.model.parts import Condition, Selector
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words


class CountersOf(Counting, frozen=True):
    """Those of one kind that players have between them."""

    sight: ClassVar[Sight] = Sight.STATE
    who: Selector
    counter: str

    def value(self, ctx: Context) -> int:
        return sum(ctx.game.state.players[seat].counters.get(self.counter, 0) for seat in ctx.known_players(self.who))

    def things(self, words: Words, plural: bool) -> str:
        return f"{self.counter} counter{'s' * plural} {between_them(self.who, 'have', words)}"

    def fact(self, quantity: str, words: Words) -> str:
        counters = so_many(quantity, f"{self.counter} counter{'s' * (not is_one(quantity))}")
        return f"{between_them(self.who, 'have', words)} {counters}"


def kinds_on(holders: Iterable[GameObject]) -> list[str]:
    return list(dict.fromkeys(counter for each in holders for counter in each.counters))


class KindsOfCounters(Counting, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE
    subject: Selector

    def value(self, ctx: Context) -> int:
        return len(kinds_on(ctx.known(self.subject)))

    def things(self, words: Words, plural: bool) -> str:
        return f"kind{'s' * plural} of counter on {self.subject.describe(words)}"


class YouPutCountersThisTurn(Condition, frozen=True):
    """On a permanent that had that card type at the time."""

    card_type: str

    def holds(self, ctx: Context) -> bool:
        return (ctx.controller, self.card_type) in ctx.game.state.memory.this_turn.counted_types

    def describe(self, words: Words) -> str:
        return f"you put a counter on {indefinite(self.card_type.lower())} this turn"


class GotCountersThisTurn(Condition, frozen=True):
    """Of one kind, or with no `counter` of any."""

    subject: Selector
    counter: str = ""
    from_you: bool = False

    def holds(self, ctx: Context) -> bool:
        bearers = self.subject.select(ctx)
        return any(
            target in bearers and self.counter in ("", counter) and (seat == ctx.controller or not self.from_you)
            for target, counter, seat, _ in ctx.game.state.memory.this_turn.counters
        )

    def describe(self, words: Words) -> str:
        counter = indefinite(f"{self.counter} counter".strip())
        put = f"you put {counter}" if self.from_you else f"{counter} was put"
        return f"{put} on {self.subject.describe(words)} this turn"
