"""Planeswalkers that take what is aimed at, or decide who attacks them."""

from collections.abc import Sequence
from typing import ClassVar

from events.values import Attack, Bindings
from server.cards.notation.building import emblem, loyalty, static, when
from server.cards.notation.effects.counters import AddCounters
from server.cards.notation.effects.lasting import modify
from server.cards.notation.effects.tokens import GetEmblem
from server.cards.notation.objects.filters import CREATURE, OPPOSING, PERMANENT, SPELL
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.qualities import Among
from server.cards.notation.objects.references import EQUIPPED_CREATURE, SELF, THAT_SPELL, THE_AFFECTED, YOU
from server.cards.notation.objects.relations import AttachedToSome
from server.cards.notation.objects.targets import Targeting, target
from server.cards.notation.statics.modifications import UnderYourControl, grant
from server.cards.notation.triggers.combined import OncePer, While
from server.cards.notation.triggers.damage import DealsDamage
from server.cards.notation.triggers.players import Casts
from server.cards.notation.values.amounts import THAT_MUCH
from server.cards.notation.values.conditions import Matches, TurnOf
from server.cards.one_offs.index import one_off
from server.rules.core.context import Context
from server.rules.core.model.abilities import Continuous, Triggered
from server.rules.core.model.object_rules import Held, ObjectRule
from server.rules.core.model.parts import Condition, Effect, Intent, Selector
from server.rules.core.model.words import Words
from server.rules.effects.lasting import AFFECTED, start_effect


class _TargetsOf(Selector, frozen=True):
    spell: Selector

    def select(self, ctx: Context) -> Sequence[int]:
        aimed = {each for spell in ctx.known(self.spell) if spell.choices for each in sum(spell.choices.targets, ())}
        return [each for each in ctx.game.state.battlefield if each in aimed]

    def describe(self, words: Words) -> str:
        return f"each permanent that {self.spell.describe(words)} targets"


_theft = Triggered(
    modify(_TargetsOf(THAT_SPELL), UnderYourControl(), until=""), Casts(SPELL & Targeting(PERMANENT)), zone="command"
)
one_off("Dack Fayden", "b81d32759839", loyalty(-6, GetEmblem(emblem("Dack Fayden emblem", _theft))))


class _AttacksThis(ObjectRule, frozen=True):
    def attack_requirements(self, held: Held, attack: Attack) -> int:
        return attack.target == held.ctx.source.id

    def predicate(self, words: Words, plural: bool) -> str:
        return f"must attack {words.itself} if able"


class _InItsNextTurn(Condition, frozen=True):
    def holds(self, ctx: Context) -> bool:
        state = ctx.game.state
        return state.memory.turns_taken.get(state.active, 0) - 1 == ctx.values.get(f"turns of {state.active}")

    def describe(self, words: Words) -> str:
        return "it is its controller's next turn"


class _Taunt(Effect, frozen=True):
    intent: ClassVar[Intent] = "harm"
    subject: Selector
    rule: Continuous = static(THE_AFFECTED, _AttacksThis(), as_long_as=_InItsNextTurn())

    def apply(self, ctx: Context) -> None:
        taken = ctx.game.state.memory.turns_taken
        turns: Bindings = {f"turns of {seat}": taken.get(seat, 0) for seat in ctx.game.apnap()}
        for each in ctx.permanents(self.subject):
            start_effect(ctx, self.rule, "source_leaves", turns | {AFFECTED: (each.id,)})

    def describe(self, words: Words) -> str:
        return f"in its controller's next turn, {self.subject.describe(words)} must attack {words.itself} if able"


one_off("Gideon, Battle-Forged", "403d29c36acd", loyalty(2, _Taunt(target(CREATURE & OPPOSING, up_to=True))))


class _SparesThis(ObjectRule, frozen=True):
    def forbids_attack(self, held: Held, attack: Attack) -> bool:
        return attack.target == held.ctx.source.id

    def predicate(self, words: Words, plural: bool) -> str:
        return f"can't attack {words.itself}"


_worn = Matches(SELF, AttachedToSome(CREATURE))
_charging = when(
    While(OncePer(DealsDamage(Among(EQUIPPED_CREATURE), True)), TurnOf(YOU)), AddCounters(SELF, "loyalty", THAT_MUCH)
)
one_off(
    "The Aetherspark",
    "12d2012d1bc0",
    static(Each(CREATURE & OPPOSING), _SparesThis(), as_long_as=_worn),
    static(SELF, grant(_charging), as_long_as=_worn),
)
