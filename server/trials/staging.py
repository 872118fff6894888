"""A board on which a card has mana, targets, and things to count and to set it off."""

from collections.abc import Iterable
from random import Random
from typing import Final

from events.state import GameState
from events.values import OracleCard, OracleFace
from server.cards.notation.objects.filters import Subtype
from server.rules.core.model.card import Card
from server.rules.core.subtypes import ARTIFACT_TYPES, CREATURE_TYPES, LAND_TYPES, PLANESWALKER_TYPES
from server.scenarios.cards import ScenarioCards
from server.scenarios.schema import Placed, Seat
from server.scenarios.setup import starting_state

BASICS: Final = ("Plains", "Island", "Swamp", "Mountain", "Forest")
_EVERY_COLOR: Final = "WUBRG"


def _prop(name: str, type_line: str, text: str = "", size: int | None = None, colors: str = "") -> OracleCard:
    stats, loyalty = None if size is None else str(size), "9" if "Planeswalker" in type_line else None
    cost = "" if "Land" in type_line else "{5}" if (size or 0) > 4 else "{1}"
    return OracleCard(name, (OracleFace(name, type_line, cost, text, colors, stats, stats, loyalty),))


def _props(card: Card) -> list[OracleCard]:
    """Invented cards, some with every subtype that this one asks about."""
    asked = sorted({node.name for node in card.walk() if isinstance(node, Subtype)})

    def typed(types: str, among: Iterable[str]) -> str:
        return f"{types} — {' '.join(each for each in asked if each in among)}"

    harmless = ARTIFACT_TYPES - {"Vehicle", "Spacecraft", "Attraction", "Contraption", "Fortification"}
    return [
        _prop("Prop Squire", typed("Creature", CREATURE_TYPES), "", 1, _EVERY_COLOR),
        _prop("Prop Giant", typed("Snow Artifact Creature", CREATURE_TYPES), "Flying", 6),
        _prop("Prop Hero", "Legendary Enchantment Creature", "", 2, "W"),
        _prop("Prop Relic", typed("Artifact", harmless), "{1}, Sacrifice this artifact: You gain 1 life."),
        _prop("Prop Charm", typed("Enchantment", {"Shrine", "Curse", "Cartouche"}), colors=_EVERY_COLOR),
        _prop("Prop Walker", typed("Planeswalker", PLANESWALKER_TYPES), colors=_EVERY_COLOR),
        _prop("Prop Field", typed("Snow Land", LAND_TYPES - {"Planet"}), "{T}: Add {C}{C}{C}."),
        _prop("Prop Bolt", "Instant — Arcane", "Prop Bolt deals 2 damage to any target.", colors=_EVERY_COLOR),
        _prop("Prop Study", "Sorcery", "Draw two cards, then discard a card. You gain 1 life.", colors=_EVERY_COLOR),
        _prop("Prop Doom", "Instant", "Destroy target permanent."),
    ]


def stage(card: Card, oracle: OracleCard | None, rng: Random, seats: int, *, rich: bool) -> GameState:
    """Seat 0 has the card in hand, in its graveyard and its library, and if it can stay there, on the battlefield.

    A `rich` board has more of everything, for the dearest abilities.
    """
    props = _props(card)
    names = [prop.name for prop in props]
    permanents, spells = names[:7], names[7:]

    def seat(own: list[str | Placed], copies: int) -> Seat:
        lands = [land for land in BASICS for _ in range(4 if copies else 1)]
        worn: list[str | Placed] = [
            Placed(card="Prop Squire", tapped=True, counters={"+1/+1": 2}),
            "Prop Giant",
            "Prop Field",
        ]
        if rich and copies:
            lands += [*lands, *["Prop Squire", "Prop Relic"] * 10]
        return Seat(
            life=rng.choice([12, 20, 40]),
            plains=8,
            battlefield=[*lands, *permanents, *worn, *own],
            hand=[*[card.name] * 2 * copies, *spells, *rng.sample(permanents, 2), "Prop Squire", "Forest"],
            graveyard=[*[card.name] * copies, *names * (3 if rich else 1)],
            library=rng.sample([*[card.name] * copies, *names, *BASICS], len(names) + len(BASICS)),
        )

    front = card.faces[0].characteristics
    stays = front.is_permanent and "Aura" not in front.subtypes and rng.random() < 0.8
    spent = {counter: 8 for node in card.walk() if rich and isinstance(counter := getattr(node, "counter", None), str)}
    counters = {name: count for name, count in spent.items() if name.isalpha() and name != "lore"}
    placed = Placed(card=card.name, counters=counters | ({"loyalty": 20} if front.loyalty else {}))
    players = {"A": seat([placed] if stays else [], 1)} | {name: seat([], 0) for name in "BCDEF"[: seats - 1]}
    return starting_state(players, "", ScenarioCards([*props, *([oracle] if oracle else [])]))
