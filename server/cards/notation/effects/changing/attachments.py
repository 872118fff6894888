"""701.3: choosing what to attach something to, and unattaching."""

from collections.abc import Iterator
from typing import ClassVar

from events import vocabulary as ev
from events.state import GameObject
from events.values import Bindings, is_player
from events.vocabulary import Event
from server.cards.notation.objects.groups import all_of
from server.cards.notation.objects.matching import Filter, Suffix
from server.cards.notation.objects.qualities import any_that_is
from server.cards.notation.objects.references import IT
from server.cards.notation.triggers.zone_changes import Leaves
from server.rules.actions.attaching import HostLimit, can_be_on
from server.rules.core.context import Context
from server.rules.core.model.parts import Effect, Layer, Selector, Trigger
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words, sentence
from server.rules.effects.last_known import attachments_of


class CanCarry(Suffix, frozen=True):
    """608.2d: a host is chosen only among those that the attachment can be moved to."""

    attachment: Selector

    def matches(self, ctx: Context, each: GameObject) -> bool:
        return any(can_be_on(ctx.game, one, one.controller, each.id) for one in ctx.permanents(self.attachment))

    def describe(self, words: Words) -> str:
        return ""


class Unattach(Effect, frozen=True):
    """701.3d."""

    subject: Selector

    def possible(self, ctx: Context) -> bool | None:
        return any(each.attached_to is not None for each in ctx.permanents(self.subject))

    def apply(self, ctx: Context) -> None:
        for each in ctx.permanents(self.subject):
            if each.attached_to is not None:
                ctx.game.emit(ev.Unattached(each.id, "701.3d"))

    def describe(self, words: Words) -> str:
        return f"unattach {all_of(self.subject, words)}"


class BecomesUnattached(Trigger, frozen=True):
    """While it stays on the battlefield. It binds what the source was on as `IT`."""

    watches: ClassVar[tuple[type[Event], ...]] = (ev.Attached, ev.Unattached)

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.Attached | ev.Unattached)
        hosts = [host for each, host in ctx.game.state.memory.this_turn.hosts if each == event.object == ctx.source.id]
        if hosts and not is_player(hosts[-1]):
            yield {IT.name: (hosts[-1],)}

    def describe(self, words: Words) -> str:
        return f"whenever {words.itself} comes off a permanent"


class LeavesAttached(Leaves, frozen=True):
    """701.3d: that too is becoming unattached."""

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        for _ in super().occurrences(ctx, event):
            if ctx.source.attached_to is not None:
                yield {IT.name: (ctx.source.attached_to,)}

    def describe(self, words: Words) -> str:
        return f"when {words.itself} leaves the battlefield while on a permanent"


class EnchantedByYours(Suffix, frozen=True):
    sight: ClassVar[Sight] = Sight.STATE

    @property
    def reads(self) -> frozenset[Layer]:
        return frozenset({Layer.CONTROL, Layer.TYPE})

    def matches(self, ctx: Context, each: GameObject) -> bool:
        game = ctx.game
        return any(
            "Aura" in game.traits(on).subtypes and game.controller(on) == ctx.controller
            for on in attachments_of(game, each)
        )

    def describe(self, words: Words) -> str:
        return "that an Aura of yours enchants"


class EquipsOnly(HostLimit, frozen=True):
    filter: Filter

    def admits(self, ctx: Context, host: GameObject) -> bool:
        return self.filter.matches(ctx, host)

    def describe(self, words: Words) -> str:
        return sentence(f"{words.itself} can be attached only to {any_that_is(self.filter, words)}")
