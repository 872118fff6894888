"""732.2: taking a shortcut. The rules play every round, and the moves that were shown stand in for the players."""

from collections.abc import Iterator
from typing import Final

from events import vocabulary as ev
from events.choices import amounts_of, with_amounts
from events.state import GameState, Shortcut
from events.values import Decision, LoopPick, Option, is_player
from server.rules.core.asking import Ask
from server.rules.core.game import Game
from server.rules.core.questions import Play, Question, misfit
from server.rules.turn.priority import take_priority

ACCEPT: Final = Option("accept", "accept")


def controllers_of(state: GameState, option: Option) -> tuple[int, ...]:
    """A player stands for themselves, and so does an object that nothing is known of any more."""
    found = ((each, None if is_player(each) else state.find(each)) for each in option.objects)
    return tuple(entity if each is None else each.controller for entity, each in found)


def priority_in_shortcut(game: Game, seat: int, shortcut: Shortcut) -> Play[bool]:
    """Uses a grant of priority, and tells whether that was to pass."""
    state = game.state
    if not (shortcut.agreed or game.has_left(shortcut.seat)):
        yield from _ask_opponents(game, shortcut)
    move = shortcut.next_move
    if shortcut.rounds >= shortcut.times:
        end_shortcut(game, "done")
    elif move.seat != seat or move.kind not in ("pass", "priority"):
        end_shortcut(game, "changed")
    elif move.kind == "pass":
        top = state.objects[state.stack[-1]].traits.name if state.stack else ""
        if move.step != state.step or move.resolved not in (None, top):
            end_shortcut(game, "changed")
        elif not _is_asked(shortcut, seat):
            return True
    first_new = game.next_id
    passed = yield from take_priority(game, seat, always=True)
    # 732.2c: whoever shortened it must do something else to end it. Every play makes a new object.
    if state.memory.shortcut is not None and move.kind == "pass" and game.next_id != first_new:
        end_shortcut(game, "interrupted")
    return passed


def _ask_opponents(game: Game, shortcut: Shortcut) -> Play[None]:
    for seat in game.apnap(shortcut.seat):
        if seat != shortcut.seat:
            ask: Ask[None] = Ask(game, seat, "shortcut", text=", ".join(shortcut.cards))
            ask.amount = shortcut.times
            ask.add(ACCEPT, None)
            yield from ask.one(always=True)
    game.emit(ev.ShortcutTaken(shortcut.seat))


def end_shortcut(game: Game, reason: str) -> None:
    shortcut = game.state.memory.shortcut
    assert shortcut is not None
    game.emit(ev.ShortcutEnded(shortcut.seat, shortcut.rounds, reason))


def is_left_to_the_player(shortcut: Shortcut, decision: Decision) -> bool:
    """Whether the shortcut waits for this decision, and does not answer it."""
    move = shortcut.next_move
    live = move.live and (move.seat, move.kind) == (decision.seat, decision.kind)
    return live or not shortcut.agreed or _is_asked(shortcut, decision.seat)


def departs(state: GameState, shortcut: Shortcut, question: Question, choice: tuple[str, ...]) -> bool:
    """Whether this is another answer than the one that the shortcut has for the question."""
    move, decision = shortcut.next_move, question.decision
    its_turn = shortcut.agreed and not move.live and (move.seat, move.kind) == (decision.seat, decision.kind)
    given = tuple(with_amounts(amounts_of(choice))) if decision.repeat else choice
    return its_turn and given != shown_answer(state, shortcut, question)


def shown_answer(state: GameState, shortcut: Shortcut, question: Question) -> tuple[str, ...] | None:
    """The answer that was shown, with objects like its own where those are not on offer, if that is legal now."""
    move, decision = shortcut.next_move, question.decision
    if (move.seat, move.kind) != (decision.seat, decision.kind):
        return None
    choice: dict[str, int] = {}
    for pick in move.picks:
        free = (each.id for each in _like(state, decision, pick) if each.id not in choice)
        if (found := next(free, None)) is None:
            return None
        choice[found] = pick.amount
    answer = tuple(with_amounts(choice))
    return None if misfit(decision, answer) or (question.check and question.check(answer)) else answer


def _like(state: GameState, decision: Decision, pick: LoopPick) -> Iterator[Option]:
    """The very same option comes first."""
    shown = pick.option
    yield from (each for each in decision.options if each == shown)
    for each in decision.options:
        alike = (each.action, each.card, each.value, each.text) == (shown.action, shown.card, shown.value, shown.text)
        if alike and controllers_of(state, each) == pick.controllers:
            yield each


def _is_asked(shortcut: Shortcut, seat: int) -> bool:
    return shortcut.cuts.get(seat) == shortcut.rounds
