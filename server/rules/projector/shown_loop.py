"""732.2a: reading the round of a loop that a player has just shown off the turn's events."""

from collections.abc import Sequence
from typing import Final

from msgspec.structs import replace

from events import vocabulary as ev
from events.choices import amounts_of
from events.state import GameState
from events.values import HIDDEN_ZONES, Decision, LoopMove, LoopPick, is_player
from events.vocabulary import Event
from server.rules.core.refusal import Refused
from server.rules.turn.shortcuts import controllers_of

MOST_MOVES: Final = 500
MOST_TIMES: Final = 1_000_000
_MOST_CARDS_NAMED: Final = 8
# What an opponent answers to these shows in the game, and their options tell of no hidden card.
_PUBLIC_KINDS: Final = frozenset({"may", "targets", "modes", "order_triggers", "replacement", "blockers", "color"})


def shown_round(state: GameState, recent: Sequence[Event], seat: int, since: int) -> Sequence[Event]:
    """The events from the one that opened the seat's decision `since`, in which it had priority."""
    step = state.step
    for place, event in enumerate(recent):
        if isinstance(event, ev.StepBegan):
            step = event.step
        elif isinstance(event, ev.DecisionOpened) and event.decision.id == since:
            if (event.decision.seat, event.decision.kind) != (seat, "priority"):
                break
            if any(isinstance(each, ev.TurnBegan | ev.StateSet) for each in recent[place:]):
                break
            if step != state.step:
                raise Refused("not_now", "A round of a loop ends in the step in which it began.")
            return recent[place:]
    raise Refused("not_now", "A round of a loop begins at one of your recent grants of priority, in this turn.")


def proposal(state: GameState, shown: Sequence[Event], seat: int, times: int) -> ev.ShortcutProposed:
    moves = _moves(state, shown, seat)
    resolved = (event.card for event in shown if isinstance(event, ev.ResolutionBegan | ev.AbilityActivated))
    since = next(event.decision.id for event in shown if isinstance(event, ev.DecisionOpened))
    return ev.ShortcutProposed(seat, times, tuple(dict.fromkeys(resolved))[:_MOST_CARDS_NAMED], tuple(moves), since)


def check_proposal(state: GameState, proposed: ev.ShortcutProposed) -> None:
    moves = proposed.moves
    if state.decision is None or state.decision.kind != "priority" or state.memory.shortcut is not None:
        raise Refused("not_now", "Only a player with priority can propose a shortcut, and not within another.")
    if state.decision.for_seat is not None:
        raise Refused("not_now", "A shortcut cannot be proposed for a player whom you control.")
    if not moves:
        raise Refused("not_now", "Play the loop once, and then ask to repeat it.")
    if len(moves) > MOST_MOVES or not 1 <= proposed.times <= MOST_TIMES:
        raise Refused("not_now", f"A shortcut has up to {MOST_MOVES} moves, and 1 to {MOST_TIMES:,} rounds.")
    if any(move.kind == "priority" and move.seat != proposed.seat for move in moves):
        raise Refused("not_now", "An opponent made a play in that round. Show one in which they only pass.")


def _moves(state: GameState, shown: Sequence[Event], seat: int) -> list[LoopMove]:
    moves: list[LoopMove] = []
    asked: Decision | None = None
    step, begun_at = state.step, 0
    for event in shown:
        match event:
            case ev.DecisionOpened():
                asked = event.decision
            case ev.DecisionAnswered(cancelled=True):
                del moves[begun_at:]
            case ev.DecisionAnswered() if asked is not None and asked.kind != "shortcut":
                begun_at = begun_at if asked.cancellable else len(moves)
                if (asked.kind, event.choice) != ("priority", ("pass",)):
                    live = asked.seat != seat and _is_private(state, asked)
                    moves.append(_answer(state, asked, event.choice, live=live))
            case ev.PriorityPassed():
                moves.append(LoopMove(event.seat, step=step))
            case ev.ResolutionBegan() | ev.ResolutionFailed() | ev.StepBegan():
                if moves and moves[-1].kind == "pass" and moves[-1].resolved is None:
                    moves[-1] = replace(moves[-1], resolved="" if isinstance(event, ev.StepBegan) else event.card)
                step = event.step if isinstance(event, ev.StepBegan) else step
    return moves


def _answer(state: GameState, asked: Decision, choice: tuple[str, ...], *, live: bool) -> LoopMove:
    by_id = {option.id: option for option in asked.options}
    amounts = amounts_of(choice) if asked.repeat else dict.fromkeys(choice, 1)
    # A very large combat does not list its pairs as options.
    if live or not amounts.keys() <= by_id.keys():
        return LoopMove(asked.seat, asked.kind, live=True)
    picks = (LoopPick(by_id[each], controllers_of(state, by_id[each]), amount) for each, amount in amounts.items())
    return LoopMove(asked.seat, asked.kind, tuple(picks))


def _is_private(state: GameState, asked: Decision) -> bool:
    if asked.kind != "choose":
        return asked.kind not in _PUBLIC_KINDS
    objects = [state.find(each) for option in asked.options for each in option.objects if not is_player(each)]
    return not objects or any(each is None or each.zone in HIDDEN_ZONES for each in objects)
