"""Bots. The names here are public."""

from collections.abc import Mapping
from typing import Final

from server.bots.base import Bot
from server.bots.greedy import GreedyBot
from server.bots.random_bot import RandomBot
from server.bots.search import SearchBot

BOTS: Final[Mapping[str, type[Bot]]] = {"random": RandomBot, "greedy": GreedyBot, "search": SearchBot}

__all__ = ["BOTS", "Bot", "GreedyBot", "RandomBot", "SearchBot"]
