"""Standings, by the points and tiebreakers of the Magic Tournament Rules."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Final

from msgspec import Struct

from server.tournaments.results import DRAW_POINTS, WIN_POINTS, Match

_LEAST_SHARE: Final = Fraction(1, 3)


class Standing(Struct, frozen=True):
    """`omw` is the opponents' share of match points, `gw` the player's of game points, and `ogw` the opponents'."""

    rank: int
    player: str
    points: int
    wins: int
    losses: int
    draws: int
    omw: float
    gw: float
    ogw: float


@dataclass
class Record:
    """`matches` holds the points from each."""

    matches: list[int] = field(default_factory=list)
    opponents: list[str] = field(default_factory=list)
    games: int = 0
    game_points: int = 0
    byes: int = 0

    @property
    def points(self) -> int:
        return sum(self.matches)


def records_of(players: Iterable[str], matches: Iterable[Match]) -> dict[str, Record]:
    records = {player: Record() for player in players}
    for match in matches:
        if (result := match.result) is None:
            continue
        for seat, player in enumerate(match.players):
            record = records[player]
            record.matches.append(result.points(seat))
            record.opponents += [other for other in match.players if other != player]
            record.games += sum(result.wins) + result.draws
            record.game_points += WIN_POINTS * result.wins[seat] + DRAW_POINTS * result.draws
            record.byes += result.reason == "bye"
    return records


def standings(records: Mapping[str, Record]) -> list[Standing]:
    """Best first. Players who are level on everything stay in the order given."""
    # Exact fractions, so that rounding never breaks a tie that the next tiebreaker should.
    match_share = {player: _share(each.points, len(each.matches)) for player, each in records.items()}
    game_share = {player: _share(each.game_points, each.games) for player, each in records.items()}
    merits = {
        player: (each.points, _mean(match_share, each.opponents), game_share[player], _mean(game_share, each.opponents))
        for player, each in records.items()
    }
    rows = []
    for rank, player in enumerate(sorted(merits, key=merits.__getitem__, reverse=True), 1):
        points, omw, gw, ogw = merits[player]
        wins, losses, draws = map(records[player].matches.count, (WIN_POINTS, 0, DRAW_POINTS))
        rows.append(Standing(rank, player, points, wins, losses, draws, float(omw), float(gw), float(ogw)))
    return rows


def _share(points: int, played: int) -> Fraction:
    return max(_LEAST_SHARE, Fraction(points, WIN_POINTS * played or 1))


def _mean(shares: Mapping[str, Fraction], opponents: Sequence[str]) -> Fraction:
    return sum((shares[each] for each in opponents), Fraction()) / len(opponents) if opponents else _LEAST_SHARE
