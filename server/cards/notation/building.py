"""The functions that put a card together, so that it reads like the card."""

from typing import Final

from msgspec.structs import replace

from events.values import Traits
from server.cards.notation.costs.costs import TAP, cost
from server.cards.notation.effects.sequencing import steps
from server.rules.core.mana_symbols import parse_mana
from server.rules.core.model.abilities import Ability, Activated, Continuous, Spell, Triggered
from server.rules.core.model.card import Card, Face
from server.rules.core.model.costs import Cost
from server.rules.core.model.mana_abilities import ManaAbility
from server.rules.core.model.parts import Condition, Effect, Modal, Modification, Selector, Trigger

_SUPERTYPES: Final = frozenset({"Basic", "Legendary", "Snow"})


def _traits(name: str, mana_cost: str, type_line: str, stats: str, colors: str | None) -> Traits:
    kinds, _, subtypes = type_line.partition("—")
    power, _, toughness = stats.replace("*", "0").partition("/")
    return Traits(
        name,
        mana_cost,
        parse_mana(mana_cost).colors if colors is None else colors,
        tuple(each for each in kinds.split() if each in _SUPERTYPES),
        tuple(each for each in kinds.split() if each not in _SUPERTYPES),
        tuple(subtypes.split()),
        int(power) if toughness else None,
        int(toughness) if toughness else None,
        loyalty=int(stats) if stats and not toughness else None,
    )


def face(name: str, mana_cost: str, type_line: str, *rest: str | Ability, colors: str | None = None) -> Face:
    """A string among `rest` is the power and toughness, "2/2", or the loyalty, "4"."""
    stats = "".join(each for each in rest if isinstance(each, str))
    abilities = tuple(each for each in rest if isinstance(each, Ability))
    return Face(_traits(name, mana_cost, type_line, stats, colors), abilities)


def card(name: str, mana_cost: str, type_line: str, *rest: str | Ability) -> Card:
    return Card(name, (face(name, mana_cost, type_line, *rest),))


def split_card(left: Face, right: Face, *of_the_whole: Ability) -> Card:
    name = f"{left.traits.name} // {right.traits.name}"
    types = " ".join(dict.fromkeys(left.traits.types + right.traits.types))
    whole = face(name, left.traits.mana_cost + right.traits.mana_cost, types, *of_the_whole)
    return Card(name, (whole, left, right), "split")


def transforming_card(front: Face, back: Face) -> Card:
    back = replace(back, mana_value=parse_mana(front.traits.mana_cost).value)
    return Card(f"{front.traits.name} // {back.traits.name}", (front, back), "transform")


def token(colors: str, type_line: str, *rest: str | Ability) -> Card:
    """111.4: a token is named after its subtypes."""
    name = type_line.partition("—")[2].strip()
    return Card(name, (face(name, "", type_line, *rest, colors=colors),), "token")


def named_token(name: str, colors: str, type_line: str, *rest: str | Ability) -> Card:
    return Card(name, (face(name, "", type_line, *rest, colors=colors),), "token")


def emblem(name: str, *abilities: Ability) -> Card:
    return Card(name, (face(name, "", "Emblem", *abilities),), "emblem")


def spell(*effects: Effect) -> Spell:
    return Spell(steps(*effects))


def choose_one(*modes: Effect) -> Modal:
    return Modal(modes)


def when(trigger: Trigger, *effects: Effect, only_if: Condition | None = None) -> Triggered:
    return Triggered(steps(*effects), trigger, only_if)


def activated(
    price: str | Cost, *effects: Effect, as_sorcery: bool = False, only_if: Condition | None = None
) -> Activated:
    return Activated(steps(*effects), cost(price), as_sorcery=as_sorcery, only_if=only_if)


def loyalty(change: int, *effects: Effect) -> Activated:
    return Activated(steps(*effects), Cost(loyalty=change))


def taps_for(*outputs: str, rider: Effect | None = None) -> ManaAbility:
    return ManaAbility(outputs, TAP, rider)


def static(subject: Selector, *modifications: Modification, as_long_as: Condition | None = None) -> Continuous:
    return Continuous(subject, modifications, as_long_as)
