"""605: a player's mana abilities, and using them."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from operator import itemgetter
from typing import NamedTuple

from events import vocabulary as ev
from events.state import GameObject
from server.rules.context import Context
from server.rules.game import Game
from server.rules.mana import COLORS, Output, Sources
from server.rules.model.mana_abilities import ManaAbility
from server.rules.model.rule_effects import ActivationRestriction
from server.rules.questions import Play
from server.rules.status import can_pay_tap, tap


class ManaWay(NamedTuple):
    source: GameObject
    ability: ManaAbility
    output: str

    @property
    def spends_source(self) -> bool:
        return bool(self.ability.cost.parts)


class ManaSources(NamedTuple):
    """What automatic payment may use, by source, with the `outputs` that match, and what only the player may."""

    ways: tuple[tuple[ManaWay, ...], ...]
    outputs: Sources
    manual: tuple[ManaWay, ...] = ()

    def only(self, usable: Callable[[ManaWay], bool]) -> "ManaSources":
        pairs = (zip(ways, outputs, strict=True) for ways, outputs in zip(self.ways, self.outputs, strict=True))
        kept = [each for source in pairs if (each := [pair for pair in source if usable(pair[0])])]
        ways = tuple(tuple(way for way, _ in source) for source in kept)
        return ManaSources(ways, tuple(tuple(output for _, output in source) for source in kept))


def may_activate(game: Game, seat: int) -> bool:
    return not any(ability.forbids(ctx, seat) for ability, ctx in game.standing(ActivationRestriction))


def mana_sources(game: Game, seat: int) -> ManaSources:
    key = (ManaSources, seat)
    found: ManaSources | None = game.memo.get(key)
    if found is None:
        found = game.memo[key] = _find_sources(game, seat) if may_activate(game, seat) else ManaSources((), ())
    return found


def _find_sources(game: Game, seat: int) -> ManaSources:
    automatic: list[tuple[tuple[Output, ...], tuple[ManaWay, ...]]] = []
    manual: list[ManaWay] = []
    for permanent in game.permanents(seat):
        traits = game.traits(permanent)
        if not traits.mana_abilities:
            continue
        ready = can_pay_tap(game, permanent)
        abilities = traits.mana_abilities if ready else tuple(a for a in traits.mana_abilities if not a.cost.tap)
        if not abilities:
            continue
        ways = [ManaWay(permanent, ability, output) for ability in abilities for output in ability.outputs]
        manual += [way for way in ways if not way.ability.automatic]
        if outputs := _outputs(abilities, "Creature" in traits.types):
            automatic.append((outputs, tuple([way for way in ways if way.ability.automatic])))
    # Like boards then look alike to the cache of plans.
    automatic.sort(key=itemgetter(0))
    return ManaSources(tuple(ways for _, ways in automatic), tuple(outputs for outputs, _ in automatic), tuple(manual))


@lru_cache(maxsize=1024)
def _outputs(abilities: tuple[ManaAbility, ...], creature: bool) -> tuple[Output, ...]:
    """A creature could attack or block instead, and a flexible source could pay for more."""
    ways = [(ability, mana) for ability in abilities if ability.automatic for mana in ability.outputs]
    use = len(ways) + len(COLORS) * creature
    return tuple(
        Output(2 if ability.cost.parts else int(ability.rider is not None), use, mana) for ability, mana in ways
    )


def all_ways(sources: ManaSources) -> Iterator[ManaWay]:
    return (way for ways in sources.ways for way in ways)


def use_automatic(game: Game, seat: int, ways: Sequence[ManaWay]) -> Play[None]:
    tap(game, [way.source for way in ways if way.ability.cost.tap])
    for way in ways:
        if way.ability.cost.parts or way.ability.rider:
            ctx = Context(game, way.source, seat)
            for part in way.ability.cost.parts:
                yield from part.pay(ctx, ())
            yield from add_mana(ctx, way)
        else:
            game.emit(ev.ManaAdded(seat, way.output, way.source.id))


def add_mana(ctx: Context, way: ManaWay) -> Play[None]:
    ctx.game.emit(ev.ManaAdded(ctx.controller, way.output, way.source.id))
    if way.ability.rider is not None:
        yield from way.ability.rider.run(ctx)
