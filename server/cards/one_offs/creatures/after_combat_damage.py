"""Creatures that go by the combat damage that they have dealt."""

from collections.abc import Sequence
from typing import Final

from events.values import HIDDEN_ZONES
from server.cards.notation.building import activated, when
from server.cards.notation.costs.costs import cost
from server.cards.notation.costs.permanent_costs import SACRIFICE_THIS
from server.cards.notation.effects.binding import Keeping, Picked, Picking
from server.cards.notation.effects.counters import PLUS_ONE, AddCounters
from server.cards.notation.effects.hand import Discard, DrawCards
from server.cards.notation.effects.lasting import Lasting
from server.cards.notation.effects.life import LosesLife
from server.cards.notation.effects.moves import Destroy, Put
from server.cards.notation.effects.optional import May
from server.cards.notation.effects.sequencing import If
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import ARTIFACT, CARD, CREATURE, LAND, PERMANENT, SPELL, THIS, ControlledBy
from server.cards.notation.objects.groups import Each, in_your_graveyard
from server.cards.notation.objects.qualities import Measuring
from server.cards.notation.objects.references import EACH_PLAYER, OPPONENTS, SELF, THAT_PLAYER, YOU, Players, Together
from server.cards.notation.objects.targets import Targeted, target
from server.cards.notation.statics.combat_rules import DefendingPlayer
from server.cards.notation.statics.prohibitions import CantCast
from server.cards.notation.triggers.combat import Attacks
from server.cards.notation.triggers.damage import DealsDamage
from server.cards.notation.values.amounts import THAT_MUCH, X
from server.cards.notation.values.tallies import SummaryOfThose
from server.cards.one_offs.casting.selectors import THEM
from server.cards.one_offs.index import one_off
from server.rules.core.context import Context
from server.rules.core.model.abilities import Activated
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Condition, Selector
from server.rules.core.model.words import Words
from server.rules.layers.mana_value import mana_value


class _HitByThis(Players, frozen=True):
    def select(self, ctx: Context) -> Sequence[int]:
        history = ctx.game.state.memory.this_turn
        dealt = zip(history.damage, history.dealers, strict=True)
        hit = {target for (source, target, _), (*_, combat) in dealt if combat and source == ctx.source.id}
        return [seat for seat in super().select(ctx) if seat in hit]

    @property
    def noun(self) -> str:
        return "player that it has dealt combat damage this turn"


_torched = Each(~LAND & PERMANENT & Measuring("mana value", Limit("==", X)) & ControlledBy(_HitByThis()))
one_off("Steel Hellkite", "e1273b025867", Activated(Destroy(_torched), Cost("{X}"), once_a_turn=True))
one_off(
    "Hope of Ghirapur",
    "1d3b785b6402",
    activated(
        cost(SACRIFICE_THIS),
        Lasting(CantCast(THAT_PLAYER, ~CREATURE & SPELL), "your_next_turn", Targeted(None, _HitByThis()), False),
    ),
)
_HITS: Final = DealsDamage(THIS, True, EACH_PLAYER)
_AS_SMALL: Final = Measuring("mana value", Limit("<=", THAT_MUCH))
one_off(
    "Venerable Warsinger",
    "15f31751952d",
    when(_HITS, May(Put(target(in_your_graveyard(CREATURE & _AS_SMALL)), "battlefield", yours=True))),
)
_gadget = Picked("gadget", Each(ARTIFACT & CARD & _AS_SMALL, "hand", YOU), up_to=True)
one_off(
    "Covert Technician",
    "155fd1fff405",
    when(_HITS, Picking(_gadget, Put(_gadget, "battlefield", yours=True), "battlefield")),
)


class _DiscardedTheDearest(Selector, frozen=True):
    def select(self, ctx: Context) -> Sequence[int]:
        cards = [card for card in ctx.known(THEM) if card.zone not in HIDDEN_ZONES]
        most = max((mana_value(ctx.game, card) for card in cards), default=0)
        return [card.owner for card in cards if mana_value(ctx.game, card) == most]

    def describe(self, words: Words) -> str:
        return "each player who discarded one with the greatest mana value"


one_off(
    "Scythe Specter",
    "ad6f627e1df9",
    when(
        _HITS,
        Keeping(Discard(1, OPPONENTS), THEM.name),
        LosesLife(SummaryOfThose("greatest", "mana value", THEM), _DiscardedTheDearest()),
    ),
)


class _YoursWasDearest(Condition, frozen=True):
    def holds(self, ctx: Context) -> bool:
        return ctx.controller in _DiscardedTheDearest().select(ctx)

    def describe(self, words: Words) -> str:
        return "no card discarded had a greater mana value than yours"


_both = Together((YOU, DefendingPlayer(SELF)))
one_off(
    "Cait, Cage Brawler",
    "21c833243f0d",
    when(
        Attacks(),
        DrawCards(1, _both),
        Keeping(Discard(1, _both), THEM.name),
        If(_YoursWasDearest(), AddCounters(SELF, PLUS_ONE, 2)),
    ),
)
