"""A bot that plays for every seat at random, but leans towards whatever may use the card on trial."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import Final, TypeVar

from events.state import GameState
from events.values import Decision, Option, is_player
from server.bots import RandomBot
from server.cards import CATALOGUE
from server.rules.core.model.abilities import Ability, Activated
from server.rules.core.model.card import Card, Face
from server.rules.core.model.mana_abilities import ManaAbility
from server.trials.boards import Board
from server.trials.uses import Use

_MAIN_PHASES: Final = ("main1", "main2")
_Kind = TypeVar("_Kind")


class EagerBot:
    """Its temper is drawn anew for each game. `wanted` shrinks as the game goes on."""

    def __init__(self, card: Card, board: Board, wanted: dict[str, Use], rng: Random) -> None:
        self._own = {card.name, *(each.traits.name for each in card.walk() if isinstance(each, Face))}
        self._board, self._wanted, self._rng, self._random = board, wanted, rng, RandomBot(rng.getrandbits(32))
        self._haste, self._bustle = rng.choice((100, 20, 3)), rng.choice((0.1, 1, 3))
        self._willingness, self._aggression = rng.choice((0.9, 0.9, 0.4)), rng.choice((0.2, 0.6, 1))
        # Some abilities work only from a hand.
        self._holds_it = any(each.scope == "hand" for each in self._on_the_way(Ability)) and rng.random() < 0.5
        self._plays: Counter[object] = Counter()

    def choose(self, state: GameState, decision: Decision) -> Sequence[str]:
        rng, options = self._rng, decision.options
        if decision.kind == "priority":
            return [self._play(state, decision).id]
        if decision.kind in ("attackers", "blockers"):
            return self._fight(state, decision)
        if decision.kind == "x":
            return [options[min(len(options) - 1, self._board.hints.number())].id]
        if offers := [each.id for each in options if each.action in ("accept", "pay", "cast")]:
            return [rng.choice(offers[:3])] if rng.random() < self._willingness else decision.default
        if decision.repeat:
            return self._random.choose(state, decision) or decision.default
        most = 1 if decision.kind == "mana_sources" else decision.max
        count = max(decision.min, rng.randint(min(most, rng.random() < self._willingness), most))
        return [each.id for each in self._ranked(state, options)[:count]]

    def _ranked(self, state: GameState, options: Sequence[Option]) -> list[Option]:
        """Shuffled, with the card and what suits it more often first."""
        return sorted(options, key=lambda each: self._rng.expovariate(self._interest(state, each)))

    def _interest(self, state: GameState, option: Option) -> float:
        about = state.objects.get(option.objects[0]) if option.objects else None
        if option.card in self._own or (about is not None and self._is_affected(state, about.id)):
            return 30
        if option.card in self._board.suited or option.id in self._board.hints.words:
            return 6
        if option.id == "mana" or option.card in self._board.tools or (about and "Land" in about.traits.types):
            return 0.1
        return 6 if option.objects and is_player(option.objects[0]) else 2

    def _is_affected(self, state: GameState, object_id: int) -> bool:
        """Whether the card is attached to it, or has left an effect on it."""
        effects = (*state.effects.values(), *state.delayed.values())
        if any(object_id in each.objects and each.card in self._own for each in effects):
            return True
        permanents = map(state.objects.__getitem__, state.battlefield)
        return any(each.attached_to == object_id and each.card in self._own for each in permanents)

    def _fight(self, state: GameState, decision: Decision) -> list[str]:
        roles: dict[int, Option] = {}
        for option in self._rng.sample(decision.options, len(decision.options)):
            roles.setdefault(option.objects[0], option)
        keen = (each for each in roles.values() if self._rng.random() < self._keenness(state, each))
        return [each.id for each in keen]

    def _keenness(self, state: GameState, option: Option) -> float:
        return max(self._aggression, 0.8) if self._interest(state, option) > 6 else self._aggression

    def _play(self, state: GameState, decision: Decision) -> Option:
        def key(option: Option) -> object:
            return state.turn, decision.seat, option.action, option.card, option.value

        weights = [self._urge(state, each) / (1 + self._plays[key(each)]) ** 3 for each in decision.options]
        (option,) = self._rng.choices(decision.options, weights)
        self._plays[key(option)] += option.id != "pass"
        return option

    def _urge(self, state: GameState, option: Option) -> float:
        """How likely a play is, where passing is 1."""
        if option.id == "pass":
            return 1
        if not self._wanted or len(state.stack) > 2:
            return 0
        at_leisure = 1 if state.step in _MAIN_PHASES and not state.stack else 0.02
        if option.id == "mana":
            return 10 * at_leisure * any(self._on_the_way(ManaAbility))
        if self._serves(option):
            return self._haste * max(at_leisure, 0.1)
        if option.card in self._own:
            return at_leisure * (option.action == "activate")
        return at_leisure * self._bustle * (1 if option.card in (*self._board.tools, *self._board.suited) else 0.2)

    def _serves(self, option: Option) -> bool:
        """Whether it may lead to a use that is still wanted."""
        if option.action == "activate":
            return option.text in map(CATALOGUE.text, self._on_the_way(Activated))
        ways = [use.way for use in self._wanted.values()]
        return option.card in self._own and (not self._holds_it or (option.value or option.action) in ways)

    def _on_the_way(self, kind: type[_Kind]) -> Iterator[_Kind]:
        return (node for use in self._wanted.values() for node in use.path if isinstance(node, kind))
