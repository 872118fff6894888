"""A rule is a generator, which yields a question and is sent the answer, or is interrupted."""

from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from typing import TypeVar

from msgspec import Struct

from events.choices import all_offered, amounts_of
from events.values import Decision
from server.rules.core.game import Game

T = TypeVar("T")

# Gives the reason why a combination of valid option ids is illegal, or None.
Check = Callable[[tuple[str, ...]], str | None]


class Question(Struct, frozen=True):
    decision: Decision
    check: Check | None


# Yielding None ends a batch that has grown long, at an anchor.
Play = Generator[Question | None, tuple[str, ...], T]


class Cancelled(Exception):
    """Thrown into the rules when a player takes back a cast or activation that is not complete."""


class Outdated(Exception):
    """Thrown into the rules when a player has left the game while a decision was open."""


def unless_outdated(game: Game, asking: Play[T]) -> Play[T | None]:
    """Gives up, with None, if a player leaves meanwhile. What is inside must be safe to abandon."""
    outer, game.restartable = game.restartable, True
    try:
        return (yield from asking)
    except Outdated:
        if outer:
            raise
        return None
    finally:
        game.restartable = outer


def afresh(game: Game, ask: Callable[[], Play[T]]) -> Play[T]:
    """For choices that are worked out from the board: they begin again if a player leaves meanwhile."""
    while (answer := (yield from unless_outdated(game, ask()))) is None:
        pass
    return answer


@contextmanager
def cancellable(game: Game) -> Iterator[None]:
    """Lets the player cancel each decision inside. Nothing inside may emit an event of its own."""
    game.cancellable = True
    try:
        yield
    finally:
        game.cancellable = False


def misfit(decision: Decision, choice: tuple[str, ...]) -> str | None:
    """Why the choice does not fit the decision's options and bounds."""
    amounts = amounts_of(choice) if decision.repeat else None
    count = len(choice) if amounts is None else sum(amounts.values())
    if not decision.min <= count <= decision.max:
        wanted = decision.min if decision.min == decision.max else f"{decision.min} to {decision.max}"
        return f"Pick {wanted} of the options, not {count}."
    if not all_offered(decision, amounts or choice):
        return "That is not one of the options."
    if not decision.repeat and len(set(choice)) < len(choice):
        return "An option can be picked only once."
    return None
