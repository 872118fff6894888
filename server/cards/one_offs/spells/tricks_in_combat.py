"""Instants that turn a combat against the attackers."""

from collections.abc import Sequence
from typing import ClassVar, Final

from server.cards.notation.building import spell, static, when
from server.cards.notation.costs.casting_terms import CastOnlyIf
from server.cards.notation.effects.binding import Noting
from server.cards.notation.effects.lasting import Modify, until_end_of_turn
from server.cards.notation.effects.life import LosesLife
from server.cards.notation.effects.permanents import RemoveFromCombat
from server.cards.notation.effects.sacrificing import SacrificeIt
from server.cards.notation.effects.tapping import Untap
from server.cards.notation.effects.turns import AddCombat
from server.cards.notation.objects.filters import CREATURE, OPPOSING, PERMANENT, THIS
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.qualities import Is
from server.cards.notation.objects.references import OPPONENTS, SELF, THE_AFFECTED
from server.cards.notation.statics.combat_rules import CantAttackYou
from server.cards.notation.statics.modifications import Restrict, grant
from server.cards.notation.triggers.damage import DealsDamage
from server.cards.notation.values.conditions import Both, TurnOf
from server.cards.notation.values.timing import BeforeAttackers, During
from server.cards.one_offs.casting.selectors import THEM
from server.cards.one_offs.index import one_off
from server.rules.combat.attacking import MUST_ATTACK
from server.rules.core.ceilings import MOST_SEATS
from server.rules.core.context import Context
from server.rules.core.model.abilities import Continuous
from server.rules.core.model.parts import Condition, Effect, Selector
from server.rules.core.model.words import Words
from server.rules.core.questions import Play
from server.rules.effects.lasting import AFFECTED, start_effect

_ATTACKERS: Final = Each(Is("attacking") & CREATURE)


class _InThatCombat(Condition, frozen=True):
    name: ClassVar[str] = "combat"

    def holds(self, ctx: Context) -> bool:
        return ctx.game.state.memory.this_turn.combats == ctx.values.get(self.name)

    def describe(self, words: Words) -> str:
        return "it is the added combat"


class _AttackElsewhere(Effect, frozen=True):
    rules: Continuous = static(THE_AFFECTED, Restrict(MUST_ATTACK), CantAttackYou(True), as_long_as=_InThatCombat())

    def apply(self, ctx: Context) -> None:
        if creatures := ctx.bound(THEM.name):
            next_combat = ctx.game.state.memory.this_turn.combats + 1
            start_effect(ctx, self.rules, "end_of_turn", {AFFECTED: creatures, _InThatCombat.name: next_combat})

    def describe(self, words: Words) -> str:
        return "they must attack in that combat, but neither you nor your planeswalkers"


one_off(
    "Illusionist's Gambit",
    "d74183522aa6 560e5b828c8e",
    CastOnlyIf(Both(TurnOf(OPPONENTS), During(("declare_blockers",)))),
    spell(
        Noting(_ATTACKERS, THEM.name, RemoveFromCombat(_ATTACKERS)), Untap(THEM), AddCombat(False), _AttackElsewhere()
    ),
)


class _BeforeAnyBlocks(Condition, frozen=True):
    def holds(self, ctx: Context) -> bool:
        state = ctx.game.state
        return BeforeAttackers().holds(ctx) or state.step in ("begin_combat", "declare_attackers")

    def describe(self, words: Words) -> str:
        return "it is before combat, or before a combat's blocks"


one_off("Berserker's Frenzy", "4300b1c1d901", CastOnlyIf(_BeforeAnyBlocks()))


class _Seat(Selector, frozen=True):
    seat: int

    def select(self, ctx: Context) -> Sequence[int]:
        return (self.seat,)

    def describe(self, words: Words) -> str:
        return "the player who cast Hellish Rebuke"


def _rebuke(seat: int) -> Modify:
    ability = when(DealsDamage(THIS, None, _Seat(seat)), SacrificeIt(SELF), LosesLife(2))
    return until_end_of_turn(Each(PERMANENT & OPPOSING), grant(ability))


class _ByCaster(Effect, frozen=True):
    """A granted ability remembers nothing, so there is one for each seat. Nobody cast a copy."""

    effects: tuple[Effect, ...]

    def run(self, ctx: Context) -> Play[None]:
        if ctx.source.casting is not None:
            yield from self.effects[ctx.source.casting.seat].run(ctx)

    def describe(self, words: Words) -> str:
        return self.effects[0].describe(words)


one_off("Hellish Rebuke", "89a5e3c54af5", spell(_ByCaster(tuple(map(_rebuke, range(MOST_SEATS))))))
