"""601.2f: "costs {1} less to cast"."""

from typing import NamedTuple

from msgspec.structs import replace

from server.cards.keywords.dash import DashCostsLess
from server.cards.notation.costs.cost_changes import (
    BeingPaid,
    CostsAtLeast,
    ExtraTargets,
    NextCosts,
    SpellsHaveAid,
    TheyCost,
    ThisCosts,
    ThisTargets,
)
from server.cards.notation.costs.costs import PayLife, cost
from server.cards.notation.effects.lasting import Lasting
from server.cards.notation.effects.stack import AimedAt
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import OPPOSING, SPELL, YOURS, ControlledBy
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.references import SELF, YOU, Remembered
from server.cards.notation.objects.targets import Targeting
from server.cards.notation.statics.prohibitions import CastFrom
from server.cards.notation.values.amounts import HandSize, times
from server.cards.notation.values.conditions import Both, Compares, TurnOf, Untrue
from server.cards.notation.values.history import SpellsThisTurn
from server.cards.notation.values.timing import During
from server.cards.notation.words.counting import rate_of
from server.cards.oracle.grammar.costs.casting_terms import as_cast
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.grammar.objects.kinds import all_of
from server.cards.oracle.grammar.values.conditions import Quantity
from server.cards.oracle.grammar.values.history import has_cast
from server.cards.oracle.parser.patterns import meanings, rule
from server.cards.oracle.parser.scope import Referent, Scope, require
from server.rules.core.mana_symbols import parse_mana
from server.rules.core.model.abilities import Ability, Keyword
from server.rules.core.model.casting_terms import PaysWith
from server.rules.core.model.costs import Cost
from server.rules.core.model.parts import Amount, Condition, Effect, Number, Target


class Change(NamedTuple):
    amount: Number
    sign: int
    each: Cost | None = None


@rule("change", "<#mana> <:less|more> to cast [for each <countable>]")
def by(s: Scope, mana: str, direction: str, each: Number | None = None) -> Change:
    sign, symbols = 1 if direction == "more" else -1, parse_mana(mana)
    if mana[1:-1].isdigit():
        return Change(symbols.generic if each is None else times(symbols.generic, each), sign)
    require(not (symbols.x or symbols.or_two or symbols.or_life), "it changes a cost by mana that takes a choice")
    require(each is None or rate_of(each), "it counts nothing")
    return Change(1 if each is None else each, sign, Cost(mana))


rule("change", "an additional <#number> life to cast")(lambda _, life: Change(1, 1, cost(PayLife(int(life)))))
rule("change", "<#number> life more to cast for each target")(
    lambda _, life: Change(ExtraTargets(first_too=True), 1, cost(PayLife(int(life))))
)


rule("change", "<#mana> <:more> to cast for each target beyond the first")(
    lambda s, mana, direction: by(s, mana, direction, ExtraTargets())
)
rule("change", "{X} less to cast , where X is <amount>")(lambda _, amount: Change(amount, -1))


@rule("static", "this spell costs <change> [(if|as long as) <condition>]")
def this_costs(s: Scope, change: Change, condition: Condition | None) -> tuple[Ability, ...]:
    return (as_cast(s, ThisCosts(change.amount, change.sign, condition, change.each)),)


@rule("static", "this spell costs <change> if <condition> . it also costs <change> if <condition>")
@rule("static", "this spell costs <change> if <condition> and <change> if <condition>")
def two_changes(s: Scope, first: Change, one: Condition, second: Change, other: Condition) -> tuple[Ability, ...]:
    return *this_costs(s, first, one), *this_costs(s, second, other)


rule("static", "if <condition> , this spell costs <change>")(lambda s, only_if, change: this_costs(s, change, only_if))
rule("static", "this spell costs <change> if it targets <aimed_at>")(
    lambda s, change, among: this_costs(s, change, ThisTargets(AimedAt(among)))
)
rule("static", "this spell costs <change> during your turn")(lambda s, change: this_costs(s, change, TurnOf(YOU)))

rule("static", "<:during your turn|during turns other than yours> , this spell costs <change>")(
    lambda s, when, change: this_costs(s, change, TurnOf(YOU) if when.endswith("turn") else Untrue(TurnOf(YOU)))
)
rule("static", "this spell costs <change> during your end step")(
    lambda s, change: this_costs(s, change, Both(TurnOf(YOU), During(("end",))))
)
rule("static", "this spell costs <change> if it 's bargained")(
    lambda s, change: this_costs(s, change, BeingPaid("bargain"))
)


