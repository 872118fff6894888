"""701.3, 701.27, 506.4: attaching, transforming and removing from combat, which leave a permanent where it is."""

from typing import ClassVar

from events import vocabulary as ev
from server.rules.actions.attaching import attach, possible_hosts
from server.rules.actions.faces.transforming import transform
from server.rules.actions.orders import Stamped, timestamp_order
from server.rules.core.context import Context
from server.rules.core.model.parts import Effect, Intent, Selector, Target
from server.rules.core.model.words import Words
from server.rules.core.questions import Play


class AttachTo(Effect, frozen=True):
    host: Selector
    good_for_it: bool = True

    def run(self, ctx: Context) -> Play[None]:
        for host in self.host.select(ctx) if ctx.game.exists(ctx.source) else ():
            yield from attach(ctx.game, ctx.source, host)

    def aim(self, ctx: Context, target: Target) -> tuple[Intent, int | None]:
        return "help" if self.good_for_it else "harm", None

    def describe(self, words: Words) -> str:
        return f"attach {words.itself} to {self.host.describe(words)}"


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

    def run(self, ctx: Context) -> Play[None]:
        game = ctx.game
        for host in self.host.select(ctx):
            moving = [each for each in ctx.permanents(self.subject) if each.attached_to != host]
            stamped = [Stamped(e, e.traits.name, e.controller, game.traits(e).parts, host) for e in moving]
            for place in (yield from timestamp_order(game, stamped)):
                if game.exists(moving[place]):
                    yield from attach(game, moving[place], host)

    def describe(self, words: Words) -> str:
        return f"attach {self.subject.describe(words)} to {self.host.describe(words)}"


class TransformThis(Effect, frozen=True):
    def run(self, ctx: Context) -> Play[None]:
        game, source = ctx.game, ctx.source
        # 701.27f: not if it has turned over since this ability was put on the stack.
        turned = (at for each, at in game.state.memory.this_turn.transformations if each == source.id)
        fresh = ctx.itself is None or max(turned, default=0) < ctx.itself
        if game.exists(source) and fresh:
            yield from transform(game, source)

    def describe(self, words: Words) -> str:
        return f"transform {words.itself}"


class Transform(Effect, frozen=True):
    subject: Selector

    def run(self, ctx: Context) -> Play[None]:
        for each in ctx.permanents(self.subject):
            yield from transform(ctx.game, each)

    def describe(self, words: Words) -> str:
        return f"transform {self.subject.describe(words)}"


class RemoveFromCombat(Effect, frozen=True):
    """506.4."""

    subject: Selector

    def apply(self, ctx: Context) -> None:
        combat = ctx.game.state.combat
        for each in ctx.permanents(self.subject):
            if each.id in combat.attacks or any(block.blocker == each.id for block in combat.blocks):
                ctx.game.emit(ev.RemovedFromCombat(each.id))

    def describe(self, words: Words) -> str:
        return f"remove {self.subject.describe(words)} from combat"
