"""725: what watches for a new monarch, or belongs to whoever that is."""

from collections.abc import Iterator
from typing import ClassVar

from events import vocabulary as ev
from events.values import Bindings, Bound
from events.vocabulary import Event
from server.cards.keywords.designations import CROWN, THE_MONARCH
from server.cards.notation.effects.exile import ComeBack
from server.cards.notation.objects.groups import taken
from server.cards.notation.statics.modifications import UnderYourControl
from server.cards.notation.triggers.triggers import if_player, whenever_player
from server.cards.notation.words.english import agreeing
from server.rules.actions.zone_changes import move_all
from server.rules.core.context import Context
from server.rules.core.model.characteristics import Characteristics
from server.rules.core.model.parts import Effect, Intent, Selector, Trigger
from server.rules.core.model.reads import Sight
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.effects.lasting import AFFECTED, start_effect


class BecomesTheMonarch(Trigger, frozen=True):
    """A player who already is does not become it."""

    watches: ClassVar[tuple[type[Event], ...]] = (ev.MarkChanged,)
    who: Selector

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.MarkChanged)
        if event.mark == THE_MONARCH.mark and event.value is not None:
            yield from if_player(ctx, self.who, event.target)

    def describe(self, words: Words) -> str:
        return f"{whenever_player(self.who, 'become', words)} the monarch"


class UnderTheMonarch(UnderYourControl, frozen=True):
    """725.5: with no monarch it does nothing."""

    sight: ClassVar[Sight] = Sight.STATE

    def measure(self, ctx: Context) -> Bound:
        return tuple(ctx.players(THE_MONARCH))

    def modify(self, traits: Characteristics, measured: Bound) -> None:
        assert isinstance(measured, tuple)
        for seat in measured:
            traits.controller = seat

    def predicate(self, words: Words, plural: bool) -> str:
        return f"{agreeing('are', plural)} under the monarch's control"


def _opponent_crowned_since(ctx: Context, since: int) -> bool:
    """Each new monarch gets a new emblem, and ids only rise."""
    state = ctx.game.state
    known = (*ctx.game.in_zone(state.command), *state.memory.last_known.values())
    return any(each.id > since and each.card == CROWN and each.owner != ctx.controller for each in known)


class _UntilAnotherReigns(ComeBack, frozen=True):
    def is_over(self, ctx: Context) -> bool:
        return ctx.ongoing is not None and _opponent_crowned_since(ctx, ctx.ongoing.id)

    def describe(self, words: Words) -> str:
        return "It is exiled until an opponent becomes the monarch."


class ExileUntilDethroned(Effect, frozen=True):
    """610.3b: if that has happened since the ability triggered, nothing moves."""

    intent: ClassVar[Intent] = "harm"
    subject: Selector
    come_back: ComeBack = _UntilAnotherReigns()

    def run(self, ctx: Context) -> Play[None]:
        if ctx.itself is not None and _opponent_crowned_since(ctx, ctx.itself):
            return
        arrived = yield from move_all(ctx.game, ctx.permanents(self.subject), "exile", "exile")
        if exiled := tuple(each.id for each in arrived if each.zone == "exile"):
            start_effect(ctx, self.come_back, "its_event", {AFFECTED: exiled})

    def describe(self, words: Words) -> str:
        return f"exile {taken(self.subject, words)} until an opponent becomes the monarch"
