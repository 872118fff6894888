"""601.2b: "each instant spell you cast has conspire"."""

from msgspec.structs import replace

from server.cards.keywords.storm import replicate
from server.cards.notation.casting.granted_costs import SpellsHaveCopyCost
from server.cards.notation.effects.stack import AimedAt
from server.cards.notation.objects.filters import YOURS
from server.cards.notation.objects.matching import Filter
from server.cards.notation.objects.qualities import Measuring
from server.cards.notation.objects.targets import Targeting
from server.cards.oracle.grammar.costs.cost_changes import cast_spells
from server.cards.oracle.grammar.objects.groups import Group
from server.cards.oracle.parser.patterns import rule
from server.cards.oracle.parser.scope import Scope, Unreadable, require
from server.rules.core.model.abilities import Ability, Keyword
from server.rules.core.model.casting_terms import AdditionalCost
from server.rules.core.model.rule_changes import FREE


def _having(spells: Filter, keyword: Keyword) -> SpellsHaveCopyCost:
    term = next(iter(keyword.parts), None)
    if keyword.name not in ("casualty", "conspire", "replicate") or not isinstance(term, AdditionalCost):
        raise Unreadable("the keyword copies nothing")
    require(YOURS in spells.walk(), "they may be another player's")
    require(
        not any(isinstance(each, Targeting | AimedAt | Measuring) for each in spells.walk()),
        "it depends on a later choice",
    )
    return SpellsHaveCopyCost(spells, term, keyword.label)


rule("static", "[each] <cast_spells> (has|have) <keyword>")(lambda _, spells, keyword: (_having(spells, keyword),))


@rule("static", "the first <group> you cast each turn has <keyword>")
def the_first_has(s: Scope, group: Group, keyword: Keyword) -> tuple[Ability, ...]:
    return (replace(_having(cast_spells(s, group, YOURS, None), keyword), first=True),)


@rule("static", "each <cast_spells> has replicate . (the|its) replicate cost is equal to its mana cost")
def replicated_for_its_cost(s: Scope, spells: Filter) -> tuple[Ability, ...]:
    return (replace(_having(spells, replicate(FREE)), label="replicate", for_its_cost=True),)
