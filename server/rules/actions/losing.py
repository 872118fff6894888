"""104, 800.4: losing, leaving and the end of the game."""

from collections.abc import Sequence
from typing import Final, NoReturn

from events import vocabulary as ev
from server.rules.actions.designations import Designation, confer
from server.rules.actions.prohibitions import may_do
from server.rules.actions.zone_changes import move, move_all
from server.rules.core.game import Game, GameOver
from server.rules.core.proposals import LoseGame
from server.rules.core.questions import Play
from server.rules.effects.face_seers import last_reveals
from server.rules.effects.lasting import control_effects, end_orphaned_effects
from server.rules.effects.replacement import apply_replacements
from server.rules.effects.triggers import LookingBack, settle

LOSE_FOR_NO_LIFE: Final = "lose for having no life"
CONCESSIONS: Final = {
    "conceded": "conceded",
    "time": "ran out of time",
    "idle": "was idle for too long",
    "stalling": "kept repeating the same play",
    "dropped": "was dropped from the event",
}


def end_game(game: Game, winners: Sequence[int], reason: str, rule: str) -> NoReturn:
    _reveal_last(game, range(game.state.seats))
    game.emit(ev.GameEnded(tuple(winners), reason, rule))
    raise GameOver


def _reveal_last(game: Game, seats: Sequence[int]) -> None:
    for event in last_reveals(game.state, seats):
        game.emit(event)


def unreplaced(game: Game, losses: Sequence[ev.PlayerLost]) -> Play[list[ev.PlayerLost]]:
    """The losses that still happen once replacement effects have had their turn."""
    standing, left = game.standing(LoseGame), []
    for loss in losses:
        proposal = LoseGame(loss.seat)
        yield from apply_replacements(game, proposal, loss.seat, standing)
        left += [] if proposal.cancelled else [loss]
    return [loss for loss in left if not game.has_left(loss.seat)]


def announce_losses(game: Game, losses: Sequence[ev.PlayerLost]) -> None:
    """Ends the game if at most one player is left. Anyone who has conceded is among the losers."""
    for loss in losses:
        game.emit(loss)
    _end_if_decided(game, [loss.seat for loss in losses])


def _end_if_decided(game: Game, losers: Sequence[int]) -> None:
    remaining = [seat for seat in game.apnap() if seat not in losers]
    if not remaining:
        end_game(game, (), "all players lost at once", "104.4a")
    if len(remaining) == 1:
        end_game(game, remaining, "every opponent has lost", "104.2a")


def concessions(game: Game) -> list[ev.PlayerLost]:
    players = game.state.players
    return [
        ev.PlayerLost(each.seat, CONCESSIONS[each.conceded], "104.3a")
        for each in players
        if each.conceded and not each.left
    ]


def leave_if_conceded(game: Game) -> Play[None]:
    if losses := concessions(game):
        announce_losses(game, losses)
        yield from leave(game, [loss.seat for loss in losses])


def leave(game: Game, seats: Sequence[int]) -> Play[None]:
    """800.4a."""
    state = game.state
    # Players may have conceded since these lost, while a choice of the state-based actions was open.
    seats = [seat for seat in seats if not game.has_left(seat)]
    _end_if_decided(game, seats)
    held = [(title, ctx.source.definition) for title, ctx in game.standing(Designation) if ctx.controller in seats]
    _reveal_last(game, seats)
    with LookingBack(game, ev.PlayerLeft):
        for seat in seats:
            game.emit(ev.PlayerLeft(seat))
        for effect in control_effects(game):
            if effect.controller in seats:
                game.emit(ev.EffectEnded(effect.id))
    # 725.4, 726.4
    for title, definition in held:
        confer(game, title, definition, game.apnap()[0])
    for delayed in [each for each in state.delayed.values() if each.controller in seats]:
        game.emit(ev.DelayedTriggerExpired(delayed.id, delayed.card, "its controller has left the game", "800.4d"))
    yield from exile_uncontrolled(game)
    yield from move(game, end_orphaned_effects(game))
    settle(game)


def exile_uncontrolled(game: Game) -> Play[bool]:
    """800.4a, 800.4c: exiles what is controlled by a player who has left, and tells whether there was any."""
    state = game.state
    if not any(player.left for player in state.players):
        return False
    stranded = [each for each in game.in_zone(state.battlefield + state.stack) if state.players[each.controller].left]
    yield from move_all(game, stranded, "exile", "exile", "800.4a")
    return bool(stranded)


def win_by_effect(game: Game, seat: int, card: str) -> None:
    if not game.has_left(seat) and may_do(game, seat, "win"):
        end_game(game, (seat,), f"the effect of {card}", "104.2b")


def lose_by_effect(game: Game, seats: Sequence[int], card: str) -> Play[None]:
    losses = [
        ev.PlayerLost(seat, f"is beaten by the effect of {card}", "104.3e") for seat in seats if not game.has_left(seat)
    ]
    if losses := (yield from unreplaced(game, losses)):
        announce_losses(game, losses)
        yield from leave(game, [loss.seat for loss in losses])
