"""602.2b: "costs {1} less to activate", and limits on X."""

from __future__ import annotations

from functools import reduce
from operator import and_
from typing import Final, NamedTuple

from msgspec.structs import replace

from server.cards.keywords.power_up import power_up
from server.cards.keywords.priced import priced
from server.cards.notation.costs.ability_costs import (
    AbilitiesCost,
    ActivatedAs,
    LoyaltyAbility,
    ManaAbilitiesCost,
    OfPermanents,
    ThisAbilityCosts,
)
from server.cards.notation.costs.casting_terms import AlsoPay
from server.cards.notation.costs.costs import XIs, cost
from server.cards.notation.effects.exile import ExiledWithThis
from server.cards.notation.effects.piles import Within
from server.cards.notation.effects.stack import AimedAt
from server.cards.notation.objects.comparisons import Limit
from server.cards.notation.objects.filters import CARD, OPPOSING, YOURS
from server.cards.notation.objects.groups import Each
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.qualities import Among
from server.cards.notation.objects.references import YOU, Remembered
from server.cards.notation.values.amounts import Count, X, times
from server.cards.notation.values.conditions import Compares, TurnOf
from server.cards.oracle.grammar.costs.casting_terms import as_cast
from server.cards.oracle.grammar.costs.cost_changes import Change
from server.cards.oracle.grammar.lines.abilities import activated_ability
from server.cards.oracle.grammar.lines.mana_abilities import as_mana_ability
from server.cards.oracle.parser.parsing import Phrase
from server.cards.oracle.parser.patterns import meanings, rule, same
from server.cards.oracle.parser.scope import Scope, Unreadable, require
from server.rules.core.model.abilities import Ability, Activated, Continuous, Keyword
from server.rules.core.model.parts import Number, Selector, Target


@rule("activation_change", "<generic> <:less|more> to activate [for each <countable>]")
def by_generic(s: Scope, size: int, direction: str, each: Number | None) -> Change:
    return Change(size if each is None else times(size, each), 1 if direction == "more" else -1)


rule("activation_change", "{X} less to activate , where X is <amount>")(lambda _, amount: Change(amount, -1))
rule("cost_note", "this ability costs <activation_change> [if <condition>]")(
    lambda _, change, only_if: ThisAbilityCosts(change.amount, change.sign, only_if)
)
rule("cost_note", "this ability costs <activation_change> during your turn")(
    lambda _, change: ThisAbilityCosts(change.amount, change.sign, TurnOf(YOU))
)
meanings("x_limit", {"X can't be 0": XIs(Limit(">=", 1))})
rule("x_limit", "X can't be greater than <amount>")(lambda _, amount: XIs(Limit("<=", amount)))
same("cost_note", "<x_limit>")


@rule("ability", "<activated> X is <&amount> .")
def x_is(s: Scope, ability: Activated, amount: Phrase) -> tuple[Ability, ...]:
    """107.3c: it is fixed as the cost is, so nothing else may use it."""
    require(ability.cost.mana_cost.x and X not in ability.effect.walk(), "X may change")
    value = amount.read(s)
    require(not any(isinstance(each, Target | Remembered) for each in value.walk()), "X is not known in time")
    if imprinted := next((each for each in value.walk() if isinstance(each, ExiledWithThis)), None):
        # 107.3c: with no card X is undefined, and so cannot be paid.
        require(ability.only_if is None, "it has two conditions")
        ability = replace(ability, only_if=Compares(Count(Within(CARD, "exile", these=imprinted)), Limit(">=", 1)))
    return (replace(ability, cost=ability.cost + cost(XIs(Limit("==", value)))),)


@rule("static", "<x_limit>")
def limit_on_a_spell(s: Scope, limit: XIs) -> tuple[Ability, ...]:
    require("{X}" in s.traits.mana_cost and not s.granted, "there is no X to limit")
    return (AlsoPay(cost(as_cast(s, limit))),)


def _noted(s: Scope, ability: Activated, phrase: Phrase) -> Activated:
    """It is read apart, since the cost is settled before anything that the ability does."""
    apart = Scope.of(s.traits, granted=s.granted)
    part = phrase.read(apart)
    require(not (apart.targets or apart.picks) and X not in part.walk(), "it makes a choice")
    require(ability.cost.has_x or not isinstance(part, XIs), "there is no X to limit")
    noted = replace(ability, cost=ability.cost + cost(part))
    require(as_mana_ability(noted) is noted and noted.cost.loyalty is None, "the cost of such an ability is fixed")
    return noted


