"""117.3d: when the server passes priority for a player. When unsure, it stops.

All that is here looks at public facts alone. Only `Stop.IF_ABLE_TO_PLAY` leads to a look at a hand.
"""

from enum import Enum, auto
from typing import Final

from events.state import GameObject, GameState
from events.values import Passing, Stops
from server.rules.combat.attacking import able_to_attack
from server.rules.core.game import Game
from server.rules.core.model.abilities import Triggered
from server.rules.core.player_control import decider
from server.rules.effects.face_seers import sees_a_hidden_face
from server.rules.turn.bystanders import is_bystander, stops_on_empty_stack

DEFAULT_STOPS: Final = Stops(own=("main1", "main2"), others=("end",))
_NO_SETTINGS: Final = Passing()


class Stop(Enum):
    NEVER = auto()
    IF_ABLE_TO_PLAY = auto()
    ALWAYS = auto()


def is_blind_table(state: GameState) -> bool:
    """Whether there are people to keep hands from, and whoever made the table left it to the server."""
    return bool(state.blind) and state.auto_pass and sum(player.bot is None for player in state.players) > 1


def _settings(game: Game, seat: int) -> Passing:
    """723.5: a player's own settings would pass for whoever controls them."""
    passing = game.state.players[seat].passing
    return passing if passing is not None and decider(game, seat) == seat else _NO_SETTINGS


def stops_blindly(game: Game, seat: int, *, holds_secrets: bool = False) -> bool:
    """Whether this player is asked even with nothing to do, so that not being asked gives nothing away."""
    state, player = game.state, game.state.players[seat]
    passing = _settings(game, seat)
    if passing.full_control or (passing.stops is not None and passing.stops.blind) or not state.auto_pass:
        return True
    # Any hidden card could be a free spell. With none, everyone can tell whether there is a play.
    hides_cards = (player.hand_size > 0 and player.revealed_hand is None) or player.seen_top is not None
    return (
        is_blind_table(state)
        and not passing.auto_pass
        and (holds_secrets or hides_cards or sees_a_hidden_face(state, seat))
    )


def stop_for(game: Game, seat: int) -> Stop:
    passing = _settings(game, seat)
    # Nobody is passed into a draw that they might have prevented.
    if not (passing.full_control or game.state.memory.loop_ends) and _would_rather_pass(game, seat, passing):
        return Stop.NEVER
    return Stop.ALWAYS if stops_blindly(game, seat) else Stop.IF_ABLE_TO_PLAY


def _would_rather_pass(game: Game, seat: int, passing: Passing) -> bool:
    state = game.state
    top = state.objects[state.stack[-1]] if state.stack else None
    if passing.holding:
        return False
    if passing.skipping or (top is not None and top.kind == "ability" and passing.yields_to(top.card, top.text)):
        return True
    stops = passing.stops or (DEFAULT_STOPS if is_blind_table(state) else None)
    if stops is not None and is_bystander(game, seat, stops):
        if top is None:
            return not stops_on_empty_stack(game, seat, stops)
        return top.controller == seat or stops.in_pods == "mine" or _is_trigger(game, top)
    alerted = (state.turn, state.step) in (passing.alerted_in, state.memory.alerted_in.get(seat))
    if stops is None or alerted or state.step == "cleanup":
        return False
    stops_here = state.step in (stops.own if state.active == seat else stops.others) or _is_combat_window(game)
    if top is None:
        return not stops_here
    return top.controller == seat and not (stops_here and _is_trigger(game, top))


def _is_combat_window(game: Game) -> bool:
    """Before attackers, before blockers, before each damage step, and after damage while creatures still attack."""
    state = game.state
    if state.step == "begin_combat":
        return bool(able_to_attack(game))
    if state.step == "combat_damage":
        return bool(state.combat.attacks) and state.agenda[0][0] == "combat_damage"
    return bool(state.combat.attacks)


def _is_trigger(game: Game, each: GameObject) -> bool:
    return each.link is not None and isinstance(game.catalogue.ability(each.link.ability), Triggered)
