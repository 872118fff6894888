"""605: all of a player's sources of mana, which a game keeps from one look to the next."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import filterfalse
from operator import itemgetter
from typing import Final, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from events.state import GameObject
from server.rules.actions.tapping import can_pay_tap
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.mana_symbols import COLORS
from server.rules.core.model.abilities import Activated
from server.rules.core.model.characteristics import Characteristics
from server.rules.core.model.mana_abilities import ManaAbility, ManaBonus, ManaFlexibility, ManaReplacement
from server.rules.core.model.rule_changes import ActivationRestriction
from server.rules.mana.solver import Output, Sources, most_mana
from server.rules.mana.ways import ManaWay, is_automatic, ways_of

# Abilities of other objects that bear on what mana a player can make.
_MEDDLERS: Final = frozenset({ActivationRestriction, ManaAbility, ManaBonus, ManaFlexibility, ManaReplacement})


class ManaSources(Struct, frozen=True):
    """The `ways` that take no mana and no choice, by source, with the `outputs` that match, and the `others`.

    They are `plain` if there are no others, and what they make does not depend on the step. They are `intricate` if
    they might pay for more than one of the `ways` from each source can. A `costly` way does more than tap and hurt.
    """

    ways: tuple[tuple[ManaWay, ...], ...]
    outputs: Sources
    others: tuple[ManaWay, ...] = ()
    restricted: bool = False
    most: int = 0
    plain: bool = False
    intricate: bool = False
    costly: bool = False

    def only(self, usable: Callable[[ManaWay], bool]) -> "ManaSources":
        pairs = (zip(ways, outputs, strict=True) for ways, outputs in zip(self.ways, self.outputs, strict=True))
        kept = [each for source in pairs if (each := [pair for pair in source if usable(pair[0])])]
        ways = tuple(tuple(way for way, _ in source) for source in kept)
        outputs = tuple(tuple(output for _, output in source) for source in kept)
        return replace(self, ways=ways, outputs=outputs, most=most_mana(outputs))


# One source's outputs, the way to make each, and the most mana that it can make.
_Automatic = tuple[tuple[Output, ...], tuple[ManaWay, ...], int]


class Maker(NamedTuple):
    """A permanent with mana abilities. `when_ready` is what it makes if it can tap, where that is so in any game."""

    permanent: GameObject
    abilities: tuple[ManaAbility, ...]
    creature: bool
    other_use: int
    costly: bool
    needs_tap: bool
    when_ready: _Automatic | None


class KnownMana:
    """`makers` has each seat's permanents with mana abilities, by id, but for the objects that are `unread`.

    `plain` has all the sources of a seat whose sources are the same in any game, until one of them changes or turns.
    """

    __slots__ = ("makers", "plain", "unread")

    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self.makers: dict[int, dict[int, Maker]] = {}
        self.plain: dict[int, ManaSources] = {}
        # None stands for all.
        self.unread: set[int] | None = None

    def changed(self, objects: set[int]) -> None:
        if self.unread is not None:
            self.unread |= objects

    def turned(self, permanents: tuple[int, ...]) -> None:
        for seat, makers in self.makers.items():
            if seat in self.plain and not makers.keys().isdisjoint(permanents):
                del self.plain[seat]

    def turn_began(self, seat: int) -> None:
        self.plain.pop(seat, None)


def mana_sources(game: Game, seat: int) -> ManaSources:
    caches = game.caches
    key = (ManaSources, seat)
    known: tuple[ManaSources, object] | None = caches.memo.get(key)
    # The memo outlasts a step, and a condition can be about the step.
    if known is not None and (known[0].plain or known[1] == game.state.step):
        return known[0]
    usual, kept = _MEDDLERS.isdisjoint(game.headings()), caches.changes.subscriber(KnownMana)
    if kept.unread is None or kept.unread:
        _read_makers(game, kept)
    if usual and seat in kept.plain:
        sources = kept.plain[seat]
    else:
        sources = _find_sources(game, kept, seat, usual)
        if sources.plain:
            kept.plain[seat] = sources
    caches.memo[key] = sources, game.state.step
    return sources


def _read_makers(game: Game, kept: KnownMana) -> None:
    objects, unread = game.state.objects, set(game.state.battlefield) if kept.unread is None else kept.unread
    kept.unread = set()
    for seat, makers in kept.makers.items():
        for key in unread.intersection(makers):
            del makers[key]
            kept.plain.pop(seat, None)
    for key in unread:
        each = objects.get(key)
        if each is not None and each.zone == "battlefield" and (traits := game.traits(each)).mana_abilities:
            abilities, creature, use = traits.mana_abilities, "Creature" in traits.types, _other_use(traits)
            maker = Maker(each, abilities, creature, use, *_nature(abilities), _plainly(each, abilities, use))
            kept.makers.setdefault(each.controller, {})[key] = maker
            kept.plain.pop(each.controller, None)


def _other_use(traits: Characteristics) -> int:
    """A creature could attack or block instead, and a land with another ability could use that."""
    if "Creature" in traits.types:
        return len(COLORS)
    abilities = (each for each in traits.parts if isinstance(each, Activated) and each.zone == "battlefield")
    return 2 * ("Land" in traits.types and any(abilities))


def _find_sources(game: Game, kept: KnownMana, seat: int, usual: bool) -> ManaSources:
    automatic: list[_Automatic] = []
    others = [] if usual else _off_the_battlefield(game, seat)
    plain, restricted = usual, False
    reusable = any_costly = False
    for _, (permanent, abilities, creature, use, costly, needs_tap, entry) in sorted(kept.makers.get(seat, {}).items()):
        if permanent.tapped or (creature and not can_pay_tap(game, permanent)):
            if needs_tap:
                continue
            abilities = tuple(ability for ability in abilities if not ability.cost.tap)
            entry = _plainly(permanent, abilities, use)
        any_costly |= costly
        if entry is None or not usual:
            found = _usable_ways(Context(game, permanent, seat), abilities)
            ways = tuple(filter(is_automatic, found))
            others += filterfalse(is_automatic, found)
            reusable |= not all(way.ability.cost.tap for way in ways)
            # Only a search tells a cost's symbols from its generic part.
            reusable |= any(way.ability.restriction and way.ability.restriction.pays_symbols for way in ways)
            outputs = _outputs([(way.ability, way.mana) for way in ways], use)
            restricted, plain = restricted or any(way.ability.restriction for way in ways), False
            entry = outputs, ways, most_mana((outputs,)) if outputs else 0
        if entry[0]:
            automatic.append(entry)
    intricate, any_costly = reusable or bool(others), any_costly or bool(others)
    if not automatic:
        return ManaSources((), (), tuple(others), restricted, 0, plain, intricate, any_costly)
    # Like boards then look alike to the cache of plans.
    automatic.sort(key=itemgetter(0))
    makes, by_source, most = zip(*automatic, strict=True)
    return ManaSources(by_source, makes, tuple(others), restricted, sum(most), plain, intricate, any_costly)


def _off_the_battlefield(game: Game, seat: int) -> list[ManaWay]:
    own = ((ability, ctx.source) for ability, ctx in game.standing(ManaAbility) if ctx.controller == seat)
    return [way for ability, source in own for way in ways_of(Context(game, source, seat), ability)]


def _usable_ways(ctx: Context, abilities: tuple[ManaAbility, ...]) -> list[ManaWay]:
    usable = (ability for ability in abilities if ability.zone == "battlefield" and not ability.unplanned)
    return [way for ability in usable for way in ways_of(ctx, ability)]


def _plainly(permanent: GameObject, abilities: tuple[ManaAbility, ...], other_use: int) -> _Automatic | None:
    if (plain := _plain(abilities, other_use)) is None:
        return None
    outputs, ways, most = plain
    return outputs, tuple([ManaWay(permanent, ability, mana) for ability, mana in ways]), most


@lru_cache(maxsize=1024)
def _nature(abilities: tuple[ManaAbility, ...]) -> tuple[bool, bool]:
    """Whether any is costly, and whether all tap."""
    helps = (each.rider.intent == "help" for each in abilities if each.rider)
    return any(each.cost.parts for each in abilities) or any(helps), all(each.cost.tap for each in abilities)


@lru_cache(maxsize=1024)
def _plain(
    abilities: tuple[ManaAbility, ...], other_use: int
) -> tuple[tuple[Output, ...], list[tuple[ManaAbility, str]], int] | None:
    """The outputs of a source that is the same in any game, such as most lands, and the way to make each."""
    ways: list[tuple[ManaAbility, str]] = []
    for ability in abilities:
        if not (ability.plain and ability.automatic and isinstance(ability.outputs, tuple)):
            return None
        if len(abilities) > 1 and not ability.cost.tap:
            return None
        ways += [(ability, mana) for mana in ability.outputs]
    outputs = _outputs(ways, other_use)
    return outputs, ways, most_mana((outputs,)) if outputs else 0


def _outputs(ways: Sequence[tuple[ManaAbility, str]], other_use: int) -> tuple[Output, ...]:
    """A flexible source could pay for more."""
    use = len(ways) + other_use
    return tuple(
        Output(2 if ability.cost.parts else int(ability.rider is not None), use, mana) for ability, mana in ways
    )


def all_ways(sources: ManaSources) -> Iterator[ManaWay]:
    return (way for ways in sources.ways for way in ways)


def has_hidden_costs(game: Game, seat: int) -> bool:
    """Whether what the player can pay for may depend on the cards in their hand."""
    return any(way.ability.cost.hidden for way in mana_sources(game, seat).others)