@rule("static", "this spell costs <change> if it targets <a_group>", weak=True)
def if_it_targets_a_card(s: Scope, change: Change, group: Group) -> tuple[Ability, ...]:
    require(group.zone is None, "it is no card")
    return this_costs(s, change, ThisTargets(AimedAt(Each(group.filter(s), "graveyard"))))


meanings("caster", {"you cast": YOURS, "your opponents cast": OPPOSING})
meanings(
    "caster",
    {
        "your opponents cast from graveyards or from exile": OPPOSING & CastFrom(("graveyard", "exile")),
    },
)
# 601.2i: a spell is not yet cast while its cost is worked out.
rule("static", "this spell costs <change> if you've cast another <group> this turn", weak=True)(
    lambda s, change, group: this_costs(s, change, has_cast(s, YOU, Quantity(group, Limit(">=", 1))))
)


@rule("cast_spells", "<group> [<caster> [<as_cast>]]")
def cast_spells(s: Scope, group: Group, caster: Filter | None, suffixes: tuple[Filter, ...] | None) -> Filter:
    require(group.zone == "stack", "it is no spell")
    require(not any(isinstance(each, ControlledBy) for each in suffixes or ()), "it has two controllers")
    return all_of(group.filter(s), *([caster] if caster else []), *(suffixes or ()))


@rule("cast_spells", "<group> and <group> [<caster>]", weak=True)
def two_kinds(s: Scope, first: Group, second: Group, caster: Filter | None) -> Filter:
    either = cast_spells(s, first, None, None) | cast_spells(s, second, None, None)
    return either if caster is None else either & caster


@rule("they_cost", "[each] <cast_spells> cost(s) <change>")
def they_cost(s: Scope, spells: Filter, change: Change) -> TheyCost:
    terms = () if isinstance(change.amount, int) else change.amount.walk()
    elsewhere = any(isinstance(n, ExtraTargets | HandSize) or getattr(n, "zone", "") == "graveyard" for n in terms)
    require(not elsewhere, "the spell itself may be counted")
    return TheyCost(change.amount, change.sign, each=change.each, filter=spells)


@rule("static", "<they_cost> . this effect reduces only the amount of colored mana you pay")
def in_colors_only(s: Scope, ability: TheyCost) -> tuple[Ability, ...]:
    require(ability.each is not None and not ability.each.mana_cost.generic, "it reduces no colored mana")
    return (replace(ability, colors_only=True),)


meanings("each_turn", {"each turn": False, "during each of your turns": True})


@rule("they_cost", "the <nth> <group> you cast [<suffixes>] <each_turn> costs <change>")
def nth_costs(
    s: Scope, nth: int, group: Group, suffixes: tuple[Filter, ...] | None, yours: bool, change: Change
) -> TheyCost:
    spells = all_of(group.filter(s), *(suffixes or ()))
    require(not any(isinstance(each, Targeting | AimedAt) for each in spells.walk()), "the targets may be gone")
    is_next: Condition = Compares(SpellsThisTurn(YOU, spells), Limit("==", nth - 1))
    ability = they_cost(s, cast_spells(s, group, YOURS, suffixes), change)
    return replace(ability, only_if=Both(TurnOf(YOU), is_next) if yours else is_next)


@rule("static", "each spell that would cost less than <spelled> mana to cast costs <spelled> mana to cast")
def at_least(s: Scope, below: int, mana: int) -> tuple[Ability, ...]:
    require(below == mana, "it is no floor")
    return (CostsAtLeast(mana),)


@rule("static", "[each] <cast_spells> (has|have) <keyword>")
def spells_have(s: Scope, spells: Filter, keyword: Keyword) -> tuple[Ability, ...]:
    require(len(keyword.parts) == 1 and YOURS in spells.walk(), "it is no way for you to pay")
    (term,) = keyword.parts
    if isinstance(term, ThisCosts):
        return (they_cost(s, spells, Change(term.amount, term.sign)),)
    require(isinstance(term, PaysWith), "it is no way for you to pay")
    return (SpellsHaveAid(spells, keyword),)


rule("static", "<they_cost>")(lambda _, ability: (ability,))
rule("static", "as long as <condition> , <they_cost>")(lambda _, only_if, it: (replace(it, only_if=only_if),))
rule("static", "during your turn , <they_cost>")(lambda _, it: (replace(it, only_if=TurnOf(YOU)),))
rule("static", "during turns other than yours , <they_cost>")(lambda _, it: (replace(it, only_if=Untrue(TurnOf(YOU))),))


def _fixed(change: Change) -> tuple[Number, int, None, Cost | None]:
    require(isinstance(change.amount, int), "the amount would have to be remembered")
    return change.amount, change.sign, None, change.each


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
