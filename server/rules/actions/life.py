"""119: gaining and losing life."""

from events import vocabulary as ev
from server.rules.core.game import Game
from server.rules.core.proposals import GainLife
from server.rules.core.questions import Play
from server.rules.effects.replacement import apply_replacements


def lose_life(game: Game, seat: int, amount: int, reason: str = "effect") -> None:
    if amount > 0:
        game.emit(ev.LifeChanged(seat, -amount, game.state.players[seat].life - amount, reason, game.cause))


def gain_life(game: Game, seat: int, amount: int, reason: str = "effect") -> Play[None]:
    player = game.state.players[seat]
    if amount <= 0 or player.left:
        return
    proposal = GainLife(seat, amount)
    yield from apply_replacements(game, proposal, seat, game.standing(GainLife))
    if not proposal.cancelled:
        game.emit(ev.LifeChanged(seat, proposal.amount, player.life + proposal.amount, reason, game.cause))
