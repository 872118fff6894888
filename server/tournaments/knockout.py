"""A seeded knockout, for tables of any size."""

from collections.abc import Container, Sequence

from server.tournaments.results import Match


def rounds_of(cut: int, seats: int) -> int:
    return next(rounds for rounds in range(cut + 1) if seats**rounds >= cut)


def bracket(cut: int, seats: int) -> list[int]:
    """The seeds, from 0, in the order in which neighbours meet. For a top 8 that is 1-8, 4-5, 2-7 and 3-6."""
    order = [0]
    for _ in range(rounds_of(cut, seats)):
        size = len(order)
        order = [row * size + (size - 1 - seed if row % 2 else seed) for seed in order for row in range(seats)]
    return order


def pair(seeds: Sequence[str], still_in: Container[str], number: int, seats: int) -> list[tuple[str, ...]]:
    """Knockout round `number`, from 1, with the higher seed first. Whoever has nobody left to meet has a bye."""
    order, span = bracket(len(seeds), seats), seats**number
    branches = (sorted(order[start : start + span]) for start in range(0, len(order), span))
    tables = (tuple(seeds[seed] for seed in each if seed < len(seeds) and seeds[seed] in still_in) for each in branches)
    return [players for players in tables if players]


def goes_on(match: Match) -> str | None:
    """If a match has no winner, it is the highest seed who came."""
    if (result := match.result) is None:
        return None
    best = max(range(len(match.players)), key=result.points)
    return match.players[best] if result.points(best) else None
