"""119: gaining and losing life."""

from events import vocabulary as ev
from server.rules.core.ceilings import within
from server.rules.core.context import GREATEST_NUMBER
from server.rules.core.game import Game
from server.rules.core.proposals import GainLife, LoseLife
from server.rules.core.questions import Play
from server.rules.core.simultaneous import GiveWay
from server.rules.effects.replacement import apply_replacements, is_prohibited


def payable_life(game: Game, seat: int) -> int:
    """119.4, 119.8."""
    if game.standing(LoseLife) and is_prohibited(game, LoseLife(seat, 1, "payment")):
        return 0
    return max(0, game.state.players[seat].life)


def lose_life(game: Game, seat: int, amount: int, reason: str = "effect") -> Play[int]:
    """Tells how much was lost."""
    if amount <= 0 or game.has_left(seat):
        return 0
    proposal = LoseLife(seat, amount, reason)
    if standing := game.standing(LoseLife):
        yield from apply_replacements(game, proposal, seat, standing)
    if proposal.cancelled:
        return 0
    _change_life(game, seat, -proposal.amount, reason)
    return proposal.amount


def gain_life(
    game: Game, seat: int, amount: int, reason: str = "effect", give_way: GiveWay | None = None, by: int | None = None
) -> Play[None]:
    """`by` controls the ability that causes it, where that may not be the one that is resolving."""
    player = game.state.players[seat]
    if amount <= 0 or player.left:
        return
    if by is None and game.cause is not None and (resolving := game.state.find(game.cause)):
        by = resolving.controller
    proposal = GainLife(seat, amount, by)
    yield from apply_replacements(game, proposal, seat, game.standing(GainLife), give_way)
    if not proposal.cancelled:
        _change_life(game, seat, proposal.amount, reason)


def _change_life(game: Game, seat: int, change: int, reason: str) -> None:
    had = game.state.players[seat].life
    # A game from before the limit may be past it, and then stays where it is.
    life = within(game, seat, "life", had + change, max(abs(had), GREATEST_NUMBER))
    if life != had:
        game.emit(ev.LifeChanged(seat, life - had, life, reason, game.cause))
