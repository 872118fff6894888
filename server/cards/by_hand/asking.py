"""The decisions of play by hand: those answered with a change, and those put to the opponents."""

from collections.abc import Callable
from typing import Final

from events import vocabulary as ev
from events.changes import Change, change_of
from events.values import Decision, Option
from server.rules.core.asking import Ask
from server.rules.core.game import Game
from server.rules.core.questions import Outdated, Play, Question
from server.rules.core.refusal import Refused

_ACCEPT: Final = Option("accept", "accept")
_DECLINE: Final = Option("decline", "decline")


class AskChange(Ask[Change | None]):
    """Besides its options, it takes any change, written as a pick."""

    def change(self, check: Callable[[Change], object]) -> Play[Change | None]:
        """`check` raises `Refused`."""

        def fault(picked: list[Change | None]) -> str | None:
            try:
                if picked[0] is not None:
                    check(picked[0])
            except Refused as refusal:
                return str(refusal)
            return None

        (picked,) = yield from self.pick(1, 1, check=fault, always=True)
        return picked

    def _picked(self, ids: tuple[str, ...]) -> list[Change | None]:
        try:
            return [self._values[each] if each in self._values else change_of(each) for each in ids]
        except ValueError as error:
            raise Refused("illegal_choice", str(error)) from None


def consented(game: Game, actor: int, card: str, change: Change) -> Play[bool]:
    """What has been seen cannot be taken back, so the default is to refuse."""
    if people := _people_besides(game, actor):
        game.emit(ev.ActionProposed(actor, card, change))
    for seat in people:
        if not (yield from _accepts(game, seat, "consent", card, change.kind, (_DECLINE, _ACCEPT))):
            game.emit(ev.ActionRefused(seat))
            return False
    return True


def approved(game: Game, actor: int, card: str, *, ask: bool = True) -> Play[None]:
    """The game waits here, so that each opponent has time to object."""
    for seat in _people_besides(game, actor) if ask else ():
        yield from _accepts(game, seat, "approve", card, "", (_ACCEPT,))
    game.emit(ev.ActionsAccepted(actor))


def _people_besides(game: Game, actor: int) -> list[int]:
    return [seat for seat in game.apnap(actor) if seat != actor and game.state.players[seat].bot is None]


def _accepts(game: Game, seat: int, kind: str, card: str, text: str, options: tuple[Option, ...]) -> Play[bool]:
    """It is no choice within the game, so nobody who controls the player makes it for them (723.6)."""
    while game.state.players[seat].playing:
        number = game.state.memory.decisions + 1
        decision = Decision(number, seat, kind, options, default=(options[0].id,), card=card, text=text)
        game.emit(ev.DecisionOpened(decision))
        try:
            return (yield Question(decision, None)) == (_ACCEPT.id,)
        except Outdated:
            if game.restartable:
                raise
    return True
