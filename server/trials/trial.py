"""The trial of one card: games for whatever is still unused, and then games in which a trigger is staged."""

import traceback
from random import Random
from typing import Final, NamedTuple

from events import vocabulary as ev
from events.projections import apply
from events.state import GameState
from events.values import DeckEntry, OracleCard
from server.cards import CATALOGUE
from server.rules.core.chance import NoChance
from server.rules.core.context import Context
from server.rules.core.model.abilities import Triggered
from server.rules.core.model.card import Card
from server.rules.core.model.parts import Effect
from server.rules.projector.game_factory import new_game
from server.trials.boards import Board, comes_from
from server.trials.checked_game import CheckedGame
from server.trials.eager_bot import EagerBot
from server.trials.uses import Use, uses_of

_GAMES: Final = 30
_STAGED_GAMES: Final = 10


class Trial(NamedTuple):
    """`staged` happened only once a trigger was put on the stack by hand. `unused` never happened."""

    card: str
    error: str = ""
    staged: tuple[str, ...] = ()
    unused: tuple[str, ...] = ()


def try_card(card: Card, oracle: OracleCard | None, seed: int = 0) -> Trial:
    """`oracle` is the text of a card that is not built in."""
    try:
        games = Games(card, oracle, seed)
        for number in range(_GAMES):
            if games.wanted:
                games.play(seats=3 if number % 8 == 2 else 2)
        left = dict(games.wanted)
        for _ in range(_STAGED_GAMES):
            games.stage_a_trigger()
    except Exception:
        return Trial(card.name, traceback.format_exc(limit=-4))
    staged = [use for key, use in left.items() if key not in games.wanted]
    return Trial(card.name, "", _texts(staged), _texts(list(games.wanted.values())))


def _texts(uses: list[Use]) -> tuple[str, ...]:
    """An instruction goes without saying if what it is a part of is listed."""
    listed = {use.path[-1] for use in uses if not use.way}
    return tuple(use.text for use in uses if not isinstance(use.path[-1], Effect) or listed.isdisjoint(use.path[:-1]))


class Games:
    """`wanted` is what the games so far have left unused."""

    def __init__(self, card: Card, oracle: OracleCard | None, seed: int) -> None:
        # The nodes that are listened to must be the very ones that a game finds.
        catalogue = CATALOGUE.of_game(GameState())
        catalogue.expect([DeckEntry(card.name, 1, oracle)])
        self._card = catalogue.card(card.name) or card
        self._oracle, self._rng = oracle, Random(f"{seed} {card.name}")
        self.wanted = uses_of(self._card, catalogue)

    def play(self, seats: int = 2) -> CheckedGame:
        """On a board for one of the wanted uses, up to the end of seat 0's second turn."""
        use = self._rng.choice(list(self.wanted.values()))
        return self._play_on(Board(self._card, self._oracle, use, seats, self._rng), turns=seats + 2)

    def stage_a_trigger(self) -> None:
        """The innermost trigger on the way to some wanted use, if there is one, is set off without its event."""
        triggers = [(use, node) for use in self.wanted.values() for node in use.path if isinstance(node, Triggered)]
        if triggers:
            use, ability = self._rng.choice(list(dict(triggers).items()))
            board = Board(self._card, self._oracle, use, 2, self._rng)
            _set_off(ability, self._card, board.state)
            self._play_on(board, turns=2)

    def _play_on(self, board: Board, turns: int) -> CheckedGame:
        bot = EagerBot(self._card, board, self.wanted, self._rng)
        game = CheckedGame(board.state, self._rng.randbytes(32), bot.choose, self.wanted)
        game.play(turns)
        return game


def _set_off(ability: Triggered, card: Card, state: GameState) -> None:
    own = [each for each in state.objects.values() if comes_from(each, card)]
    source = min(reversed(own), key=lambda each: (each.zone != ability.zone, each.zone in ("hand", "library")))
    ctx = Context(new_game(state, CATALOGUE, NoChance()), source, 0)
    apply(state, ev.AbilityTriggered(ctx.as_ongoing(ability)))
