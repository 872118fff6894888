"""Tokens, lasting effects and abilities that are made by hand, and so are printed on no card.

The log needs a key for each. So each is held by a card of its own, whose name spells out all that it is.
"""

from typing import Final, TypeVar

import msgspec

from events.changes import Change
from server.rules.by_hand.kinds import refuse
from server.rules.core.game import Game
from server.rules.core.model.node import Node

N = TypeVar("N", bound=Node)
_PREFIX: Final = "by hand "


def made(game: Game, kind: type[N], change: Change, text: str = "") -> N:
    """`change` has only the fields that say what it is. Raises `Refused` if they make no sense."""
    name = _PREFIX + msgspec.json.encode((change, text)).decode()
    held = (node for key, node in game.catalogue.nodes_of(name).items() if key != name and isinstance(node, kind))
    return next(held, None) or refuse("That cannot be made by hand in this game.")


def recipe_in(name: str) -> tuple[Change, str] | None:
    """What the card of that name is to hold, if it is such a one."""
    if not name.startswith(_PREFIX):
        return None
    return msgspec.json.decode(name.removeprefix(_PREFIX), type=tuple[Change, str])
