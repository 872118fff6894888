"""A seat's view as a vector of a fixed length. docs/simulation.md has the layout."""

from collections.abc import Iterable, Sequence
from typing import Final

import numpy as np
from numpy.typing import NDArray

from events import Decision, GameObject, GameState, Option, is_player
from events.values import TURN_STEPS

BOUND: Final = 10_000
KINDS: Final = (
    "starting_player mulligan priority cast_offer may modes optional_cost x targets divide attackers blockers "
    "combat_damage order_triggers order_cards card_name color choose"
).split()
ACTIONS: Final = (
    "pass play cast activate keep mulligan accept decline target attack block assign mode pay x discard sacrifice "
    "find take reveal battlefield exile graveyard top bottom"
).split()
PLACES: Final = ("hand", "untapped", "tapped", "attacking", "graveyard", "exile", "stack", "command")
_OF_THE_GAME: Final = 6 + len(TURN_STEPS) + len(KINDS) + 1
_OF_A_PLAYER: Final = 8
_OF_AN_OPTION: Final = 12


class Observer:
    """A card is numbered by its place in `cards`, from 1. Any other, such as a token, is 0."""

    def __init__(self, cards: Iterable[str], seats: int, options: int) -> None:
        self.cards = sorted(set(cards))
        self._numbers = {name: number for number, name in enumerate(self.cards, 1)}
        self._counts, self._options = (seats, len(PLACES), len(self.cards) + 1), (options, _OF_AN_OPTION)
        self.size = _OF_THE_GAME + seats * _OF_A_PLAYER + int(np.prod(self._counts)) + options * _OF_AN_OPTION

    def observe(self, view: GameState, seat: int, picked: Sequence[str]) -> NDArray[np.float32]:
        asked = view.decision if view.decision and view.decision.seat == seat else Decision(0, seat, min=0, max=0)
        game = [view.turn, view.active == seat, asked.min, asked.max, len(picked), self._number(asked.card)]
        game += (view.step == step for step in TURN_STEPS)
        game += (asked.kind == kind for kind in KINDS)
        game.append(asked.kind not in (*KINDS, "hidden"))

        players, counts = np.zeros((view.seats, _OF_A_PLAYER)), np.zeros(self._counts)
        for player in view.players:
            known = player.life, player.hand_size, player.library_size, player.counters.get("poison", 0)
            players[(player.seat - seat) % view.seats, :6] = (*known, len(player.mana), player.playing)
        for each in view.objects.values():
            side = (each.controller - seat) % view.seats
            counts[side, PLACES.index(_place(view, each)), self._number(each.card)] += 1
            if each.zone == "battlefield" and "Creature" in each.traits.types:
                players[side, 6:] += each.traits.power or 0, each.traits.toughness or 0

        options = np.zeros(self._options)
        for row, option in zip(options, asked.options, strict=False):
            row[:] = *self._option(view, seat, option), picked.count(option.id)
        whole = np.concatenate([np.array(game, float), players.ravel(), counts.ravel(), options.ravel()])
        return np.asarray(whole.clip(-BOUND, BOUND), np.float32)

    def _option(self, view: GameState, seat: int, option: Option) -> list[int]:
        action = ACTIONS.index(option.action) + 1 if option.action in ACTIONS else len(ACTIONS) + 1
        found = [action, self._number(option.card), option.value if isinstance(option.value, int) else 0]
        for entity in (*option.objects, None, None)[:2]:
            if entity is not None and is_player(entity):
                found += (entity - seat) % view.seats + 1, -1, 0, view.players[entity].life
            elif entity is not None and (each := view.objects.get(entity)):
                size = each.traits.power or 0, (each.traits.toughness or 0) - each.damage
                found += (each.controller - seat) % view.seats + 1, self._number(each.card), *size
            else:
                found += 0, 0, 0, 0
        return found

    def _number(self, name: str | None) -> int:
        return self._numbers.get(name or "", 0)


def _place(view: GameState, each: GameObject) -> str:
    if each.zone != "battlefield":
        return each.zone
    return "attacking" if each.id in view.combat.attacks else "tapped" if each.tapped else "untapped"
