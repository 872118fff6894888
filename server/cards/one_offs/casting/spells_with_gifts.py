"""400.7a: cards that give a spell something, which its permanent keeps."""

from typing import Final

from msgspec.structs import replace

from events import vocabulary as ev
from events.state import GameObject
from events.values import Bindings
from server.cards.keywords.cascade import CASCADE
from server.cards.notation.building import static, when
from server.cards.notation.casting.permissions import MayCastFor
from server.cards.notation.casting.terms import CastTerms, EntersAfterwards
from server.cards.notation.costs.casting_terms import AlsoPay
from server.cards.notation.costs.costs import TAP
from server.cards.notation.effects.binding import Keeping
from server.cards.notation.effects.counters import PLUS_ONE
from server.cards.notation.effects.faces.token_copies import CreateCopy
from server.cards.notation.effects.lasting import Lasting
from server.cards.notation.effects.piles import Reveal, TopCards
from server.cards.notation.effects.sacrificing import SacrificeIt
from server.cards.notation.effects.sequencing import If, steps
from server.cards.notation.effects.spells.targets import NextTime
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import ARTIFACT, CREATURE, OTHER, PERMANENT, SPELL, THIS, YOURS, Subtype
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.matching import Suffix
from server.cards.notation.objects.origins import CastFrom
from server.cards.notation.objects.qualities import ColorCount, Measuring
from server.cards.notation.objects.references import (
    EACH_PLAYER,
    OPPONENTS,
    SELF,
    THAT_SPELL,
    THE_AFFECTED,
    YOU,
    ControllerOf,
)
from server.cards.notation.replacements.entering import Manner, SpellEnters, WillEnter
from server.cards.notation.statics.modifications import grant
from server.cards.notation.statics.stats import Boost, SetStats
from server.cards.notation.triggers.players import Casts
from server.cards.notation.triggers.zone_changes import Enters
from server.cards.notation.values.amounts import THAT_MUCH, Count, ThatMuch
from server.cards.notation.values.conditions import Compares, Matches, TurnOf
from server.cards.notation.values.history import DamageThisTurn, LifeThisTurn
from server.cards.notation.values.mana_spent import ColorsSpentOn
from server.cards.notation.values.tallies import SummaryOfThose
from server.cards.one_offs.casting.selectors import THEM
from server.cards.one_offs.index import one_off
from server.cards.one_offs.wording import told
from server.rules.core.context import Context
from server.rules.core.mana_symbols import COLORS
from server.rules.core.model.abilities import Ability, Triggered
from server.rules.core.model.casting_terms import AdditionalCost
from server.rules.core.model.cost_grants import CostGrant
from server.rules.core.model.costs import Cost
from server.rules.core.model.mana_abilities import ManaAbility
from server.rules.core.model.parts import Condition, Effect
from server.rules.core.model.words import Words
from server.rules.core.proposals import Move
from server.rules.effects.lasting import AFFECTED
from server.rules.layers.full import with_base_stats

_FROM_HAND: Final = SPELL & YOURS & CastFrom("hand", YOU)
_huge = ColorCount("colorless") & _FROM_HAND & Measuring("mana value", Limit(">=", 7))
one_off(
    "Zhulodok, Void Gorger",
    "09654a2f541b",
    static(
        Each(_huge, "stack"), grant(CASCADE, replace(CASCADE, parts=tuple(replace(each) for each in CASCADE.parts)))
    ),
)
_bled = Measuring("mana value", Limit("<=", LifeThisTurn(OPPONENTS, "lost")))
one_off(
    "Abaddon the Despoiler",
    "eaff70fc3f7d",
    static(Each(_FROM_HAND & _bled, "stack"), grant(CASCADE), as_long_as=TurnOf(YOU)),
)
_evoked = static(THE_AFFECTED, grant(when(Enters(), SacrificeIt(SELF, ControllerOf(SELF)))))
one_off(
    "Ashling, the Limitless",
    "1b45eb66dea6",
    MayCastFor(
        Subtype("Elemental") & PERMANENT & _FROM_HAND, CastTerms(Cost("{4}"), "granted evoke", riders=(_evoked,))
    ),
)


