from itertools import islice

import msgspec
from msgspec import Struct

from events import GameState
from server.bots import RandomBot
from server.cards import CATALOGUE
from server.cards.decklists import check_deck
from server.cards.starters import STARTERS
from server.simulation import Entrant, SimulatedGame


def changeable(value):
    """The ids of all that could be changed in place, without going through anything frozen."""
    if isinstance(value, Struct) and not value.__struct_config__.frozen:
        parts = msgspec.structs.astuple(value)
    elif isinstance(value, list | dict | set):
        parts = value.values() if isinstance(value, dict) else value
    else:
        return set()
    return {id(value)}.union(*map(changeable, parts))


def test_a_copy_of_a_state_is_equal_and_shares_nothing_that_can_change():
    entrants = [Entrant(check_deck(STARTERS[name], "freeform").main, RandomBot) for name in ("encore", "stampede")]
    game = SimulatedGame(CATALOGUE, entrants, seed=1)
    for _ in islice(game.batches(), 0, None, 20):
        twin = game.state.copy()
        assert twin == game.state == msgspec.msgpack.decode(msgspec.msgpack.encode(twin), type=GameState)
        assert changeable(twin).isdisjoint(changeable(game.state))
