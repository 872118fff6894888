"""The continuous effects of a game, and the steps that every way of applying them shares."""

import re
from typing import Final

from events.state import GameObject
from events.values import Bound
from server.rules.core.context import Context
from server.rules.core.game import Game
from server.rules.core.model.abilities import Continuous
from server.rules.core.model.characteristics import Characteristics
from server.rules.core.model.copying import Borrowing
from server.rules.core.model.node import Node
from server.rules.core.model.object_rules import Held, ObjectRule
from server.rules.core.model.parts import Layer, Modification
from server.rules.core.model.reads import Sight
from server.rules.layers.ability_index import revive
from server.rules.layers.mana_value import copies_a_back_face

_STAT_COUNTER: Final = re.compile(r"([+-]\d+)/([+-]\d+)")
# Before any part of layer 7, it is the abilities.
_SETTLED_BEFORE: Final = {Layer.ABILITY: Sight.STATE, Layer.RULES: Sight.STATS}


def locked_name(place: int) -> str:
    """The name under which a lasting effect keeps what its modification at this place measured."""
    return f"locked{place}"


class Applying:
    """One continuous effect on its way through the layers. It has `subjects` once it has begun to apply."""

    __slots__ = ("ability", "ctx", "subjects", "timestamp")

    def __init__(self, ability: Continuous, ctx: Context, timestamp: int) -> None:
        self.ability, self.ctx, self.timestamp = ability, ctx, timestamp
        self.subjects: list[GameObject] | None = None

    @property
    def is_lost(self) -> bool:
        """Whether it is from a static ability that its source no longer has."""
        ctx = self.ctx
        return ctx.ongoing is None and self.ability not in ctx.game.traits(ctx.source).parts

    @property
    def is_plain(self) -> bool:
        """As `incremental` has it."""
        ability = self.ability
        if not ability.is_late:
            return True
        settled = _SETTLED_BEFORE.get(min(each for each in ability.layers if each >= Layer.ABILITY), Sight.ABILITIES)
        return self.sight(late=True) <= settled and all(each.is_fixed_rule for each in ability.granted_effects)

    def would_affect(self) -> list[GameObject]:
        # 613.6: once it has begun to apply, it goes on with the same objects, even if its ability is removed.
        if self.subjects is not None:
            return self.subjects
        ability, ctx = self.ability, self.ctx
        if self.is_lost:
            return []
        if ctx.ongoing is None:
            ctx.controller = ctx.game.controller(ctx.source)
        if ability.as_long_as is not None and not ability.as_long_as.holds(ctx):
            return []
        return ctx.objects(ability.subject)

    def measure(self, place: int) -> Bound:
        locked = self.ctx.values.get(locked_name(place))
        return self.ability.modifications[place].measure(self.ctx) if locked is None else locked

    def varying(self, layer: Layer) -> list[int]:
        """The places of its modifications in this layer that are measured anew each time."""
        return [
            place
            for place, each in enumerate(self.ability.modifications)
            if each.layer is layer and each.measures and self.ctx.values.get(locked_name(place)) is None
        ]

    def sight(self, *, late: bool) -> Sight:
        """Of its subject, its condition, and what it measures anew before layer 6, or from there on."""
        return max(node.whole_sight for node in self._read(late=late))

    @property
    def reads_state(self) -> bool:
        return any(node.reads_state for late in (False, True) for node in self._read(late=late))

    def _read(self, *, late: bool) -> list[Node]:
        ability, values = self.ability, self.ctx.values
        read: list[Node] = [ability.subject] if ability.as_long_as is None else [ability.subject, ability.as_long_as]
        for place, each in enumerate(ability.modifications):
            if (each.layer >= Layer.ABILITY) == late and values.get(locked_name(place)) is None:
                read.append(each)
        return read


def effects_of(game: Game, holder: int) -> list[Applying]:
    """Those printed on an object, or that of a lasting effect."""
    if (source := game.caches.sources.get(holder)) is not None and game.exists(source):
        face = game.face(source)
        return [
            Applying(ability, Context(game, source, source.default_controller), source.timestamp)
            for ability in (face.characteristics.parts if source.zone in face.active_zones else ())
            if isinstance(ability, Continuous) and ability.scope == source.zone
        ]
    if (lasting := game.state.effects.get(holder)) is None:
        return []
    return [
        Applying(ability, ctx, holder) for ability, ctx in revive(game, [lasting]) if isinstance(ability, Continuous)
    ]


def editable(game: Game, each: GameObject) -> Characteristics:
    """For an object that the layers have yet to change."""
    traits = game.traits(each).copy()
    if copies_a_back_face(game, each):
        traits.mana_value = 0
    return traits


def modify(traits: Characteristics, modification: Modification, ctx: Context, measured: Bound) -> None:
    modification.modify(traits, measured)
    if isinstance(modification, ObjectRule):
        traits.rules += (Held(modification, ctx, measured),)
    elif isinstance(modification, Borrowing):
        traits.set_abilities(traits.abilities + modification.abilities(ctx, measured))


def differing(before: dict[int, Characteristics], after: dict[int, Characteristics]) -> set[int]:
    """The objects that two workings of the layers leave otherwise."""
    same = {key for key in after.keys() & before.keys() if after[key].same_as(before[key])}
    return (after.keys() | before.keys()) - same


def has_idle_stats(each: GameObject, traits: Characteristics) -> bool:
    """208.3: a noncreature permanent has no power or toughness, whatever is printed on it or applies to it."""
    idle = each.zone == "battlefield" and "Creature" not in traits.types
    return idle and bool(traits.shows_stats or traits.power or traits.toughness)


def drop_idle_stats(traits: Characteristics) -> None:
    traits.power, traits.toughness, traits.shows_stats = 0, 0, False


def toughness_from(counter: str) -> int:
    stats = _STAT_COUNTER.fullmatch(counter)
    return int(stats[2]) if stats else 0


def add_counters(each: GameObject, traits: Characteristics) -> None:
    for counter, count in each.counters.items():
        if stats := _STAT_COUNTER.fullmatch(counter):
            traits.power += int(stats[1]) * count
            traits.toughness += int(stats[2]) * count
