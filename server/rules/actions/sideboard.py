"""100.4, 400.11: the cards that a player owns outside the game."""

from collections import Counter
from typing import Final

from events import vocabulary as ev
from events.state import GameObject
from server.rules.core.game import PROPOSED, Game
from server.rules.core.marks import MarkFamily
from server.rules.core.player_control import decider

# How many cards of a name the player has been seen to take from their sideboard.
_BROUGHT_IN: Final = MarkFamily("{} brought in", str, int)


def _shown(game: Game, seat: int, name: str) -> int:
    return _BROUGHT_IN[name].get(game.state.players[seat]) or 0


def outside_the_game(game: Game, seat: int) -> list[GameObject]:
    """Those that an effect can find (903.11)."""
    return set_aside(game, seat) if game.variant.sideboards else []


def set_aside(game: Game, seat: int) -> list[GameObject]:
    """One of each name that is left, to ask about. Whoever controls the player can see and choose none (723.4)."""
    sideboard = game.state.players[seat].sideboard if decider(game, seat) == seat else ()
    unseen = Counter(name for owner, name in game.state.memory.brought_in_unseen if owner == seat)
    left = sorted(each.name for each in sideboard if each.count > _shown(game, seat, each.name) + unseen[each.name])
    cards = ((name, game.catalogue.card(name)) for name in left)
    return [
        GameObject(PROPOSED, name, name, seat, seat, seat, "outside", card.faces[0].traits, 0)
        for name, card in cards
        if card is not None
    ]


def bring_in(game: Game, seat: int, name: str, reason: str, *, unseen: bool = False) -> GameObject:
    """Into the player's hand."""
    game.describe(name, seat if unseen else None)
    new = game.next_id
    game.emit(ev.ZoneChanged(seat, "outside", "hand", reason, name, None, new, cause=game.cause, unseen=unseen))
    if not unseen:
        _BROUGHT_IN[name].set(game, seat, _shown(game, seat, name) + 1)
    return game.state.objects[new]
