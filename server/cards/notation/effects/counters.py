"""122: putting, removing, moving and sharing out counters, and energy (107.14)."""

from collections.abc import Sequence
from typing import ClassVar, Final

from events.state import GameObject
from events.values import Option
from server.cards.notation.costs.costs import Measured
from server.cards.notation.objects.groups import each_of
from server.cards.notation.objects.references import YOU
from server.cards.notation.words.counting import for_each, unit
from server.cards.notation.words.english import counted, does, indefinite, measured, possessive, told_to
from server.rules.actions.counters import can_get_counters, put_counters, remove_counters
from server.rules.core.asking import MOST_LISTED, Ask
from server.rules.core.context import Context
from server.rules.core.model.parts import Amount, Effect, Intent, Number, Selector, Target
from server.rules.core.model.words import Words
from server.rules.core.questions import Play

PLUS_ONE: Final = "+1/+1"
UNWELCOME: Final = frozenset({"-1/-1", "stun", "poison"})
ENERGY: Final = "energy"


class AddCounters(Effect, frozen=True):
    scales: ClassVar[str] = "count"
    subject: Selector
    counter: str
    count: Number = 1

    def run(self, ctx: Context) -> Play[None]:
        return self._put(ctx, ctx)

    def _put(self, ctx: Context, putter: Context) -> Play[None]:
        count = ctx.count(self.count)
        for each in (*ctx.players(self.subject), *(each.id for each in ctx.objects(self.subject))):
            yield from put_counters(putter, each, self.counter, count)

    def is_forbidden(self, ctx: Context) -> bool:
        bearers = self.subject.select(ctx)
        return bool(bearers) and not any(can_get_counters(ctx, each, self.counter) for each in bearers)

    def aim(self, ctx: Context, target: Target) -> tuple[Intent, int | None]:
        return ("harm", ctx.count(self.count)) if self.counter.startswith("-") else ("help", None)

    def describe(self, words: Words) -> str:
        counters = counted(unit(self.count), f"{self.counter} counter", words)
        counters, equal, amount = counters.partition(" equal to ")
        return f"put {counters} on {each_of(self.subject, words)}{equal}{amount}{for_each(self.count, words)}"


class PlayerAddsCounters(AddCounters, frozen=True, kw_only=True):
    """122.6: some abilities ask who puts counters on a permanent."""

    who: Selector

    def run(self, ctx: Context) -> Play[None]:
        for seat in ctx.players(self.who):
            yield from self._put(ctx, Context(ctx.game, ctx.source, seat))

    def describe(self, words: Words) -> str:
        return told_to(self.who, "put", words) + super().describe(words).removeprefix("put")


class RemoveCounter(Effect, frozen=True):
    subject: Selector
    counter: str

    def apply(self, ctx: Context) -> None:
        for each in ctx.objects(self.subject):
            remove_counters(ctx.game, each.id, self.counter, 1)

    def describe(self, words: Words) -> str:
        return f"remove {indefinite(self.counter)} counter from {self.subject.describe(words)}"


class RemoveCounters(Effect, frozen=True):
    """With no `count`, all of them. With no `counter`, of every kind."""

    subject: Selector
    counter: str | None
    count: Number | None

    def possible(self, ctx: Context) -> bool | None:
        holders, least = ctx.objects(self.subject), 0 if self.count is None else ctx.count(self.count)
        return bool(holders) and all(each.counters.get(self.counter or "", 0) >= least for each in holders)

    def apply(self, ctx: Context) -> None:
        count = None if self.count is None else ctx.count(self.count)
        for each in ctx.objects(self.subject):
            for counter, had in list(each.counters.items()):
                if self.counter in (None, counter):
                    remove_counters(ctx.game, each.id, counter, had if count is None else count)

    def aim(self, ctx: Context, target: Target) -> tuple[Intent, int | None]:
        return "help" if self.counter in UNWELCOME else "harm", None

    def describe(self, words: Words) -> str:
        kind = f"{self.counter or ''} counter".strip()
        many = f"all {kind}s" if self.count is None else counted(self.count, kind, words)
        return f"remove {many} from {each_of(self.subject, words)}"


class RemoveAnyCounter(Effect, frozen=True):
    subject: Selector

    def possible(self, ctx: Context) -> bool | None:
        return any(each.counters for each in ctx.objects(self.subject))

    def run(self, ctx: Context) -> Play[None]:
        for each in ctx.objects(self.subject):
            ask: Ask[str] = Ask(ctx.game, ctx.controller, "choose", ctx.source, "choose a counter to remove")
            for counter in each.counters:
                ask.add(Option(counter, "choose", value=counter, text=counter), counter, each.id)
            for counter in (yield from ask.pick(1, 1)) if ctx.game.exists(each) else ():
                remove_counters(ctx.game, each.id, counter, 1)

    def describe(self, words: Words) -> str:
        return f"remove a counter of your choice from {each_of(self.subject, words)}"


