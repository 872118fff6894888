"""707.9, 702.140e: the face that a copy has once its exceptions, and what is merged under it, are part of it."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from msgspec.structs import replace

from events.state import GameObject
from server.rules.core.catalogue import Catalogue
from server.rules.core.context import Context
from server.rules.core.keys import card_of
from server.rules.core.model.abilities import Ability, Activated, Continuous, Triggered
from server.rules.core.model.card import Face
from server.rules.core.model.characteristics import BASIC_LAND_MANA
from server.rules.core.model.copying import MERGED, SIZED, STARTING_LOYALTY, KeepsThisAbility, without_overridden

if TYPE_CHECKING:
    from server.rules.core.game import Game


def excepted_face(game: Game, copy: GameObject) -> Face:
    """The exceptions measure nothing, so it holds for every object with the same copiable values."""
    printed = game.definition(copy.definition).faces[copy.face]
    traits, ctx = printed.characteristics.copy(), Context(game, copy, copy.owner)
    for key in copy.copy_exceptions:
        if key.startswith(MERGED):
            traits.set_abilities((*traits.abilities, *_merged_abilities(game, key)))
        elif key.startswith(SIZED):
            traits.power, traits.toughness = map(int, key.removeprefix(SIZED).split("/"))
        elif key.startswith(STARTING_LOYALTY):
            traits.loyalty = int(key.removeprefix(STARTING_LOYALTY))
        elif isinstance(exception := game.catalogue.ability(key), Continuous):
            for change in exception.modifications:
                had = traits.abilities
                if isinstance(change, KeepsThisAbility):
                    traits.set_abilities((*had, *_holder(game.catalogue, exception)))
                else:
                    change.modify(traits, change.measure(ctx))
                    without_overridden(traits, had, change)
    intrinsic = [BASIC_LAND_MANA.get(each) for each in traits.subtypes]
    abilities = tuple(each for each in traits.abilities if each not in intrinsic)
    return Face(replace(traits.as_traits(), keywords=()), abilities, printed.mana_value)


def _merged_abilities(game: Game, key: str) -> Iterator[Ability]:
    _, face, source = key.split(MERGED, 2)
    if face:
        yield from game.definition(source).faces[int(face)].abilities
    elif isinstance(exception := game.catalogue.ability(source), Continuous):
        for change in exception.modifications:
            if isinstance(change, KeepsThisAbility):
                yield from _holder(game.catalogue, exception)
            yield from (each for each in change.children() if isinstance(each, Ability))


def _holder(catalogue: Catalogue, exception: Continuous) -> list[Ability]:
    """The outermost activated or triggered ability that it is part of."""
    nodes = catalogue.nodes_of(card_of(catalogue.key(exception))).values()
    holders: list[Ability] = [e for e in nodes if isinstance(e, Activated | Triggered) and exception in e.walk()]
    return holders[:1]
