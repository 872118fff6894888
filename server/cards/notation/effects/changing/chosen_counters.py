"""122: removing and moving counters where a player chooses which, and how many."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import ClassVar, Final

from events.state import GameObject
from events.values import Bindings, Option
from server.cards.notation.effects.counters import MoveCounters, RemoveCounters
from server.cards.notation.effects.lasting import Modify
from server.cards.notation.objects.groups import ANY_NUMBER
from server.cards.notation.values.amounts import Tally
from server.cards.notation.values.counter_counts import kinds_on
from server.cards.notation.values.tallies import AllCountersOn
from server.cards.notation.words.english import counted, indefinite
from server.rules.actions.counters import can_get_counters, put_counters, remove_counters
from server.rules.core.asking import MOST_LISTED, Ask, pick_objects
from server.rules.core.context import GREATEST_NUMBER, Context
from server.rules.core.model.parts import Effect, Intent, Number, Selector, Target
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.effects.durations import WHILE_COUNTER
from server.rules.effects.lasting import AFFECTED, start_effect
from server.rules.layers.continuous_effect import locked_name

COUNTERS_REMOVED: Final = Tally("number of counters removed")


def choose_kind(ctx: Context, kinds: Sequence[str], text: str) -> Play[list[str]]:
    """One of the kinds of counter, if there is any."""
    ask: Ask[str] = Ask(ctx.game, ctx.controller, "choose", ctx.source, text)
    for counter in kinds:
        ask.add(Option(counter, "choose", value=counter, text=counter), counter)
    return ask.pick(1, 1)


def choose_how_many(ctx: Context, least: int, most: int, text: str, default: int | None = None) -> Play[int]:
    ask: Ask[int] = Ask(ctx.game, ctx.controller, "choose", ctx.source, f"choose how many {text}")
    default = most if default is None else default
    if most - least > MOST_LISTED:
        ask.add(Option("counters", "mode", text="counters"), 1)
        return sum((yield from ask.divide(most, [(1, default)] if default else [], least=least)).values())
    for number in range(least, most + 1):
        ask.add(Option(f"number{number}", "mode", value=number, text=str(number)), number)
    return (yield from ask.one(default))


def _held(each: GameObject, counter: str) -> dict[str, int]:
    return {kind: count for kind, count in each.counters.items() if counter in ("", kind)}


def choose_counters(
    ctx: Context, holder: GameObject, counter: str, least: int, most: int, purpose: str
) -> Play[dict[str, int]]:
    """From `least` to `most` of those on it, of one kind or with no `counter` of any."""
    held, chosen = _held(holder, counter), dict[str, int]()
    if least == most == 1:
        return dict.fromkeys((yield from choose_kind(ctx, list(held), f"choose a counter to {purpose}")), 1)
    least, beyond = min(least, sum(held.values())), sum(held.values())
    for kind, count in held.items():
        beyond, so_far = beyond - count, sum(chosen.values())
        fewest, text = max(0, least - so_far - beyond), f"{kind} counters on {holder.traits.name} to {purpose}"
        chosen[kind] = yield from choose_how_many(ctx, fewest, min(count, most - so_far), text)
    return chosen


def take_counters(ctx: Context, holder: GameObject, counters: dict[str, int]) -> int:
    """Tells how many came off. The holder may have left with a player while they were chosen."""
    before = sum(holder.counters.values())
    for counter, count in counters.items() if ctx.game.exists(holder) else ():
        remove_counters(ctx.game, holder.id, counter, count)
    return before - sum(holder.counters.values())


def choose_holders(ctx: Context, subject: Selector, counter: str, text: str) -> Play[list[GameObject]]:
    """Any number of a group, among those that have such counters."""

    def holders() -> list[GameObject]:
        return [each for each in ctx.permanents(subject) if _held(each, counter)]

    if not subject.plural:
        return holders()
    return (
        yield from pick_objects(
            ctx.game, ctx.controller, "choose", holders, ctx.source, text, count=ANY_NUMBER, up_to=True
        )
    )


def counters_words(counter: str, count: Number, words: Words) -> str:
    kind = f"{counter} counter".strip()
    return f"any number of {kind}s" if count == ANY_NUMBER else counted(count, kind, words)


class RemoveTallied(RemoveCounters, frozen=True):
    """Binds how many as `COUNTERS_REMOVED`."""

    def apply(self, ctx: Context) -> None:
        before = AllCountersOn(self.subject).value(ctx), ctx.known(self.subject)
        super().apply(ctx)
        ctx.values[COUNTERS_REMOVED.name] = before[0] - sum(sum(each.counters.values()) for each in before[1])


class RemoveChosenCounters(Effect, frozen=True):
    """Of one kind, or with no `counter` of any. A group can only lose `ANY_NUMBER`. Binds `COUNTERS_REMOVED`."""

    intent: ClassVar[Intent] = "harm"
    subject: Selector
    counter: str
    count: Number
    up_to: bool

    def run(self, ctx: Context) -> Play[None]:
        most, chosen = GREATEST_NUMBER if self.count == ANY_NUMBER else ctx.count(self.count), []
        least = int(self.subject.plural) if self.up_to else most
        for each in (yield from choose_holders(ctx, self.subject, self.counter, "choose what to remove counters from")):
            chosen.append((each, (yield from choose_counters(ctx, each, self.counter, least, most, "remove"))))
        ctx.values[COUNTERS_REMOVED.name] = sum(take_counters(ctx, *each) for each in chosen)

    def describe(self, words: Words) -> str:
        counters = "up to " * (self.up_to and self.count != ANY_NUMBER) + counters_words(
            self.counter, self.count, words
        )
        return f"remove {counters} from {'among ' * self.subject.plural}{self.subject.describe(words)}"


class MoveChosenCounters(Effect, frozen=True):
    """122.5: one or `ANY_NUMBER`, of one kind or with no `counter` of any. Either end may be a group."""

    origin: Selector
    destination: Selector
    counter: str
    count: int

    def run(self, ctx: Context) -> Play[None]:
        game, takers = ctx.game, ctx.permanents(self.destination)
        givers = (
            (yield from choose_holders(ctx, self.origin, self.counter, "choose what to move counters from"))
            if takers
            else []
        )
        if givers and self.destination.plural:
            among, text = partial(ctx.permanents, self.destination), "choose what to move counters onto"
            takers = yield from pick_objects(
                game, ctx.controller, "counters", among, ctx.source, text, count=ANY_NUMBER, up_to=True
            )
        arriving = Counter[tuple[int, str]]()
        for giver in givers:
            for taker in (each for each in takers if each is not giver):
                moving = yield from self._choose(ctx, giver, taker)
                for counter, count in moving.items() if game.exists(taker) else ():
                    if can_get_counters(ctx, taker.id, counter):
                        arriving[taker.id, counter] += take_counters(ctx, giver, {counter: count})
        for (holder, counter), count in arriving.items():
            yield from put_counters(ctx, holder, counter, count)

    def _choose(self, ctx: Context, giver: GameObject, taker: GameObject) -> Play[dict[str, int]]:
        least, most = (0, GREATEST_NUMBER) if self.count == ANY_NUMBER else (self.count, self.count)
        return choose_counters(ctx, giver, self.counter, least, most, f"move onto {taker.traits.name}")

    def aim(self, ctx: Context, target: Target) -> tuple[Intent, int | None]:
        return "harm" if target is self.origin else "help", None

    def describe(self, words: Words) -> str:
        counters = counters_words(self.counter, self.count, words)
        origin, destination = (each.describe(words).removeprefix("all ") for each in (self.origin, self.destination))
        return f"move {counters} from {origin} onto {destination}"


class ModifyWhileCounter(Modify, frozen=True):
    """611.2b: each permanent has an effect of its own, which ends for good once it has no such counter."""

    counter: str

    def run(self, ctx: Context) -> Play[None]:
        for each in ctx.permanents(self.subject):
            if self.counter in each.counters:
                values: Bindings = {AFFECTED: (each.id,), WHILE_COUNTER: self.counter}
                for place, modification in enumerate(self.effect.modifications):
                    values[locked_name(place)] = yield from modification.lock(ctx)
                start_effect(ctx, self.effect, self.until, values)

    def duration(self, words: Words) -> str:
        return f" for as long as {'each' if self.subject.plural else 'it'} has {indefinite(self.counter)} counter on it"


class MoveAllCounters(Effect, frozen=True):
    """122.5."""

    origin: Selector
    destination: Selector

    def run(self, ctx: Context) -> Play[None]:
        for counter in kinds_on(ctx.permanents(self.origin)):
            yield from MoveCounters(self.origin, self.destination, counter, None).run(ctx)

    def describe(self, words: Words) -> str:
        return f"move all counters from {self.origin.describe(words)} onto {self.destination.describe(words)}"
