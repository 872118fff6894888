"""Swiss pairings, as a matching of the greatest weight."""

import hashlib
from collections.abc import Mapping, Sequence
from struct import unpack
from typing import Final

from events.fairness import shuffled
from server.tournaments.matching import best_matching
from server.tournaments.standings import Record

_CHANCE_RANGE: Final = 1 << 32


def by_points(records: Mapping[str, Record], seed: bytes) -> list[str]:
    """Most points first, and otherwise by chance."""
    players = sorted(records)
    drawn = [players[place] for place in shuffled(range(len(players)), seed, 0)]
    return sorted(drawn, key=lambda player: -records[player].points)


def pair(records: Mapping[str, Record], seed: bytes) -> list[tuple[str, ...]]:
    """The top table first, and any bye last.

    In order of weight: no rematch and no second bye, the bye to the fewest points, the nearest points, and chance.
    """
    pairs = _matching(by_points(records, seed), records, seed, _reach(records))
    return sorted(pairs, key=lambda players: len(players) == 1)


def _reach(records: Mapping[str, Record]) -> int:
    """A best pairing exists in which no opponents are more than so many places apart.

    Two players can trade opponents with any match that has a player between them, and no gap in points is the worse.
    Only their earlier opponents forbid that, each for one match of two players, and one player may have the bye.
    """
    return 4 * max((len(records.keys() & each.opponents) for each in records.values()), default=0) + 2


def _matching(order: Sequence[str], records: Mapping[str, Record], seed: bytes, reach: int) -> list[tuple[str, ...]]:
    count, points = len(order), [records[player].points for player in order]
    # Each unit outweighs all that the lesser ones can add up to.
    most = max(points, default=0) + 1
    gap_unit = _CHANCE_RANGE * count
    bye_unit = gap_unit * count * most**2
    repeat_unit = bye_unit * most

    # The place after the last player's stands for the bye.
    costs = []
    for one, player in enumerate(order):
        others = range(one + 1, min(count, one + 1 + reach))
        # With chance on every edge there is one best matching, whichever way the library comes to it.
        stream = hashlib.shake_256(b"rebound/pairing/1\0" + seed + one.to_bytes(4)).digest(4 * (len(others) + 1))
        for_bye, *chances = unpack(f">{len(others) + 1}I", stream)
        for other, chance in zip(others, chances, strict=True):
            repeats, gap = records[player].opponents.count(order[other]), points[one] - points[other]
            costs.append((one, other, repeats * repeat_unit + gap**2 * gap_unit + chance))
        if count % 2:
            costs.append((one, count, records[player].byes * repeat_unit + points[one] * bye_unit + for_bye))

    ceiling = max((cost for _, _, cost in costs), default=0) + 1
    matched = best_matching(count + count % 2, [(one, other, ceiling - cost) for one, other, cost in costs])
    return [tuple(order[place] for place in places if place < count) for places in matched]