class MoveCounters(Effect, frozen=True):
    """122.5: nothing happens unless they can be both taken off the one and put on the other."""

    origin: Selector
    destination: Selector
    counter: str
    count: Number | None

    def run(self, ctx: Context) -> Play[None]:
        for origin in ctx.permanents(self.origin):
            for destination in ctx.permanents(self.destination):
                can_move = origin is not destination and can_get_counters(ctx, destination.id, self.counter)
                had = origin.counters.get(self.counter, 0) if can_move else 0
                count = had if self.count is None else min(had, ctx.count(self.count))
                remove_counters(ctx.game, origin.id, self.counter, count)
                yield from put_counters(ctx, destination.id, self.counter, count)

    def describe(self, words: Words) -> str:
        kind = f"{self.counter} counter"
        many = f"all {kind}s" if self.count is None else counted(self.count, kind, words)
        return f"move {many} from {self.origin.describe(words)} onto {self.destination.describe(words)}"


class PassOnCounters(Effect, frozen=True):
    """122.8: as many of each kind as an object had when it left."""

    intent: ClassVar[Intent] = "help"
    origin: Selector
    destination: Selector

    def run(self, ctx: Context) -> Play[None]:
        for origin in ctx.known(self.origin):
            for destination in ctx.permanents(self.destination):
                for counter, count in origin.counters.items():
                    yield from put_counters(ctx, destination.id, counter, count)

    def describe(self, words: Words) -> str:
        return f"put {possessive(self.origin, words)} counters on {self.destination.describe(words)}"


class DoubleCounters(Effect, frozen=True):
    """701.10e. With no `counter`, those of each kind."""

    intent: ClassVar[Intent] = "help"
    subject: Selector
    counter: str

    def run(self, ctx: Context) -> Play[None]:
        for each in ctx.permanents(self.subject):
            for counter, count in list(each.counters.items()):
                if self.counter in ("", counter):
                    yield from put_counters(ctx, each.id, counter, count)

    def describe(self, words: Words) -> str:
        counters = f"{self.counter} counters" if self.counter else "each kind of counter"
        return f"double the number of {counters} on {each_of(self.subject, words)}"


class Distribute(Effect, frozen=True):
    """601.2d: the shares were announced with the targets."""

    among: Target
    counter: str
    total: Number

    def run(self, ctx: Context) -> Play[None]:
        for each in ctx.permanents(self.among):
            yield from put_counters(ctx, each.id, self.counter, ctx.shares.get(each.id, 0))

    def aim(self, ctx: Context, target: Target) -> tuple[Intent, int | None]:
        return "harm" if self.counter in UNWELCOME else "help", None

    def describe(self, words: Words) -> str:
        return f"distribute {counted(self.total, f'{self.counter} counter', words)} among {self.among.describe(words)}"


def _energy(ctx: Context) -> int:
    return ctx.game.state.players[ctx.controller].counters.get(ENERGY, 0)


class GetEnergy(Effect, frozen=True):
    scales: ClassVar[str] = "amount"
    amount: Number
    who: Selector = YOU

    def run(self, ctx: Context) -> Play[None]:
        for seat in ctx.players(self.who):
            yield from put_counters(ctx, seat, ENERGY, ctx.count(self.amount))

    def describe(self, words: Words) -> str:
        return f"{does(self.who, 'get', words)} {measured(self.amount, ENERGY, words)}"


class PayEnergy(Measured, frozen=True):
    amount: Number

    def payable(self, ctx: Context) -> bool:
        return _energy(ctx) >= ctx.count(self.amount)

    def pay(self, ctx: Context, picked: Sequence[GameObject]) -> Play[None]:
        remove_counters(ctx.game, ctx.controller, ENERGY, ctx.count(self.amount))
        yield from ()

    def describe(self, words: Words) -> str:
        return f"pay {measured(self.amount, ENERGY, words)}"


class EnergyPaid(Amount, frozen=True):
    name: ClassVar[str] = "energy paid"

    def value(self, ctx: Context) -> int:
        paid = ctx.values.get(self.name)
        return paid if isinstance(paid, int) else 0

    def describe(self, words: Words) -> str:
        return "the amount of energy paid this way"


class PayAnyEnergy(Effect, frozen=True):
    def run(self, ctx: Context) -> Play[None]:
        ask: Ask[int] = Ask(ctx.game, ctx.controller, "choose", ctx.source, "choose how much energy to pay")
        if (most := _energy(ctx)) > MOST_LISTED:
            ask.add(Option("energy", "mode", text="energy"), 1)
            paid = sum((yield from ask.divide(most, [], least=0)).values())
        else:
            for amount in range(most + 1):
                ask.add(Option(f"energy{amount}", "mode", value=amount, text=f"{amount} energy"), amount)
            paid = yield from ask.one()
        ctx.values[EnergyPaid.name] = paid
        remove_counters(ctx.game, ctx.controller, ENERGY, paid)

    def describe(self, words: Words) -> str:
        return "you may pay any amount of energy"


class LoseAllCounters(Effect, frozen=True):
    who: Selector

    def apply(self, ctx: Context) -> None:
        for seat in ctx.players(self.who):
            for counter, had in list(ctx.game.state.players[seat].counters.items()):
                remove_counters(ctx.game, seat, counter, had)

    def describe(self, words: Words) -> str:
        return f"{does(self.who, 'lose', words)} all counters"
