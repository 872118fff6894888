"""Permanents that answer a spell's being cast or countered."""

from collections.abc import Iterator
from typing import ClassVar

from events import vocabulary as ev
from events.values import Bindings
from events.vocabulary import Event
from server.cards.notation.building import token, when
from server.cards.notation.costs.cost_changes import TheyCost
from server.cards.notation.costs.costs import cost
from server.cards.notation.costs.permanent_costs import SacrificeSelf
from server.cards.notation.effects.hand import Discard, DrawCards
from server.cards.notation.effects.lasting import Lasting
from server.cards.notation.effects.optional import May
from server.cards.notation.effects.players.in_turn import OpponentsOf
from server.cards.notation.effects.stack import CopySpell
from server.cards.notation.effects.tokens import CreateTokens
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import CREATURE, INSTANT, OPPOSING, SORCERY, SPELL, YOURS, Subtype
from server.cards.notation.objects.matching import fits
from server.cards.notation.objects.qualities import Measuring
from server.cards.notation.objects.references import EACH_PLAYER, THAT_SPELL, THE_PLAYER
from server.cards.notation.triggers.players import Casts
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
from server.rules.actions.card_types.sagas import Chapter
from server.rules.core.context import Context
from server.rules.core.model.mana_abilities import ManaAbility
from server.rules.core.model.parts import Trigger
from server.rules.core.model.words import Words

one_off(
    "Hive Mind",
    "2dd5e57dcee5",
    when(
        Casts((INSTANT | SORCERY) & SPELL, EACH_PLAYER),
        told(
            "each other player copies that spell, and may choose new targets for their copy",
            CopySpell(THAT_SPELL, who=OpponentsOf(THE_PLAYER)),
        ),
    ),
)
one_off(
    "Lucky Clover",
    "d62ec1acb15d",
    when(Casts(Subtype("Adventure") & (INSTANT | SORCERY) & SPELL), CopySpell(THAT_SPELL)),
)

_spawn = token("", "Creature — Eldrazi Spawn", "0/1", ManaAbility(("C",), cost(SacrificeSelf())))
_middling = Measuring("mana value", Limit(">=", 4)) & Measuring("mana value", Limit("<=", 6))
one_off("Kozilek's Unsealing", "9ccc3c292e82", when(Casts(CREATURE & SPELL & _middling), CreateTokens(_spawn, 2)))


class _YouCounterASpell(Trigger, frozen=True):
    watches: ClassVar[tuple[type[Event], ...]] = (ev.Countered,)

    def occurrences(self, ctx: Context, event: Event) -> Iterator[Bindings]:
        assert isinstance(event, ev.Countered)
        if fits(ctx, SPELL, event.object) and fits(ctx, YOURS, event.cause):
            yield {}

    def describe(self, words: Words) -> str:
        return "whenever a spell or ability you control counters a spell"


one_off("Baral, Chief of Compliance", "574d539717a3", when(_YouCounterASpell(), May(DrawCards(), Discard())))
one_off(
    "Elspeth Conquers Death",
    "845dcfbdf23d",
    when(Chapter((2,)), Lasting(TheyCost(2, 1, filter=~CREATURE & SPELL & OPPOSING), "your_next_turn")),
)
