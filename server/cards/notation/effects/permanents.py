"""Effects on permanents that leave them where they are, and the making of tokens and emblems."""

from typing import ClassVar

from events import vocabulary as ev
from server.cards.notation.objects.groups import all_of, each_of
from server.cards.notation.words.counting import for_each, unit
from server.cards.notation.words.english import counted, indefinite
from server.rules.actions.attaching import attach, possible_hosts
from server.rules.actions.tapping import change_counters, tap, untap
from server.rules.core.context import Context
from server.rules.core.model.node import Words
from server.rules.core.model.parts import Effect, Intent, Number, Selector, Target


class Tap(Effect, frozen=True):
    intent: ClassVar[Intent] = "harm"
    subject: Selector

    def apply(self, ctx: Context) -> None:
        tap(ctx.game, ctx.permanents(self.subject))

    def describe(self, words: Words) -> str:
        return f"tap {all_of(self.subject, words)}"


class Untap(Effect, frozen=True):
    intent: ClassVar[Intent] = "help"
    subject: Selector

    def apply(self, ctx: Context) -> None:
        untap(ctx.game, ctx.permanents(self.subject))

    def describe(self, words: Words) -> str:
        return f"untap {all_of(self.subject, words)}"


class AddCounters(Effect, frozen=True):
    scales: ClassVar[str] = "count"
    subject: Selector
    counter: str
    count: Number = 1

    def apply(self, ctx: Context) -> None:
        count = ctx.count(self.count)
        for each in (*ctx.players(self.subject), *(each.id for each in ctx.objects(self.subject))):
            change_counters(ctx.game, each, self.counter, count)

    def aim(self, ctx: Context, target: Target) -> tuple[Intent, int | None]:
        return ("harm", ctx.count(self.count)) if self.counter.startswith("-") else ("help", None)

    def describe(self, words: Words) -> str:
        counters = counted(unit(self.count), f"{self.counter} counter", words)
        counters, equal, amount = counters.partition(" equal to ")
        return f"put {counters} on {each_of(self.subject, words)}{equal}{amount}{for_each(self.count, words)}"


class RemoveCounter(Effect, frozen=True):
    subject: Selector
    counter: str

    def apply(self, ctx: Context) -> None:
        for each in ctx.objects(self.subject):
            change_counters(ctx.game, each.id, self.counter, -1)

    def describe(self, words: Words) -> str:
        return f"remove {indefinite(self.counter)} counter from {self.subject.describe(words)}"


class AttachTo(Effect, frozen=True):
    host: Selector
    good_for_it: bool = True

    def apply(self, ctx: Context) -> None:
        for host in self.host.select(ctx) if ctx.game.exists(ctx.source) else ():
            attach(ctx.game, ctx.source, host)

    def aim(self, ctx: Context, target: Target) -> tuple[Intent, int | None]:
        return "help" if self.good_for_it else "harm", None

    def describe(self, words: Words) -> str:
        return f"attach {words.itself} to {self.host.describe(words)}"


class TransformThis(Effect, frozen=True):
    def apply(self, ctx: Context) -> None:
        game, source = ctx.game, ctx.source
        # 701.27f: not if it has turned over since this ability was put on the stack.
        turned = (at for each, at in game.state.memory.this_turn.transformations if each == source.id)
        fresh = ctx.itself is None or max(turned, default=0) < ctx.itself
        if game.exists(source) and fresh and game.definition(source.definition).layout == "transform":
            game.emit(ev.Transformed(source.id, 1 - source.face, game.next_id, game.cause))

    def describe(self, words: Words) -> str:
        return f"transform {words.itself}"


class Attach(Effect, frozen=True):
    intent: ClassVar[Intent] = "help"
    subject: Selector
    host: Selector

    def possible(self, ctx: Context) -> bool | None:
        return any(
            host != each.attached_to and host in possible_hosts(ctx.game, each, each.controller)
            for each in ctx.permanents(self.subject)
            for host in self.host.select(ctx)
        )

    def apply(self, ctx: Context) -> None:
        for host in self.host.select(ctx):
            for each in ctx.permanents(self.subject):
                attach(ctx.game, each, host)

    def describe(self, words: Words) -> str:
        return f"attach {self.subject.describe(words)} to {self.host.describe(words)}"
