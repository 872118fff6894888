"""Doing something while the rules wait in the middle of an action, such as leaving the game (104.3a)."""

from server.rules.core.game import Game
from server.rules.core.questions import Cancelled, Outdated, Play


def interrupted(game: Game, play: Play[None], meanwhile: Play[None], *, cancel: bool) -> Play[None]:
    """Goes on with `play`, whose decision has been withdrawn. With `cancel`, that was part of an announcement."""
    waiting = game.cause, game.cancellable, game.restartable
    game.cause, game.cancellable, game.restartable = None, False, False
    yield from meanwhile
    game.cause, game.cancellable, game.restartable = waiting
    question = play.throw(Cancelled() if cancel else Outdated())
    while True:
        try:
            answer = yield question
        except (Cancelled, Outdated) as interruption:
            question = play.throw(interruption)
        else:
            question = play.send(answer)
