"""The trial of one card: free games, and planned ones for whatever those leave unused."""

import traceback
from random import Random
from typing import Final, NamedTuple

from events import vocabulary as ev
from events.projections import apply
from events.state import GameState
from events.values import OracleCard
from server.cards import CATALOGUE
from server.rules.core.catalogue import Catalogue
from server.rules.core.chance import NoChance
from server.rules.core.context import Context
from server.rules.core.model.abilities import Triggered
from server.rules.core.model.card import Card
from server.rules.projector.game_factory import new_game
from server.trials.free_play import FreeBot
from server.trials.plans.board import lay_out
from server.trials.plans.bot import PlanBot
from server.trials.plans.goals import plan_for
from server.trials.playing import TrialGame
from server.trials.staging import stage
from server.trials.uses import uses_of

# After each free game, how many plans are tried for each use that is left.
_PLANS: Final = (2, 6, 12, 200)
_FREE_TURNS: Final = 3


class Trial(NamedTuple):
    """`staged` are triggers that no game set off, and were put on the stack by hand. `unused` never happened."""

    card: str
    error: str = ""
    staged: tuple[str, ...] = ()
    unused: tuple[str, ...] = ()


def try_card(card: Card, oracle: OracleCard | None, seed: int = 0) -> Trial:
    """`oracle` is the text of a card that is not built in."""
    try:
        games = Games(card, oracle, seed)
        for number, plans in enumerate(_PLANS):
            if games.wanted:
                games.play_freely(number)
            for key in list(games.wanted):
                games.pursue(key, plans)
        left = dict(games.wanted)
        for key in left:
            games.stage_trigger(key)
    except Exception:
        return Trial(card.name, traceback.format_exc(limit=-4))
    staged = tuple(use.text for key, use in left.items() if key not in games.wanted)
    return Trial(card.name, "", staged, tuple(use.text for use in games.wanted.values()))


class Games:
    """`wanted` is what the games so far have left unused."""

    def __init__(self, card: Card, oracle: OracleCard | None, seed: int) -> None:
        self._catalogue = Catalogue({card.name: card}.get)
        self._card = self._catalogue.card(card.name) or card
        self._oracle, self._rng = oracle, Random(f"{seed} {card.name}")
        self.wanted = uses_of(self._card, self._catalogue)

    def play_freely(self, number: int) -> TrialGame:
        """The third such game has three players, and the fourth a richer board."""
        state = stage(self._card, self._oracle, self._rng, 3 if number == 2 else 2, rich=number == 3)
        return self._play_out(state, _FREE_TURNS)

    def _play_out(self, state: GameState, turns: int) -> TrialGame:
        game = TrialGame(
            state, self._rng.randbytes(32), FreeBot(self._card, self.wanted, self._rng).choose, self.wanted
        )
        # Plans get to the rest sooner than a long free game would.
        game.play([key for key, use in self.wanted.items() if use.sign is None], turns)
        return game

    def pursue(self, key: str, plans: int) -> TrialGame | None:
        """Gives the last game."""
        game = None
        for _ in range(plans):
            if key in self.wanted:
                plan = plan_for(self._card, self.wanted[key], self._catalogue, self._rng)
                state = lay_out(plan, self._card, self._oracle)
                game = TrialGame(state, self._rng.randbytes(32), PlanBot(plan).choose, self.wanted)
                game.play([key], plan.turns)
        return game

    def stage_trigger(self, key: str) -> None:
        if key not in self.wanted or not isinstance(ability := self.wanted[key].path[-1], Triggered):
            return
        state = stage(self._card, self._oracle, self._rng, 2, rich=False)
        own = [each for each in state.objects.values() if each.card == self._card.name and each.zone != "library"]
        source = min(own, key=lambda each: (each.zone != ability.zone, each.zone == "hand"))
        apply(
            state, ev.AbilityTriggered(Context(new_game(state, CATALOGUE, NoChance()), source, 0).as_ongoing(ability))
        )
        self._play_out(state, 1)
