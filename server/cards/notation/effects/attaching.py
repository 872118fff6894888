"""701.3: attaching one permanent to another."""

from typing import ClassVar

from server.rules.actions.attaching import attach, possible_hosts
from server.rules.core.context import Context
from server.rules.core.model.node import Words
from server.rules.core.model.parts import Effect, Intent, Selector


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
