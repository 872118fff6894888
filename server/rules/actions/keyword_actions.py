"""701: telling the log, and the abilities that watch for it, that a player has taken a keyword action."""

from events import vocabulary as ev
from events.state import GameObject
from server.rules.core.game import Game
from server.rules.core.proposals import Acting
from server.rules.core.questions import Play
from server.rules.effects.replacement import apply_replacements


def note_action(game: Game, seat: int, action: str, subject: int | None = None) -> None:
    # The player may have conceded while they were asked about it.
    if not game.has_left(seat):
        game.emit(ev.KeywordActionTaken(seat, action, subject, game.cause))


def propose_action(
    game: Game, seat: int, action: str, amount: int = 1, permanent: GameObject | None = None
) -> Play[int]:
    """Tells its number once replacement effects have had their turn, or 0 if it is not to be taken."""
    proposal = Acting(seat, action, amount, permanent)
    yield from apply_replacements(game, proposal, seat, game.standing(Acting))
    return 0 if proposal.cancelled else proposal.amount


def note_if_watched(game: Game, seat: int, action: str, subject: int) -> None:
    """For an action that other events already tell, which is logged only for an ability that waits for it."""
    triggers = (node for ability, _ in game.standing(ev.KeywordActionTaken) for node in ability.trigger.walk())
    if any(getattr(each, "action", None) == action for each in triggers):
        note_action(game, seat, action, subject)
