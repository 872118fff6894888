"""603.2: trigger conditions that wait for the first time in a turn, whether or not their source saw an earlier one."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Final

from events import vocabulary as ev
from events.values import Bindings
from events.vocabulary import Event
from server.cards.notation.objects.matching import fits
from server.cards.notation.objects.references import IT
from server.cards.notation.triggers.combined import Around, OncePer
from server.cards.notation.triggers.players import ChangesLife, Discards
from server.cards.notation.triggers.status import BecomesTarget
from server.cards.notation.triggers.zone_changes import PutIntoGraveyard
from server.cards.notation.values.earlier import TokensThisTurn
from server.rules.core.context import Context
from server.rules.core.model.words import Words
from server.rules.effects.triggers import Gathering

_SO_FAR: Final = "times so far"


class FirstTime(Around, Gathering, frozen=True):
    """It triggers if what has just happened at once is all that the turn's history has of that kind."""

    def so_far(self, ctx: Context, event: Event, values: Bindings) -> tuple[int, int]:
        """The player or object that it happened to, and how often it has this turn."""
        raise NotImplementedError

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        for values in self.trigger.occurrences(ctx, event):
            yield values | {_SO_FAR: self.so_far(ctx, event, values)}

    def gather(self, found: Sequence[Bindings]) -> Iterator[Bindings]:
        for tally, times in Counter(values[_SO_FAR] for values in found).items():
            if isinstance(tally, tuple) and tally[1] == times:
                alike = [values for values in found if values[_SO_FAR] == tally]
                yield {name: value for name, value in self._merged(alike).items() if name != _SO_FAR}

    def _merged(self, alike: list[Bindings]) -> Bindings:
        return alike[0]

    def describe(self, words: Words) -> str:
        return f"{self.trigger.describe(words)} for the first time each turn"


class FirstAttack(FirstTime, frozen=True):
    def so_far(self, ctx: Context, event: Event, values: Bindings) -> tuple[int, int]:
        (attacker,) = IT.select(ctx.with_values(values))
        return attacker, ctx.game.state.memory.this_turn.attackers.count(attacker)


class FirstTargeting(FirstTime, frozen=True):
    trigger: BecomesTarget

    def so_far(self, ctx: Context, event: Event, values: Bindings) -> tuple[int, int]:
        (aimed_at,) = IT.select(ctx.with_values(values))
        history = ctx.game.state.memory.this_turn.targeted
        return aimed_at, sum(target == aimed_at and fits(ctx, self.trigger.by, aimer) for target, aimer in history)


class FirstLifeChange(FirstTime, frozen=True):
    def so_far(self, ctx: Context, event: Event, values: Bindings) -> tuple[int, int]:
        assert isinstance(event, ev.LifeChanged)
        history = ctx.game.state.memory.this_turn.life
        return event.seat, sum(seat == event.seat and change * event.change > 0 for seat, change in history)

    def _merged(self, alike: list[Bindings]) -> Bindings:
        """120.4c: damage from several sources at once is one loss of life."""
        if isinstance(self.trigger, ChangesLife) and self.trigger.verb == "lose":
            return next(iter(OncePer(self.trigger).gather(alike)))
        return alike[0]


class FirstAction(FirstTime, frozen=True):
    def so_far(self, ctx: Context, event: Event, values: Bindings) -> tuple[int, int]:
        assert isinstance(event, ev.KeywordActionTaken)
        return event.seat, ctx.game.state.memory.this_turn.actions.count((event.seat, event.action))


class FirstOfSeveral(FirstTime, frozen=True):
    """For a trigger that is once for all that happens together. Each subclass finds its events in the history."""

    trigger: OncePer

    def _merged(self, alike: list[Bindings]) -> Bindings:
        return next(iter(self.trigger.gather(alike)))


class FirstDamage(FirstOfSeveral, frozen=True):
    def so_far(self, ctx: Context, event: Event, values: Bindings) -> tuple[int, int]:
        assert isinstance(event, ev.DamageDealt)
        return event.target, sum(target == event.target for _, target, _ in ctx.game.state.memory.this_turn.damage)


class FirstCounters(FirstOfSeveral, frozen=True):
    counter: str = ""

    def so_far(self, ctx: Context, event: Event, values: Bindings) -> tuple[int, int]:
        assert isinstance(event, ev.CountersChanged)
        history = ctx.game.state.memory.this_turn.counters
        return event.target, sum(each[0] == event.target and self.counter in ("", each[1]) for each in history)


class FirstTokens(FirstOfSeveral, frozen=True):
    def so_far(self, ctx: Context, event: Event, values: Bindings) -> tuple[int, int]:
        return ctx.controller, TokensThisTurn().value(ctx)


class FirstCards(FirstOfSeveral, frozen=True):
    """Those of a player's that fit and that were discarded, or else that reached the graveyard."""

    def so_far(self, ctx: Context, event: Event, values: Bindings) -> tuple[int, int]:
        inner, state = self.trigger.trigger, ctx.game.state
        assert isinstance(event, ev.ZoneChanged) and isinstance(inner, Discards | PutIntoGraveyard)
        return event.owner, sum(
            (reason == "discard" if isinstance(inner, Discards) else card.zone == "graveyard")
            and inner.filter.matches(ctx, card)
            for _, new, reason in state.memory.this_turn.moves
            if (card := state.find(new)) and card.owner == event.owner
        )
