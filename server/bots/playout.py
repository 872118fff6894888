"""Playing a guessed game on for a short while, with every seat greedy."""

from collections.abc import Sequence
from typing import Final

from events import Decision, GameState
from events.values import Passing, Stops
from server.bots.candidates import Candidate
from server.bots.evaluation import evaluate
from server.bots.greedy import GreedyBot
from server.bots.picking import target_scores
from server.rules.projector.projector import Projector, Refused

# To the end of the next turn, so that an attack is weighed with the attack back.
_TURNS: Final = 2
_MOST_STEPS: Final = 80
_FEW_STOPS: Final = Passing(Stops(own=("main1", "main2")))


def insisting(bot: GreedyBot, view: GameState, decision: Decision) -> Sequence[str]:
    """The greedy answer, or the least bad one where that bot would take its cast back."""
    choice = GreedyBot.choose(bot, view, decision)
    if choice is None and decision.kind == "targets":
        scores = target_scores(view, decision)
        return sorted(scores, key=lambda key: -scores[key])[: decision.min]
    return decision.default if choice is None else choice


def play_out(game: Projector, candidate: Candidate) -> tuple[float | None, int]:
    """The worth of answering so, or None if that is illegal, and the steps that it took to find out."""
    state, asked = game.state, game.state.decision
    assert asked is not None
    seat, turn = asked.seat, state.turn
    state.auto_pass, state.blind = True, False
    for player in state.players:
        player.passing = _FEW_STOPS
    try:
        game.answer(seat, asked.id, candidate.choice)
    except Refused:
        return None, 1
    bots, steps, announcing = [GreedyBot() for _ in state.players], 1, True
    while not state.over and state.turn < turn + _TURNS and steps < _MOST_STEPS:
        steps += 1
        if (decision := state.decision) is None:
            game.proceed()
            continue
        announcing &= decision.cancellable
        choice: Sequence[str] | None
        if announcing:
            choice = insisting(bots[seat], state, decision)
        elif candidate.rests and (decision.seat, decision.kind, state.turn) == (seat, "priority", turn):
            choice = decision.default
        else:
            choice = bots[decision.seat].choose(state, decision)
        try:
            if choice is None:
                game.cancel(decision.seat, decision.id)
            else:
                game.answer(decision.seat, decision.id, choice)
        except Refused:
            game.answer(decision.seat, decision.id, decision.default)
    return evaluate(state, seat), steps
