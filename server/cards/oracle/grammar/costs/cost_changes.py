"""601.2f: "costs {1} less to cast"."""

from typing import NamedTuple

from msgspec.structs import replace

from server.cards.keywords.dash import DashCostsLess
from server.cards.notation.costs.cost_changes import ExtraTargets, NextCosts, TheyCost, ThisCosts, ThisTargets
from server.cards.notation.effects.lasting import Lasting
from server.cards.notation.effects.stack import AimedAt
from server.cards.notation.objects.filters import OPPOSING, SPELL, YOURS
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.references import SELF, YOU, Remembered
from server.cards.notation.values.amounts import HandSize, times
from server.cards.notation.values.conditions import TurnOf, Untrue
from server.cards.oracle.grammar.costs.casting_terms import as_cast
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.objects.kinds import all_of
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.model.abilities import Ability
from server.rules.core.model.parts import Amount, Condition, Effect, Number, Target


class Change(NamedTuple):
    amount: Number
    sign: int


@rule("change", "<#mana> <:less|more> to cast [for each <countable>]")
def by(s: Scope, mana: str, direction: str, each: Number | None = None) -> Change:
    require(mana[1:-1].isdigit(), "it changes more than generic mana")
    size = int(mana[1:-1])
    return Change(size if each is None else times(size, each), 1 if direction == "more" else -1)


rule("change", "<#mana> <:more> to cast for each target beyond the first")(
    lambda s, mana, direction: by(s, mana, direction, ExtraTargets())
)
rule("change", "{X} less to cast , where X is <amount>")(lambda _, amount: Change(amount, -1))


@rule("static", "this spell costs <change> [(if|as long as) <condition>]")
def this_costs(s: Scope, change: Change, condition: Condition | None) -> tuple[Ability, ...]:
    return (as_cast(s, ThisCosts(*change, condition)),)


rule("static", "if <condition> , this spell costs <change>")(lambda s, only_if, change: this_costs(s, change, only_if))
rule("static", "this spell costs <change> if it targets <aimed_at>")(
    lambda s, change, among: this_costs(s, change, ThisTargets(AimedAt(among)))
)
rule("static", "this spell costs <change> during your turn")(lambda s, change: this_costs(s, change, TurnOf(YOU)))

meanings("caster", {"you cast": YOURS, "your opponents cast": OPPOSING})


@rule("cast_spells", "<group> [<caster> [<suffixes>]]")
def cast_spells(s: Scope, group: Group, caster: Filter | None, suffixes: tuple[Filter, ...] | None) -> Filter:
    require(group.zone == "stack", "it is no spell")
    return all_of(group.filter(s), *([caster] if caster else []), *(suffixes or ()))


@rule("cast_spells", "<group> and <group> <caster>", weak=True)
def two_kinds(s: Scope, first: Group, second: Group, caster: Filter) -> Filter:
    return (cast_spells(s, first, None, None) | cast_spells(s, second, None, None)) & caster


@rule("they_cost", "[each] <cast_spells> cost(s) <change>")
def they_cost(s: Scope, spells: Filter, change: Change) -> TheyCost:
    terms = () if isinstance(change.amount, int) else change.amount.walk()
    elsewhere = any(isinstance(n, ExtraTargets | HandSize) or getattr(n, "zone", "") == "graveyard" for n in terms)
    require(not elsewhere, "the spell itself may be counted")
    return TheyCost(*change, filter=spells)


rule("static", "<they_cost>")(lambda _, ability: (ability,))
rule("static", "as long as <condition> , <they_cost>")(lambda _, only_if, it: (replace(it, only_if=only_if),))
rule("static", "during your turn , <they_cost>")(lambda _, it: (replace(it, only_if=TurnOf(YOU)),))
rule("static", "during turns other than yours , <they_cost>")(lambda _, it: (replace(it, only_if=Untrue(TurnOf(YOU))),))


def _fixed(change: Change) -> Change:
    require(isinstance(change.amount, int), "the amount would have to be remembered")
    return change


@rule("static", "as long as <self> is on the stack , spells that target it cost <change>")
def costly_to_target(s: Scope, itself: Referent, change: Change) -> tuple[Ability, ...]:
    return (TheyCost(*_fixed(change), filter=SPELL & AimedAt(SELF), zone="stack"),)


@rule("static", "dash costs you pay cost <#mana> less")
def dash_costs(s: Scope, mana: str) -> tuple[Ability, ...]:
    require(mana[1:-1].isdigit(), "it changes more than generic mana")
    return (DashCostsLess(int(mana[1:-1])),)


@rule("effect", "[<:the next>] <group> you cast this turn cost(s) <change>")
def this_turn(s: Scope, the_next: str | None, group: Group, change: Change) -> Effect:
    spells = cast_spells(s, group, YOURS, None)
    require(not any(isinstance(each, Target | Remembered | Amount) for each in spells.walk()), "it would be forgotten")
    require(group.plural == (the_next is None), "numbers disagree")
    return Lasting((NextCosts if the_next else TheyCost)(*_fixed(change), filter=spells), "end_of_turn")
