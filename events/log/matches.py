"""How a match stands, which follows from how its games ended. A single game is a match of one."""

from collections.abc import Sequence
from typing import Final, Literal, get_args

from msgspec import Struct

from events.log.records import GameFilter, GameSummary
from events.log.store import Store

# The reasons for which a game is given up, and its match with it.
Abandonment = Literal["expired", "withdrawn", "time"]
# Drawn games count for nobody, so without a bound a match might never end.
EXTRA_GAMES: Final = 2


class Score(Struct, frozen=True):
    """`wins` are by seat. A match that is over with no `winners` was drawn or abandoned."""

    wins: tuple[int, ...]
    over: bool = False
    winners: tuple[int, ...] = ()


def games_of_match(store: Store, summary: GameSummary) -> list[GameSummary]:
    """In the order of play."""
    if summary.terms.match is None:
        return [summary]
    return sorted(store.games(GameFilter(match=summary.terms.match)), key=lambda each: each.terms.number)


def score_of(games: Sequence[GameSummary]) -> Score:
    last = games[-1]
    seats, best_of, ending = range(last.seats), last.terms.best_of, last.ending
    wins = tuple(sum(seat in game.ending.winners for game in games if game.ending) for seat in seats)
    if ending is None:
        return Score(wins)
    if ending.reason == "time":
        return Score(wins, True, _ahead(wins))
    if ending.reason in get_args(Abandonment):
        stayed = tuple(seat.number for seat in last.seating if seat.status != "withdrawn")
        # To turn down a rematch is not to lose it.
        forfeited = ending.reason == "withdrawn" and len(stayed) == 1 and (len(games) > 1 or last.pairing is not None)
        return Score(wins, True, stayed if forfeited else ())
    if best_of == 1:
        return Score(wins, True, ending.winners)
    if max(wins) <= best_of // 2 and len(games) < best_of + EXTRA_GAMES:
        return Score(wins)
    return Score(wins, True, _ahead(wins))


def _ahead(wins: tuple[int, ...]) -> tuple[int, ...]:
    return () if min(wins) == max(wins) else (wins.index(max(wins)),)


def match_is_going(store: Store, game: str) -> bool:
    """While it is, the game's record would show decks that are still in play. False for a game that the log lacks."""
    summary = store.summary(game)
    return summary is not None and not score_of(games_of_match(store, summary)).over
