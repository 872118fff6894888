"""702.62: suspend."""

from collections.abc import Iterable
from typing import ClassVar, Final

from events import vocabulary as ev
from events.values import Bindings
from events.vocabulary import Event
from server.cards.keywords.evergreen import HASTE
from server.cards.notation.building import static
from server.cards.notation.conditions import Matches
from server.cards.notation.costs import cost
from server.cards.notation.english import counted
from server.cards.notation.filters import CREATURE, WithCounters
from server.cards.notation.modifications import grant
from server.cards.notation.permanents import RemoveCounter
from server.cards.notation.references import SELF, THE_AFFECTED
from server.cards.notation.triggers import BeginningOf
from server.rules.casting import Way
from server.rules.context import Context
from server.rules.lasting import AFFECTED, start_effect
from server.rules.model.abilities import Continuous, Keyword, Scope, Triggered
from server.rules.model.costs import Cost
from server.rules.model.node import Words
from server.rules.model.parts import Effect, Trigger
from server.rules.model.rule_effects import Permit, SpecialAction
from server.rules.moving import move
from server.rules.offers import offer_cast
from server.rules.paying import Due, can_pay, choose_payment, pay
from server.rules.proposals import Move
from server.rules.questions import Play, cancellable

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


def suspend(turns: int, mana: str) -> Keyword:
    suspended = Matches(SELF, WithCounters(TIME))
    tick = Triggered(RemoveCounter(SELF, TIME), BeginningOf("upkeep"), suspended, "exile")
    release = Triggered(_CastWithHaste(), LastTimeCounterRemoved(), zone="exile")
    return Keyword("suspend", (_Suspend(turns, cost(mana)), tick, release), f"{turns}—{mana}")
