"""Seating a multiplayer round: pods of four, or of three where needed, with few repeat meetings."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import combinations, product
from typing import Final

from server.tournaments.standings import Record
from server.tournaments.swiss import by_points

POD: Final = 4
# Up to this many players, every seating that could be better is tried.
_FEW: Final = 16

Meetings = Mapping[str, Counter[str]]


def seat_pods(records: Mapping[str, Record], seed: bytes) -> list[tuple[str, ...]]:
    """Players start beside those with the nearest points, and are moved only to avoid meeting again."""
    order, byes = by_points(records, seed), []
    # Five is the one number above two that fours and threes cannot make.
    if len(order) in (1, POD + 1):
        byes = [(min(reversed(order), key=lambda player: records[player].byes),)]
        order.remove(byes[0][0])
    tables = -(-len(order) // POD)
    sizes = [(len(order) + table) // tables for table in reversed(range(tables))]
    met = {player: Counter(records[player].opponents) for player in order}
    rest = iter(order)
    pods = [[next(rest) for _ in range(size)] for size in sizes]
    while _swap(pods, met):
        pass
    if len(order) <= _FEW:
        pods = _fewer(order, sizes, met, sum(_repeats(pod, met) for pod in pods)) or pods
    return [*map(tuple, pods), *byes]


def _repeats(pod: Sequence[str], met: Meetings) -> int:
    return sum(met[one][other] for one, other in combinations(pod, 2))


def _swap(pods: list[list[str]], met: Meetings) -> bool:
    """Trades a player of each pod that has a repeat with the nearest pod where that helps. False if none did."""
    swapped = False
    for place, pod in enumerate(pods):
        if _repeats(pod, met):
            nearest = sorted(range(len(pods)), key=lambda other: abs(other - place))[1:]
            swapped |= any(_trade(pod, pods[other], met) for other in nearest)
    return swapped


def _trade(pod: list[str], other: list[str], met: Meetings) -> bool:
    before = _repeats(pod, met) + _repeats(other, met)
    for here, there in product(range(len(pod)), range(len(other))):
        pod[here], other[there] = other[there], pod[here]
        if _repeats(pod, met) + _repeats(other, met) < before:
            return True
        pod[here], other[there] = other[there], pod[here]
    return False


def _fewer(players: Sequence[str], sizes: Sequence[int], met: Meetings, bound: int) -> list[list[str]] | None:
    """The seating with the fewest repeats, if that is under the bound."""
    repeats = {pod: _repeats(pod, met) for size in set(sizes) for pod in combinations(players, size)}
    known: dict[tuple[tuple[str, ...], tuple[int, ...]], tuple[int, list[list[str]]]] = {}

    def best(left: tuple[str, ...], sizes: tuple[int, ...]) -> tuple[int, list[list[str]]]:
        if not left:
            return 0, []
        if (left, sizes) not in known:
            found: tuple[int, list[list[str]]] = (bound, [])
            for size in sorted(set(sizes), reverse=True):
                other_sizes = sizes[: sizes.index(size)] + sizes[sizes.index(size) + 1 :]
                for company in combinations(left[1:], size - 1):
                    if (cost := repeats[pod := (left[0], *company)]) < found[0]:
                        more, pods = best(tuple(each for each in left if each not in pod), other_sizes)
                        if cost + more < found[0]:
                            found = (cost + more, [list(pod), *pods])
            known[left, sizes] = found
        return known[left, sizes]

    return best(tuple(players), tuple(sizes))[1] or None
