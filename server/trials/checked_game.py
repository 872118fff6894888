"""One game of a trial, with checks of its prompts and its log."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from functools import partial
from typing import Final

from events import vocabulary as ev
from events.batches import Chain
from events.projections import fold
from events.prompts import label, prompt
from events.state import GameState
from events.values import Decision
from server.cards import CATALOGUE
from server.rules.core.chance import Chance
from server.rules.core.model.abilities import Activated
from server.rules.core.model.mana_abilities import ManaAbility
from server.rules.projector.game_factory import new_game
from server.rules.projector.projector import Projector, Refused
from server.rules.projector.recovery import recover
from server.trials.node_calls import listening
from server.trials.uses import Use, used_in

_DECISIONS_A_TURN: Final = 85

Chooser = Callable[[GameState, Decision], Sequence[str]]


class CheckedGame:
    """`log` begins with the state that was set up. What is used is struck off `wanted`."""

    def __init__(self, state: GameState, secret: bytes, choose: Chooser, wanted: dict[str, Use]) -> None:
        self._state, self._secret, self._choose, self._wanted = state, secret, choose, wanted
        self.chance = Chance(secret)
        self.log: list[ev.Event] = [ev.StateSet(state.copy(), "scenario")]
        self._mana_picked: dict[int, str] = {}

    def play(self, turns: int) -> None:
        """The log must also decode, fold to the same state, and recover."""
        with ExitStack() as listeners:
            for key, use in self._wanted.items():
                if use.sign is not None:
                    listeners.enter_context(listening(use.sign, partial(self._wanted.pop, key, None)))
            self._play(turns)
        state = self._state
        logged = Chain("trial", self._secret).seal(self.log, 0).open().events
        if fold(logged, GameState()) != state:
            raise AssertionError("the log folds to another state")
        recovered, new_events = recover(CATALOGUE, self.chance, logged)
        if new_events or recovered.state != state:
            raise AssertionError("the game does not recover from its log")

    def _play(self, turns: int) -> None:
        state = self._state
        projector = Projector(CATALOGUE, self.chance, state)
        for _ in range(_DECISIONS_A_TURN * turns):
            if state.over or state.turn > turns:
                break
            if not self._wanted:
                # What is left to see is that the stack empties and the turn's effects end.
                turns = min(turns, state.turn)
            batch = self._step(projector)
            self.log += batch
            for key in self._used(batch):
                self._wanted.pop(key, None)

    def _step(self, projector: Projector) -> list[ev.Event]:
        decision = self._state.decision
        if decision is None:
            return projector.proceed()
        if decision.kind != "priority":
            prompt(self._state, decision)
            for option in decision.options:
                label(self._state, decision, option)
        choice = self._choose(self._state, decision)
        try:
            projector.check_answer(decision.seat, decision.id, choice)
        except Refused:
            choice = decision.default
        if decision.kind == "mana_sources":
            self._mana_picked = dict(self._mana_abilities(choice))
        return projector.answer(decision.seat, decision.id, choice)

    def _mana_abilities(self, choice: Sequence[str]) -> Iterator[tuple[int, str]]:
        """The sources that were picked, with the keys of their abilities, which the log leaves out."""
        game = new_game(self._state.copy(), CATALOGUE, self.chance)
        for option in choice:
            source, number = map(int, option.split(":")[:2])
            parts = game.traits(game.state.objects[source]).parts
            ability = [each for each in parts if isinstance(each, Activated | ManaAbility)][number - 1]
            # The log does not give the id of a card in a hand.
            yield source if game.is_public(source) else 0, vars(ability).get("key", "")

    def _used(self, batch: list[ev.Event]) -> Iterator[str]:
        for event in batch:
            yield from used_in(event, self._state)
            if isinstance(event, ev.AbilityActivated) and event.object is None:
                yield self._mana_picked.pop(event.source or 0, "")
