"""117.3d: when the server passes priority for a player. When unsure, it stops."""

from enum import Enum, auto

from events.state import GameObject
from events.values import Passing
from server.rules.core.game import Game
from server.rules.core.model.abilities import Triggered


class Stop(Enum):
    NEVER = auto()
    IF_ABLE_TO_PLAY = auto()
    ALWAYS = auto()


def stops_blindly(game: Game, seat: int) -> bool:
    """Whether this player is asked even with nothing to do, so that not being asked gives nothing away."""
    passing = game.state.players[seat].passing
    if passing is not None and (passing.full_control or (passing.stops is not None and passing.stops.blind)):
        return True
    return not game.state.auto_pass


def stop_for(game: Game, seat: int) -> Stop:
    passing = game.state.players[seat].passing
    if passing is not None and not passing.full_control and _would_rather_pass(game, seat, passing):
        return Stop.NEVER
    return Stop.ALWAYS if stops_blindly(game, seat) else Stop.IF_ABLE_TO_PLAY


def _would_rather_pass(game: Game, seat: int, passing: Passing) -> bool:
    """This looks at public facts alone."""
    state, stops = game.state, passing.stops
    top = state.objects[state.stack[-1]] if state.stack else None
    if passing.holding:
        return False
    if passing.skipping or (top is not None and top.kind == "ability" and passing.yields_to(top.card, top.text)):
        return True
    if stops is None or passing.alerted_in == (state.turn, state.step) or state.step == "cleanup":
        return False
    stops_here = state.step in (stops.own if state.active == seat else stops.others)
    if top is None:
        return not stops_here
    return top.controller == seat and not (stops_here and _is_trigger(game, top))


def _is_trigger(game: Game, each: GameObject) -> bool:
    return each.link is not None and isinstance(game.catalogue.ability(each.link.ability), Triggered)
