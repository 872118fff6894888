"""728: rad counters. An object in the command zone carries their inherent ability."""

from typing import ClassVar, Final

from events.values import HIDDEN_ZONES
from server.cards.keywords.speed import ensure_carrier
from server.cards.notation.building import emblem
from server.cards.notation.effects.changing.player_counters import GetCounters
from server.cards.notation.effects.library import Mill
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import LAND
from server.cards.notation.objects.references import YOU
from server.cards.notation.triggers.steps import BeginningOf
from server.cards.notation.values.conditions import Compares
from server.cards.notation.values.counter_counts import CountersOf
from server.rules.actions.counters import remove_counters
from server.rules.actions.life import gain_life, lose_life
from server.rules.actions.zone_changes import move
from server.rules.core.context import Context
from server.rules.core.model.abilities import Replacement, Triggered
from server.rules.core.model.card import Card
from server.rules.core.model.parts import Effect
from server.rules.core.model.words import Words
from server.rules.core.proposals import LoseLife
from server.rules.core.questions import Play
from server.rules.effects.replacement import tell_applied

RAD: Final = "rad"
_REASON: Final = "radiation"
_RADS: Final = CountersOf(YOU, RAD)


class _Radiate(Effect, frozen=True):
    def run(self, ctx: Context) -> Play[None]:
        game = ctx.game
        milled = yield from move(game, Mill(_RADS).proposed(ctx))
        count = sum(card.zone not in HIDDEN_ZONES and not LAND.matches(ctx, card) for card in milled)
        yield from lose_life(game, ctx.controller, count, _REASON)
        remove_counters(game, ctx.controller, RAD, count, "728.1")

    def describe(self, words: Words) -> str:
        return "mill a card for each. For each nonland card milled this way, you lose 1 life and a rad counter"


_INHERENT: Final = Triggered(_Radiate(), BeginningOf("main1"), Compares(_RADS, Limit(">=", 1)), "command")


class GetRadCounters(GetCounters, frozen=True):
    scales: ClassVar[str] = "count"
    carrier: Card = emblem("Radiation", _INHERENT)

    def run(self, ctx: Context) -> Play[None]:
        yield from super().run(ctx)
        for seat in ctx.players(self.who):
            if RAD in ctx.game.state.players[seat].counters:
                ensure_carrier(ctx.game, seat, self.carrier)


class RadiationHeals(Replacement, frozen=True):
    """728.1a."""

    watches: ClassVar[type] = LoseLife

    def applies(self, ctx: Context, proposal: LoseLife) -> bool:
        return proposal.seat == ctx.controller and proposal.reason == _REASON

    def replace(self, ctx: Context, proposal: LoseLife) -> Play[None]:
        tell_applied(ctx, proposal)
        proposal.cancelled = True
        yield from gain_life(ctx.game, proposal.seat, proposal.amount)

    def describe(self, words: Words) -> str:
        return "If radiation would make you lose life, you gain that much instead."