class _BuysMore(CostGrant, frozen=True):
    """An optional cost for your creature spells. What it buys knows the spell as `IT`, and how often it was paid."""

    term: AdditionalCost
    bought: Ability
    text: str

    def extra(self, ctx: Context, spell: GameObject) -> AdditionalCost | None:
        return self.term if (CREATURE & YOURS).matches(ctx, spell) else None

    def paid(self, ctx: Context, spell: GameObject, times: int) -> None:
        values: Bindings = {AFFECTED: (spell.id,), ThatMuch.name: times}
        ctx.game.emit(ev.EffectStarted(ctx.with_values(values).as_ongoing(self.bought)))

    def describe(self, words: Words) -> str:
        return self.text


one_off(
    "Chorus of the Conclave",
    "5e7e62c59a19",
    _BuysMore(
        AlsoPay(Cost("{1}"), "counters", repeats=True),
        SpellEnters(Manner(counter=PLUS_ONE, count=THAT_MUCH)),
        "You may pay more for a creature spell. It enters with a further +1/+1 counter for each such mana.",
    ),
)
_young = when(Enters(), CreateCopy(SELF, static(SELF, SetStats(1, 1))))
one_off(
    "Zinnia, Valley's Voice",
    "52324ee8c7c2",
    _BuysMore(
        AlsoPay(Cost("{2}"), "offspring"),
        static(THE_AFFECTED, grant(_young)),
        "Your creature spells have offspring {2}.",
    ),
)


class _WithBasePowerOne(Suffix, frozen=True):
    # 613.4: it reads only what comes before the layer that counts it.
    def matches(self, ctx: Context, each: GameObject) -> bool:
        return with_base_stats(ctx.game, each).power == 1

    def describe(self, words: Words) -> str:
        return "whose base power is 1"


one_off(
    "Zinnia, Valley's Voice",
    "b66a44e4d2d2",
    static(SELF, Boost(Count(Each(OTHER & CREATURE & YOURS & _WithBasePowerOne())), 0)),
)


class _EntersIfBloodied(EntersAfterwards, frozen=True):
    only_if: Condition = Compares(DamageThisTurn(OPPONENTS), Limit(">=", 1))

    def applies(self, ctx: Context, proposal: Move) -> bool:
        caster = Context(ctx.game, ctx.source, proposal.new_controller)
        return super().applies(ctx, proposal) and self.only_if.holds(caster)

    def describe(self, words: Words) -> str:
        return f"It has bloodthirst {self.manner.count}."


one_off(
    "Bloodlord of Vaasgoth",
    "d30cce1fb8ce",
    when(
        Casts(Subtype("Vampire") & CREATURE & SPELL),
        told("it gains bloodthirst 3", Lasting(_EntersIfBloodied(Manner(counter=PLUS_ONE, count=3)), "", THAT_SPELL)),
    ),
)


def _sunburst(counter: str) -> Effect:
    return WillEnter(THAT_SPELL, SpellEnters(Manner(counter=counter, count=ColorsSpentOn(THAT_SPELL))))


_sunlit = told("it gains sunburst", If(Matches(THAT_SPELL, CREATURE), _sunburst(PLUS_ONE), _sunburst("charge")))
one_off(
    "Solar Array",
    "69462921e1e5",
    ManaAbility(tuple(COLORS), TAP, NextTime((), when(Casts(ARTIFACT & SPELL), _sunlit), "end_of_turn"), by_hand=True),
)
_revealed = SummaryOfThose("total", "mana value", THEM)
one_off(
    "Naya Soulbeast",
    "e6453ddec87e",
    Triggered(
        steps(
            Keeping(Reveal(TopCards(EACH_PLAYER)), THEM.name),
            WillEnter(SELF, SpellEnters(Manner(counter=PLUS_ONE, count=_revealed))),
        ),
        Casts(THIS),
        zone="stack",
    ),
)