rule("ability", "<activated> <&cost_note> .")(lambda s, ability, note: (_noted(s, ability, note),))
rule("activated", "<cost> : <body> <&cost_note> . activate <&activation_limits> .")(
    lambda s, price, effect, note, limits: _noted(s, activated_ability(s, price, effect, limits), note)
)


@rule("line", "<keyword> . <&cost_note> .")
def keyword_costs(s: Scope, keyword: Keyword, note: Phrase) -> tuple[Ability, ...]:
    ability = keyword.parts[0] if len(keyword.parts) == 1 else None
    if not isinstance(ability, Activated):
        raise Unreadable("it is no activated ability")
    noted = _noted(s, ability, note)
    return (priced(keyword.name, noted.cost, noted),)


class Abilities(NamedTuple):
    """`of` are the permanents that have them. Some of them `may_make_mana`."""

    filter: Filter
    of: Filter | None = None
    may_make_mana: bool = False


meanings("activator", {"you activate": YOURS, "your opponents activate": OPPOSING})
meanings("ability_kind", {name: name for name in ("equip", "cycling", "ninjutsu", "power-up", "unearth", "outlast")})
rule("having", "<everything>")(lambda _, permanents: permanents.permanent)
rule("having", "<host>")(lambda _, host: host.permanent)


def _fitting(permanents: Selector) -> Filter:
    return permanents.filter if isinstance(permanents, Each) else Among(permanents)


@rule("abilities", "[activated] [<ability_kind>] abilities [of <having>] [<activator>] [that target <aimed_at>]")
def some_abilities(
    s: Scope, kind: str | None, having: Selector | None, who: Filter | None, aim: Selector | None
) -> Abilities:
    of = None if having is None else _fitting(having)
    terms = (who, of and OfPermanents(of), aim and AimedAt(aim))
    filter = reduce(and_, (each for each in terms if each is not None), ActivatedAs(kind or ""))
    return Abilities(filter, of if who is None else None, not (kind or aim))


@rule("abilities", "loyalty abilities of <having>")
def loyalty_abilities(s: Scope, having: Selector) -> Abilities:
    return Abilities(LoyaltyAbility() & OfPermanents(_fitting(having)))


rule("abilities", "<host> 's activated abilities")(lambda s, host: some_abilities(s, None, host.permanent, None, None))
_NOT_MANA: Final = "<:unless they're mana abilities|that aren't mana abilities>"
_LEAVES_ONE: Final = "<:. this effect can't reduce the mana in that cost to less than one mana>"


@rule("static", f"<abilities> [{_NOT_MANA}] cost <activation_change> [{_NOT_MANA}] [{_LEAVES_ONE}]")
def abilities_cost(
    s: Scope, abilities: Abilities, before: str | None, change: Change, after: str | None, leaves_one: str | None
) -> tuple[Ability, ...]:
    amount, sign, _ = change
    require(sign < 0 or not leaves_one, "it reduces nothing")
    changed = AbilitiesCost(amount, sign, leaves_one=bool(leaves_one), filter=abilities.filter)
    if before or after or not abilities.may_make_mana:
        return (changed,)
    if abilities.of is None or not isinstance(amount, int):
        raise Unreadable("the cost of a mana ability cannot vary so")
    subject = abilities.of.these if isinstance(abilities.of, Among) else Each(abilities.of)
    return changed, Continuous(subject, (ManaAbilitiesCost(sign * amount, bool(leaves_one)),))


rule("static", f"<they_cost> and <abilities> cost <activation_change> {_NOT_MANA}")(
    lambda s, spells, abilities, change, but: (spells, *abilities_cost(s, abilities, but, change, None, None))
)


@rule("ability", "power-up — <activated>")
def powers_up(s: Scope, ability: Activated) -> tuple[Ability, ...]:
    require(ability.zone == "battlefield" and not s.granted, "its use could not be remembered")
    require(as_mana_ability(ability) is ability, "the cost of such an ability is fixed")
    return (power_up(ability),)
