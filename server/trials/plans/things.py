"""The objects of a planned game: the card that is on trial, and props that are invented to suit it."""

from dataclasses import dataclass, field, replace
from typing import Final

from events.values import Bindings, OracleCard, OracleFace, Zone
from server.rules.core import subtypes
from server.rules.core.model.card import Face

_CARRIERS: Final = {
    "Creature": subtypes.CREATURE_TYPES,
    "Artifact": subtypes.ARTIFACT_TYPES,
    "Enchantment": subtypes.ENCHANTMENT_TYPES,
    "Land": subtypes.LAND_TYPES,
    "Planeswalker": subtypes.PLANESWALKER_TYPES,
    "Instant": subtypes.SPELL_TYPES,
}
_SPELL_TYPES: Final = {"Instant", "Sorcery"}


@dataclass(eq=False)
class Looks:
    """What a prop must be, and what is `barred` to it."""

    supertypes: list[str] = field(default_factory=list)
    types: list[str] = field(default_factory=list)
    subtypes: list[str] = field(default_factory=list)
    barred: set[str] = field(default_factory=set)
    colors: set[str] = field(default_factory=set)
    cost: str = "{0}"
    power: int = 1
    toughness: int = 5
    lines: list[str] = field(default_factory=list)

    def card_types(self) -> list[str]:
        types = [*self.types]
        for subtype in self.subtypes:
            carrier = next(name for name, among in _CARRIERS.items() if subtype in among)
            if not _SPELL_TYPES.isdisjoint(types):
                types += ["Kindred"] * (carrier != "Instant")
            else:
                types.append(carrier)
        return list(dict.fromkeys(types)) or [next(name for name in _CARRIERS if name not in self.barred)]

    def oracle(self, name: str) -> OracleCard:
        types, lines = self.card_types(), list(dict.fromkeys(self.lines))
        type_line = " ".join(dict.fromkeys([*self.supertypes, *types]))
        type_line += f" — {' '.join(dict.fromkeys(self.subtypes))}" if self.subtypes else ""
        if "Aura" in self.subtypes:
            lines.insert(0, "Enchant permanent")
        sized = "Creature" in types or not {"Vehicle", "Spacecraft"}.isdisjoint(self.subtypes)
        power, toughness = (str(self.power), str(self.toughness)) if sized else (None, None)
        cost, loyalty = "" if "Land" in types else self.cost, "9" if "Planeswalker" in types else None
        colors = "".join(color for color in "WUBRG" if color in self.colors)
        return OracleCard(
            name, (OracleFace(name, type_line, cost, "\n".join(lines), colors, power, toughness, loyalty),)
        )


@dataclass(eq=False)
class Thing:
    """One with a `face` is no prop, and its `looks` count for nothing. With a `definition` it is a token or emblem.

    A `seat` that is None is still open. `aims` are what it targets if it is cast, or is an `ability` on the stack.
    Its `host` is what it is attached to, or in exile what exiled it.
    """

    name: str
    face: Face | None = None
    definition: str = ""
    looks: Looks = field(default_factory=Looks)
    seat: int | None = None
    owner: int | None = None
    zone: Zone = "battlefield"
    token: bool = False
    ability: bool = False
    transformed: bool = False
    tapped: bool = False
    counters: dict[str, int] = field(default_factory=dict)
    marks: Bindings = field(default_factory=dict)
    host: "Thing | int | None" = None
    aims: "list[Thing | int]" = field(default_factory=list)

    def settle(self, seat: int = 0) -> int:
        """Gives it to that seat, unless it has one."""
        self.seat = seat if self.seat is None else self.seat
        return self.seat

    def oracle(self) -> OracleCard:
        """A prop that is still to be cast enters as it is meant to be."""
        manners = [f"with a {kind} counter on it" for kind, count in self.counters.items() if count]
        manners += ["tapped"] * self.tapped
        arrival = [f"{self.name} enters {manner}." for manner in manners if self.zone == "hand"]
        return replace(self.looks, lines=[*self.looks.lines, *arrival]).oracle(self.name)

    def add_counters(self, counter: str, count: int) -> None:
        self.counters[counter] = max(count, self.counters.get(counter, 0))
