"""702.62: suspend."""

from collections.abc import Iterable
from typing import ClassVar, Final

from events import vocabulary as ev
from events.values import Bindings
from events.vocabulary import Event
from server.cards.keywords.evergreen import HASTE
from server.cards.notation.building import static
from server.cards.notation.costs.costs import cost
from server.cards.notation.effects.counters import RemoveCounter
from server.cards.notation.objects.filters import CREATURE, WithCounters
from server.cards.notation.objects.references import SELF, THE_AFFECTED
from server.cards.notation.statics.modifications import grant
from server.cards.notation.triggers.steps import BeginningOf
from server.cards.notation.values.conditions import Matches
from server.cards.notation.words.english import counted
from server.rules.actions.zone_changes import move
from server.rules.core.context import Context
from server.rules.core.model.abilities import Continuous, Keyword, Scope, Triggered
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Effect, Trigger
from server.rules.core.model.rule_changes import Permit, SpecialAction
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move
from server.rules.core.questions import Play, cancellable
from server.rules.effects.lasting import AFFECTED, start_effect
from server.rules.mana.paying import Due, can_pay, choose_payment, pay
from server.rules.stack.casting import Way
from server.rules.stack.casting_in_resolution import offer_cast

TIME: Final = "time"


class _Suspend(SpecialAction, frozen=True):
    action: ClassVar[str] = "suspend"
    turns: int
    cost: Cost

    @property
    def scope(self) -> Scope:
        return "hand"

    def available(self, ctx: Context) -> bool:
        way = Way(ctx.game, ctx.controller, ctx.source, 0, self.cost, "")
        return way.is_timely() and way.prohibition() is None and can_pay(ctx, Due(self.cost))

    def take(self, ctx: Context) -> Play[None]:
        game, card = ctx.game, ctx.source
        with cancellable(game):
            payment = yield from choose_payment(ctx, Due(self.cost))
        yield from pay(ctx, payment)
        yield from move(game, [Move(card, "exile", self.action, "702.62a", counters={TIME: self.turns})])
        game.emit(ev.SpecialActionTaken(ctx.controller, card.card, self.action))

    def describe(self, words: Words) -> str:
        counters = counted(self.turns, "time counter", words)
        return f"You may {self.cost.as_instruction(words)} and exile this card from your hand with {counters} on it."


class LastTimeCounterRemoved(Trigger, frozen=True):
    watches: ClassVar[tuple[type[Event], ...]] = (ev.CountersChanged,)

    def occurrences(self, ctx: Context, event: Event) -> Iterable[Bindings]:
        assert isinstance(event, ev.CountersChanged)
        return [{}] if (event.target, event.counter, event.total) == (ctx.source.id, TIME, 0) else ()

    def describe(self, words: Words) -> str:
        return f"when the last time counter is removed from {words.itself}"


class _CastWithHaste(Effect, frozen=True):
    haste: Continuous = static(THE_AFFECTED, grant(HASTE))

    def run(self, ctx: Context) -> Play[None]:
        spell = yield from offer_cast(ctx, ctx.controller, [Permit.free(card) for card in ctx.objects(SELF)])
        if spell is not None and CREATURE.matches(ctx, spell):
            start_effect(ctx, self.haste, "control_lost", {AFFECTED: (spell.id,)})

    def describe(self, words: Words) -> str:
        return "you may cast it without paying its mana cost"


def _in_exile() -> tuple[Triggered, Triggered]:
    suspended = Matches(SELF, WithCounters(TIME))
    tick = Triggered(RemoveCounter(SELF, TIME), BeginningOf("upkeep"), suspended, "exile")
    release = Triggered(_CastWithHaste(), LastTimeCounterRemoved(), zone="exile")
    return tick, release


def suspend(turns: int, mana: str) -> Keyword:
    return Keyword("suspend", (_Suspend(turns, cost(mana)), *_in_exile()), f"{turns}—{mana}")


# For a card that gains it in exile.
GAINED_SUSPEND: Final = Keyword("suspend", _in_exile())
