"""A match's result, from the way that its games ended."""

from collections.abc import Sequence
from typing import Final, NamedTuple

from server.tournaments.results import MatchResult, Reason, leader

EXTRA_TURNS: Final = 5
# The ruling that marks the moment in a game's record.
TIME_IS_CALLED: Final = "Time is called: this turn is finished, and then five more."
_AWARDED: Final = "a judge decided it"


class GameEnd(NamedTuple):
    """`last_turn` is set once time is called. The `absent` seats did not come, or were dropped from the event."""

    winners: tuple[int, ...]
    reason: str
    started: bool
    turns: int
    last_turn: int | None = None
    absent: tuple[int, ...] = ()


def result_of(games: Sequence[GameEnd], seats: int, best_of: int, *, knockout: bool = False) -> MatchResult:
    last = games[-1]
    # With nothing to ask anyone, the rules can run on past the last turn, as into a draw from an empty library.
    overran = [not knockout and game.last_turn is not None and game.turns > game.last_turn for game in games]
    winners = [() if late else game.winners for game, late in zip(games, overran, strict=True) if game.started]
    wins, draws = [sum(seat in each for each in winners) for seat in range(seats)], winners.count(())
    if last.reason in ("withdrawn", "expired"):
        absent = last.absent or tuple(range(seats))
        present = [seat for seat in range(seats) if seat not in absent]
        winner = present[0] if len(present) == 1 else None
        if winner is not None:
            wins[winner] = best_of // 2 + 1
        return MatchResult("forfeit" if winners else "no-show", tuple(wins), draws, winner, absent)
    winner = leader(tuple(wins))
    reason: Reason = "drawn" if winner is None else "played"
    if last.reason == "time" or any(overran):
        reason = "time"
    elif last.reason == _AWARDED:
        reason = "time" if last.last_turn is not None and last.turns > last.last_turn else "awarded"
    elif last.absent and seats == 2:
        reason = "forfeit"
    return MatchResult(reason, tuple(wins), draws, winner, last.absent)
