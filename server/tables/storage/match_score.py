"""The score of a game's match, and the game that follows it."""

from typing import NamedTuple

from msgspec.structs import replace

from events.log import GameSummary, Store
from events.log.matches import Score, games_of_match, score_of
from server.protocol.replies import JudgeCall, NextGame
from server.tables.storage.notes import Notes


class MatchScore(NamedTuple):
    """The match's score `before` this game, and `after` it if it is over. Later games do not count.

    `calls` are those for a judge that are still open at the game before, while this one has not begun.
    """

    summary: GameSummary
    before: Score
    after: Score
    next: NextGame | None
    calls: tuple[JudgeCall, ...]


def read_match_score(store: Store, game: str) -> MatchScore:
    summary = store.summary(game)
    assert summary is not None
    earlier = games_of_match(store, summary)[: summary.terms.number - 1]
    following = None if summary.next is None else store.summary(summary.next)
    disputable = [each.game for each in earlier[-1:] if summary.terms.judged and summary.status == "waiting"]
    return MatchScore(
        summary,
        score_of([*earlier, replace(summary, ending=None)]),
        score_of([*earlier, summary]),
        None if following is None else NextGame(following.game, following.commitment),
        tuple(call for each in disputable for call in Notes(store.notes(each)).open_calls(each)),
    )
