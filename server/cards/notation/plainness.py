"""Which abilities the rules may treat as plain: see `server.rules.plain_layers`. Any node not listed here is not."""

from typing import Final

from server.cards.notation import (
    amounts,
    conditions,
    filters,
    groups,
    matching,
    modifications,
    qualities,
    references,
    stats,
)
from server.rules.model.abilities import Ability, Continuous, Keyword
from server.rules.model.node import Node

# What these answer for one object depends on that object's types, colors and controller alone.
_OF_ONE_OBJECT: Final = frozenset(
    {
        *(references.Itself, references.You, references.Players, references.Host, references.Remembered),
        *(
            matching.AllOf,
            matching.AnyOf,
            matching.Not,
            filters.Type,
            filters.Subtype,
            filters.Supertype,
            filters.Color,
        ),
        *(filters.Permanent, filters.Kind, filters.Source, filters.Other, filters.ControlledBy, qualities.ColorCount),
    }
)
_OF_THE_BOARD: Final = _OF_ONE_OBJECT | {conditions.YouControl, amounts.Count, amounts.Times, groups.Each}
_CHANGES: Final = frozenset(
    {
        *(stats.Boost, stats.SetStats, stats.DefineStats),
        *(modifications.Grant, modifications.Restrict),
    }
)


def is_plain(node: Node) -> bool:
    """For a continuous ability, or for the objects that an Aura can be on."""
    if not isinstance(node, Continuous):
        return all(_reads_only_the_object(each) for each in node.children())
    read = [each for change in node.modifications for each in change.walk(stop_at=Ability) if each is not change]
    read += node.as_long_as.walk() if node.as_long_as else ()
    granted = [each for change in node.modifications for each in change.children() if isinstance(each, Ability)]
    granted += [part for each in granted if isinstance(each, Keyword) for part in each.parts]
    return (
        type(node) is Continuous
        and all(type(change) in _CHANGES for change in node.modifications)
        and not any(isinstance(each, Continuous) for each in granted)
        and _reads_only_the_object(node.subject)
        and all(type(each) in _OF_THE_BOARD and getattr(each, "zone", "battlefield") == "battlefield" for each in read)
    )


def _reads_only_the_object(selector: Node) -> bool:
    if type(selector) is groups.Each:
        # The rules do not follow abilities on the stack.
        spells = type(selector.filter) is matching.AllOf and any(_is_spell(each) for each in selector.filter.filters)
        if selector.zone != "battlefield" and not (selector.zone == "stack" and spells):
            return False
        selector = selector.filter
    return all(type(each) in _OF_ONE_OBJECT for each in selector.walk())


def _is_spell(filter: matching.Filter) -> bool:
    return type(filter) is filters.Kind and "ability" not in filter.kinds
