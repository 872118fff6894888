"""What each node of the notation looks at, for `server.rules.plain_layers`. One not listed may look at anything."""

from typing import Final

from server.cards.keywords import bestow, designations, growth, protection, renown
from server.cards.notation.effects import binding, choosing
from server.cards.notation.objects import comparisons, filters, groups, matching, qualities, references, relations
from server.cards.notation.statics import combat_rules, modifications, stats
from server.cards.notation.values import amounts, conditions, history, measures
from server.rules.core.model.abilities import Ability
from server.rules.core.model.node import Node
from server.rules.core.model.parts import Modification
from server.rules.core.model.reads import Sight

# Each is listed for what it reads itself, apart from what the nodes under it do.
_OBJECT: Final = (
    *(references.Itself, references.You, references.Players, references.Host, references.Remembered),
    *(matching.AllOf, matching.AnyOf, matching.Not),
    *(filters.Type, filters.Subtype, filters.Supertype, filters.Color, qualities.ColorCount),
    *(filters.Permanent, filters.Kind, filters.Source, filters.Other, filters.ControlledBy),
    modifications.UnderYourControl,
)
_BOARD: Final = (
    *(conditions.YouControl, conditions.Compares, conditions.Both, conditions.Either, conditions.Untrue),
    *(amounts.Count, amounts.Times, amounts.Plus, binding.DefinedX, stats.StandingX, comparisons.Limit),
    *(stats.Boost, stats.SetStats, stats.DefineStats, stats.SetOneStat, stats.DefineOneStat),
    *(measures.Devotion, qualities.Named, relations.AttachedTo),
)
_STATE: Final = (
    *(conditions.Matches, conditions.TurnOf, conditions.Paid, conditions.ForSomePlayer),
    *(amounts.CountersOn, amounts.HandSize, amounts.LifeOf, measures.PoisonOf),
    *(history.SpellsThisTurn, history.CardsThisTurn, history.LifeThisTurn, history.EnteredUnder, history.GoneThisTurn),
    *(qualities.Is, qualities.Besides, qualities.OwnedBy, filters.WithCounters),
    *(relations.WithAnyCounter, relations.Blocking, relations.EnteredThisTurn),
    *(references.Together, references.ControllerOf, designations.Holder, designations.Holds),
    *(choosing.OfChosenType, choosing.OfChosenColor, protection.ProtectionFromTheChosenColor),
    *(bestow.IsBestowed, growth.Monstrous, renown.Renowned),
    *(relations.AttackingAlone, relations.AttackingYou, relations.BlockedByThis, filters.AttackedThisTurn),
    *(amounts.ManaValueOf, measures.Measures, combat_rules.DefendingPlayer),
)
_LISTED: Final[dict[type[Node], Sight]] = {
    **dict.fromkeys(_OBJECT, Sight.OBJECT),
    **dict.fromkeys(_BOARD, Sight.BOARD),
    **dict.fromkeys(_STATE, Sight.STATE),
    qualities.WithKeyword: Sight.ABILITIES,
    **dict.fromkeys((amounts.PowerOf, amounts.ToughnessOf), Sight.STATS),
}


def sight(node: Node) -> Sight:
    """For the subject or the condition of a continuous ability, or for what a modification measures."""
    if isinstance(node, Modification) and not node.measures:
        return Sight.OBJECT
    if type(node) is groups.Each and node.zone == "stack" and _is_of_spells(node.filter):
        return sight(node.filter)
    return max(map(_own, node.walk(stop_at=Ability)))


def _own(node: Node) -> Sight:
    if type(node) is groups.Each:
        return Sight.OBJECT if node.zone == "battlefield" else Sight.STATE
    if type(node) is measures.Kinds:
        return Sight.STATS if node.variety == "different powers" else Sight.STATE
    if type(node) is qualities.Measuring or type(node) is measures.Summary:
        return Sight.STATE if node.measure == "mana value" else Sight.STATS
    return _LISTED.get(type(node), Sight.ANYTHING)


def _is_of_spells(filter: matching.Filter) -> bool:
    """The rules follow spells onto the stack, but not abilities."""
    parts = filter.filters if type(filter) is matching.AllOf else ()
    return any(type(each) is filters.Kind and "ability" not in each.kinds for each in parts)
