"""Copying one log into another. Batches are copied as bytes, so every hash and signature still holds."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from events.log.records import Append, GameFilter, GameSummary, Opening
from events.log.store import Damaged, Store, all_batches


class Copied(NamedTuple):
    """Games that were `copied`, and those left alone since the destination has them the `same` or `different`."""

    copied: int
    same: int
    different: list[str]


def copy_log(
    source: Store, destination: Store, progress: Callable[[Sequence[GameSummary]], Iterable[GameSummary]] = iter
) -> Copied:
    """The source is read as of one commit. Each game arrives whole, so a copy that was cut short can be run again.

    A game that cannot be read is left out, for `damaged_games` to name.
    """
    copied, same, different = 0, 0, []
    with source.snapshot():
        _copy_judges(source, destination)
        if (public := source.public_key()) is not None:
            destination.adopt_key(public)
        for summary in progress(source.games(GameFilter(), unreadable=[])[::-1]):
            try:
                whole = _whole_game(source, summary)
            except Damaged:
                continue
            if (there := destination.summary(summary.game)) is None:
                if rejected := destination.append([whole])[0]:
                    raise rejected
                copied += 1
            elif _whole_game(destination, there) == whole:
                same += 1
            else:
                different.append(summary.game)
        _copy_moderation(source, destination)
        # Last, since a server would make the tables of an event that lacks them.
        different += [each for each in source.tournaments.ids() if not _copy_tournament(each, source, destination)]
    return Copied(copied, same, different)


def _whole_game(store: Store, summary: GameSummary) -> Append:
    game, keys = summary.game, store.keys(summary.game)
    assert keys is not None
    opening = Opening(
        summary.created,
        summary.seats,
        summary.format,
        keys.secret,
        keys.invite_hash,
        summary.parent,
        summary.terms,
        summary.previous,
        summary.pairing,
    )
    batches, seats, notes = tuple(all_batches(store, game)), tuple(store.seats(game)), tuple(store.notes(game))
    return Append(game, batches, opening, seats, summary.ending, notes, summary.active)


def _copy_judges(source: Store, destination: Store) -> None:
    revoked_there = {judge.token_hash: judge.revoked for judge in destination.judges()}
    for judge in source.judges():
        if judge.token_hash not in revoked_there:
            destination.add_judge(judge)
        if judge.revoked is not None and revoked_there.get(judge.token_hash) is None:
            destination.revoke_judge(judge.token_hash, judge.revoked)
    for token_hash, games in source.assignments().items():
        destination.assign_judge(token_hash, games)


def _copy_moderation(source: Store, destination: Store) -> None:
    here, there = source.moderation, destination.moderation
    known = set(there.acts().values())
    for act in here.acts().values():
        if act not in known:
            there.record(act)
    for report in here.reports():
        there.add_report(report)
        if report.closed is not None:
            there.close_report(report.id, report.closed)
    for player, block in here.every_block():
        there.block(player, block)


def _copy_tournament(tournament: str, source: Store, destination: Store) -> bool:
    """False if it has gone another way at the destination."""
    here, there = source.tournaments.entries(tournament), destination.tournaments.entries(tournament)
    return here[: len(there)] == there and all(
        destination.tournaments.append(tournament, entry) for entry in here[len(there) :]
    )
