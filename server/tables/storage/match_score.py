"""The score of a game's match, and the game that follows it."""

from typing import NamedTuple

from msgspec.structs import replace

from events.log import GameSummary, Store
from events.log.matches import Score, games_of_match, score_of
from server.protocol.replies import NextGame


class MatchScore(NamedTuple):
    """The match's score `before` this game, and `after` it if it is over. Later games do not count."""

    summary: GameSummary
    before: Score
    after: Score
    next: NextGame | None


def read_match_score(store: Store, game: str) -> MatchScore:
    summary = store.summary(game)
    assert summary is not None
    earlier = games_of_match(store, summary)[: summary.terms.number - 1]
    following = None if summary.next is None else store.summary(summary.next)
    return MatchScore(
        summary,
        score_of([*earlier, replace(summary, ending=None)]),
        score_of([*earlier, summary]),
        None if following is None else NextGame(following.game, following.commitment),
    )
