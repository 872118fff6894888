"""Which old games may leave the log, and which must go together or not at all."""

from collections.abc import Iterator
from typing import NamedTuple

from events.log import Damaged, GameFilter, GameSummary, Store
from events.log.matches import match_is_going
from server.tables.storage.notes import Notes


class Group(NamedTuple):
    """Games that need each other: a match with its rematches, or an organiser's round.

    `old` are those that may be archived. `held` says why none may be removed, and `notes` is how many they all have.
    """

    old: list[GameSummary]
    held: str | None
    notes: int


def old_groups(store: Store, ended_by: int, unreadable: list[Damaged]) -> Iterator[Group]:
    seen: set[str] = set()
    for summary in reversed(store.games(GameFilter("finished", until=ended_by + 1), unreadable)):
        if summary.game not in seen:
            try:
                games = _related(store, summary)
                seen.update(each.game for each in games)
                yield _group(store, games, ended_by)
            except Damaged as damage:
                unreadable.append(damage)


def _related(store: Store, summary: GameSummary) -> list[GameSummary]:
    if summary.pairing is not None:
        return store.games(GameFilter(round=summary.pairing.round))[::-1]
    games = [summary]
    while (before := games[0].previous) is not None and (earlier := store.summary(before)) is not None:
        games.insert(0, earlier)
    while (after := games[-1].next) is not None and (later := store.summary(after)) is not None:
        games.append(later)
    return games


def _group(store: Store, games: list[GameSummary], ended_by: int) -> Group:
    old = [
        each for each in games if each.ending and each.ending.time <= ended_by and not match_is_going(store, each.game)
    ]
    notes = [Notes(store.notes(each.game)) for each in games]
    reports = [report for each in games for report in store.moderation.reports(each.game) if report.closed is None]
    causes = {
        "a report is open": reports,
        "a call for a judge is open": any(each.calls for each in notes),
        "its event's archive is made from it": any(each.event for each in notes),
        "its match, rematch or round has a newer game": len(old) < len(games),
    }
    return Group(
        old, next((cause for cause, holds in causes.items() if holds), None), sum(each.count for each in notes)
    )
