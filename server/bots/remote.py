"""A search, packed up to be made in another process of the same server."""

import pickle
from collections.abc import Sequence
from functools import partial

from server.bots.base import Bot
from server.lookahead.simulation import Simulation


def question(bot: Bot, game: Simulation) -> bytes:
    return pickle.dumps((bot, game))


def think(packed: bytes) -> bytes:
    bot, game = pickle.loads(packed)
    seat = game.decision.seat
    bot.redeal = partial(game.redeal, seat)
    choice = bot.choose(game.view(seat), game.decision)
    bot.redeal = None
    return pickle.dumps((bot, choice))


def conclusion(packed: bytes) -> tuple[Bot, Sequence[str] | None]:
    """The bot as it now is, and its answer."""
    bot, choice = pickle.loads(packed)
    return bot, choice
