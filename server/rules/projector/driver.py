"""Running the rules from one input to the next, and gathering their events into a batch."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from events import vocabulary as ev
from events.state import GameState
from events.values import DeckEntry
from events.vocabulary import Event
from server.rules.core.catalogue import Catalogue
from server.rules.core.chance import Chance
from server.rules.core.game import GameOver
from server.rules.core.questions import Cancelled, Play, Question
from server.rules.projector.endings import Endings
from server.rules.projector.game_factory import new_game
from server.rules.turn.game_loop import GRANTS_A_BATCH, play_from_anchor
from server.rules.turn.shortcuts import end_shortcut, is_left_to_the_player, shown_answer

Deck = tuple[tuple[DeckEntry, ...], tuple[DeckEntry, ...]]


class Driver(Endings):
    def __init__(
        self,
        catalogue: Catalogue,
        chance: Chance,
        state: GameState | None = None,
        *,
        stepwise: bool = False,
    ) -> None:
        self._stepwise = stepwise
        self.state = state or GameState()
        self._game = new_game(self.state, catalogue, chance)
        self._decks: dict[int, Deck] = {}
        self._play: Play[None] | None = None
        self._question: Question | None = None

    @property
    def catalogue(self) -> Catalogue:
        return self._game.catalogue

    @property
    def started(self) -> bool:
        return self.state.started

    @property
    def paused(self) -> bool:
        """Whether the game waits for nobody, not even a judge, but only for `proceed`."""
        state = self.state
        return state.decision is None and not (state.over or state.on_hold) and self.started

    @contextmanager
    def substituting(self, stand_in: Callable[[Event, int], Event]) -> Iterator[None]:
        """Meanwhile each event of the rules gives way to the `stand_in` for it and its place in the batch."""
        self._game.stand_in = stand_in
        try:
            yield
        finally:
            self._game.stand_in = None

    def release(self) -> None:
        """Only `state` can be used after this."""
        self._play = self._question = None
        self._game.release()

    def _start(self) -> None:
        self._play = play_from_anchor(self._game)
        self._resume(None)

    def _resume(self, answer: tuple[str, ...] | Cancelled | None) -> None:
        play = self._play
        assert play is not None
        self._game.grants_in_batch = GRANTS_A_BATCH - 1 if self._stepwise else 0
        try:
            if isinstance(answer, Cancelled):
                self._question = play.throw(answer)
            else:
                self._question = next(play) if answer is None else play.send(answer)
            if self.state.memory.shortcut is not None:
                self._follow_shortcut(play)
        except GameOver:
            self._play = self._question = None

    def _follow_shortcut(self, play: Play[None]) -> None:
        """Gives the answers that were shown, up to the end of the batch or a decision that a player must make."""
        state = self.state
        while (shortcut := state.memory.shortcut) is not None and (question := self._question) is not None:
            if is_left_to_the_player(shortcut, question.decision):
                return
            if (choice := shown_answer(state, shortcut, question)) is None:
                end_shortcut(self._game, "changed")
            elif self._stepwise:
                return
            else:
                self._game.emit(ev.DecisionAnswered(question.decision.id, question.decision.seat, choice))
                self._question = play.send(choice)

    def _batch(self) -> list[Event]:
        events, self._game.emitted = self._game.emitted, []
        return events
