"""Has the step that an ability counts "this way" keep that count."""

from typing import TypeVar

from msgspec.structs import astuple

from server.cards.notation.costs.chosen_counters import RemoveAllOwnCounters
from server.cards.notation.effects.changing.chosen_counters import COUNTERS_REMOVED, RemoveChosenCounters, RemoveTallied
from server.cards.notation.effects.changing.excess_damage import EXCESS, DealNotingExcess
from server.cards.notation.effects.counters import RemoveAnyCounter, RemoveCounters
from server.cards.notation.effects.damage import DealDamage, Fight
from server.cards.notation.effects.mana import AddMana
from server.cards.oracle.parser.rewriting import swapping
from server.cards.oracle.parser.scope import require
from server.rules.core.model.card import Card
from server.rules.core.model.mana_abilities import ManaAbility
from server.rules.core.model.node import Node

N = TypeVar("N", bound=Node)


def keep_tallies(ability: N) -> N:
    nodes = list(dict.fromkeys(ability.walk(stop_at=Card)))
    if COUNTERS_REMOVED in nodes:
        step = _only(nodes, RemoveCounters, RemoveChosenCounters, RemoveAllOwnCounters, RemoveAnyCounter)
        require(not isinstance(step, RemoveAnyCounter), "the counters are not counted")
        require(not any(isinstance(each, ManaAbility | AddMana) for each in nodes), "its mana is not known ahead")
        if type(step) is RemoveCounters:
            return swapping(step, RemoveTallied(*astuple(step)))(ability)
    if EXCESS in nodes:
        step = _only(nodes, DealDamage, Fight)
        require(type(step) in (DealDamage, DealNotingExcess), "the excess is not counted")
        if type(step) is DealDamage:
            return swapping(step, DealNotingExcess(*astuple(step)))(ability)
    return ability


def _only(nodes: list[Node], *kinds: type[Node]) -> Node:
    found = [each for each in nodes if isinstance(each, kinds)]
    require(len(found) == 1, 'it is unclear what "this way" stands for')
    return found[0]
