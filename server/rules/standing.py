"""The index of the abilities now at work, by what they listen to."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator
from typing import TYPE_CHECKING

from events.state import GameObject
from events.values import Ongoing
from server.rules.context import Context
from server.rules.model.abilities import Ability

if TYPE_CHECKING:
    from server.rules.game import Game

Index = dict[Hashable, list[tuple[Ability, Context]]]


def build(game: Game) -> Index:
    index: Index = {}
    ongoing = (*game.state.effects.values(), *game.state.delayed.values())
    for ability, ctx in (*_of_objects(game), *revive(game, ongoing)):
        for slot in ability.slots:
            index.setdefault(slot, []).append((ability, ctx))
    return index


def _of_objects(game: Game) -> Iterator[tuple[Ability, Context]]:
    objects = game.state.objects
    for object_id in sorted(game.sources.keys() | game.layered().keys()):
        source = objects.get(object_id)
        if source is None:
            del game.sources[object_id]
            continue
        ctx = Context(game, source, game.controller(source))
        for ability in (*game.traits(source).parts, *_from_counters(game, source)):
            if ability.scope == source.zone:
                yield ability, ctx


def _from_counters(game: Game, source: GameObject) -> tuple[Ability, ...]:
    if source.id not in game.shielded:
        return ()
    # What a shield counter does is written in rules that themselves need this index.
    from server.rules.shield_counters import SHIELDS

    return SHIELDS


def revive(game: Game, ongoing: Iterable[Ongoing]) -> Iterator[tuple[Ability, Context]]:
    """Finds again what lasting effects or triggers do, from their keys."""
    for each in ongoing:
        assert each.link is not None
        ability = game.catalogue.ability(each.link.ability)
        ctx = Context.restore(game, each.source, each.controller, each.link)
        if ability is not None and ctx is not None:
            ctx.ongoing = each
            yield ability, ctx
