"""119: gaining and losing life."""

from events import vocabulary as ev
from server.rules.core.ceilings import within
from server.rules.core.context import GREATEST_NUMBER
from server.rules.core.game import Game
from server.rules.core.proposals import GainLife
from server.rules.core.questions import Play
from server.rules.core.simultaneous import GiveWay
from server.rules.effects.replacement import apply_replacements


def lose_life(game: Game, seat: int, amount: int, reason: str = "effect") -> None:
    if amount > 0 and not game.has_left(seat):
        _change_life(game, seat, -amount, reason)


def gain_life(
    game: Game, seat: int, amount: int, reason: str = "effect", give_way: GiveWay | None = None
) -> Play[None]:
    player = game.state.players[seat]
    if amount <= 0 or player.left:
        return
    proposal = GainLife(seat, amount)
    yield from apply_replacements(game, proposal, seat, game.standing(GainLife), give_way)
    if not proposal.cancelled:
        _change_life(game, seat, proposal.amount, reason)


def _change_life(game: Game, seat: int, change: int, reason: str) -> None:
    had = game.state.players[seat].life
    # A game from before the limit may be past it, and then stays where it is.
    life = within(game, seat, "life", had + change, max(abs(had), GREATEST_NUMBER))
    if life != had:
        game.emit(ev.LifeChanged(seat, life - had, life, reason, game.cause))
