"""Rough judgements of cards and creatures, from a seat's view."""

import re
from typing import Final

from events import GameObject, GameState, Traits
from server.rules.core.mana_symbols import parse_mana

_FINDS_MANA: Final = re.compile(r": Add |[Ss]earch your library for [^.]*(land|Forest|Plains)")
_LANDCYCLING: Final = re.compile(r"(land|plains|island|swamp|mountain|forest)cycling \{1\}(?!\{)", re.IGNORECASE)


def mana_value(traits: Traits) -> int:
    return parse_mana(traits.mana_cost).value


def is_creature(each: GameObject) -> bool:
    return "Creature" in each.traits.types


def power(creature: GameObject) -> int:
    return max(0, creature.traits.power or 0)


def damage_to_kill(permanent: GameObject) -> int:
    if is_creature(permanent):
        return (permanent.traits.toughness or 0) - permanent.damage
    return permanent.counters.get("loyalty", 0)


def worth(each: GameObject) -> int:
    traits = each.traits
    return mana_value(traits) + 2 * power(each) + (traits.toughness or 0) + len(traits.keywords)


def permanents(view: GameState, seat: int) -> list[GameObject]:
    return [each for each in map(view.objects.__getitem__, view.battlefield) if each.controller == seat]


def creatures(view: GameState, seat: int) -> list[GameObject]:
    return [each for each in permanents(view, seat) if is_creature(each)]


def opponents(view: GameState, seat: int) -> list[int]:
    return [player.seat for player in view.players if player.playing and player.seat != seat]


def threat(view: GameState, seat: int) -> int:
    return sum(1 + worth(each) for each in permanents(view, seat)) + 2 * view.players[seat].hand_size


def text_of(view: GameState, definition: str) -> str:
    printed = view.cards.get(definition)
    return "" if printed is None else printed.faces[0].text


def gives_land(view: GameState, definition: str) -> bool:
    """Whether the card can be played as a land, or is as good as one."""
    printed = view.cards.get(definition)
    if printed is None:
        return False
    faces = printed.faces if printed.layout == "modal_dfc" else printed.faces[:1]
    return any("Land" in face.traits.types for face in faces) or bool(_LANDCYCLING.search(faces[0].text))


def finds_mana(view: GameState, card: GameObject) -> bool:
    """Whether it is a cheap permanent that makes mana, or a cheap spell that fetches a land."""
    cheap = "Land" not in card.traits.types and mana_value(card.traits) <= 2
    return cheap and bool(_FINDS_MANA.search(text_of(view, card.definition)))


def land_count(objects: list[GameObject]) -> int:
    return sum("Land" in each.traits.types for each in objects)


def kills(striker: GameObject, victim: GameObject) -> bool:
    """Whether the striker would destroy the victim if they met in combat."""
    if "indestructible" in victim.traits.keywords:
        return False
    struck_down_first = _strikes_first(victim) and not _strikes_first(striker) and _is_lethal(victim, striker)
    return _is_lethal(striker, victim) and not struck_down_first


def _is_lethal(striker: GameObject, victim: GameObject) -> bool:
    return power(striker) >= (1 if "deathtouch" in striker.traits.keywords else damage_to_kill(victim))


def _strikes_first(creature: GameObject) -> bool:
    return "first strike" in creature.traits.keywords or "double strike" in creature.traits.keywords


def could_block(blocker: GameObject, attacker: GameObject) -> bool:
    if blocker.tapped or "can't block" in blocker.traits.restrictions:
        return False
    if "can't be blocked" in attacker.traits.restrictions:
        return False
    return "flying" not in attacker.traits.keywords or not {"flying", "reach"}.isdisjoint(blocker.traits.keywords)
