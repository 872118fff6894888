"""How good a position is for a seat. A card in hand is worth about 4, and a 2/2 creature about twice that."""

import re
from functools import lru_cache
from math import sqrt
from typing import Final

from events import GameObject, GameState, Player
from server.bots.appraisal import mana_value, power, text_of

WON: Final = 150.0
_EVASION: Final = frozenset({"flying", "menace", "trample", "shadow", "fear", "double strike", "lifelink"})
_ENOUGH_LANDS: Final = 5
_ANSWERS: Final = re.compile(r"damage to (any )?target|(destroy|exile|counter) target|gets -", re.IGNORECASE)


def evaluate(state: GameState, seat: int) -> float:
    """Its own side, less the average of those that it began against."""
    if state.over and not state.winners:
        return 0.0
    board: list[list[GameObject]] = [[] for _ in state.players]
    for key in (*state.battlefield, *state.command):
        board[state.objects[key].controller].append(state.objects[key])
    out = [not each.playing or (state.over and each.seat not in state.winners) for each in state.players]
    if out[seat]:
        return -WON * state.seats + state.turn
    if state.over:
        return WON * state.seats - state.turn
    sides = [-WON if out[each.seat] else _side(state, each, board[each.seat]) for each in state.players]
    return sides[seat] - (sum(sides) - sides[seat]) / (state.seats - 1)


def _side(state: GameState, player: Player, board: list[GameObject]) -> float:
    lands = sum("Land" in each.traits.types for each in board)
    life = player.life - 2 * player.counters.get("poison", 0)
    total = 12 * sqrt(max(life, 0)) + 6 * min(lands, _ENOUGH_LANDS) + 2.5 * max(0, lands - _ENOUGH_LANDS)
    total += 2 * sum("Land" not in e.traits.types and ": Add " in text_of(state, e.definition) for e in board)
    total += sum(map(_permanent, board)) + 0.2 * len(player.graveyard) - 1.2 * max(0, 6 - player.library_size) ** 2
    for card in map(state.objects.__getitem__, player.hand):
        if "Land" in card.traits.types:
            lands += 1
            total += 4.5 if lands <= 3 else 3 if lands <= _ENOUGH_LANDS else 1.2
        else:
            total += _held(card.traits.types, text_of(state, card.definition))
    return total


@lru_cache(maxsize=4096)
def _held(types: tuple[str, ...], text: str) -> float:
    """An answer is worth saving for a good target. What only draws or sets up is better cast."""
    if "Creature" in types:
        return 3.5
    return 4.6 if _ANSWERS.search(text) and {"Instant", "Sorcery"}.intersection(types) else 2.6


def _permanent(each: GameObject) -> float:
    traits = each.traits
    if each.zone == "command":
        return 8 if each.kind == "emblem" else 0
    if "Creature" in traits.types:
        held_back = "defender" in traits.keywords or "can't attack" in traits.restrictions
        strength = power(each) * (0.5 if held_back else 1.8 + 0.6 * len(_EVASION.intersection(traits.keywords)))
        return 2.5 + strength + 0.7 * (traits.toughness or 0) + 0.5 * min(mana_value(traits), 5)
    if "Land" in traits.types:
        return 0
    if each.kind == "token":
        return 1.5
    return 2.5 + mana_value(traits) + 1.5 * each.counters.get("loyalty", 0)
