"""The picks of an answer that are more than an option's id: an id with an amount, a pair, and a card's name."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Final

from events.values import Decision

_WITH_AMOUNT: Final = re.compile(r"(.+)\*([1-9][0-9]{0,14})")
_PAIR: Final = re.compile(r"(0|[1-9][0-9]{0,14})>(0|[1-9][0-9]{0,14})")


def with_amounts(amounts: Mapping[str, int]) -> list[str]:
    """The choice that picks each option id so many times, for a decision that has `repeat`."""
    return [each if amount == 1 else f"{each}*{amount}" for each, amount in amounts.items() if amount]


def amounts_of(choice: Iterable[str]) -> dict[str, int]:
    """How many times a choice picks each option id, for a decision that has `repeat`."""
    amounts: Counter[str] = Counter()
    for pick in choice:
        if found := _WITH_AMOUNT.fullmatch(pick):
            amounts[found[1]] += int(found[2])
        else:
            amounts[pick] += 1
    return amounts


def pair_id(first: int, second: int) -> str:
    return f"{first}>{second}"


def pair_of(pick: str) -> tuple[int, int] | None:
    found = _PAIR.fullmatch(pick)
    return None if found is None else (int(found[1]), int(found[2]))


def name_pick(name: str, type_line: str) -> str:
    """How a log has a card name that was not among the options: with all that the rules need to know of the card."""
    return f"{name}|{type_line}"


def name_of(pick: str) -> tuple[str, str] | None:
    name, _, type_line = pick.rpartition("|")
    return (name, type_line) if name and type_line else None


def all_offered(decision: Decision, ids: Iterable[str]) -> bool:
    if decision.kind in ("by_hand", "announce"):
        return True  # Any change can be an answer.
    if decision.kind == "card_name":
        ids = [each for each in ids if name_of(each) is None]
    if not decision.pairings:
        return {option.id for option in decision.options}.issuperset(ids)
    partners = {
        first: seconds for each in decision.pairings for seconds in [set(each.seconds)] for first in each.firsts
    }
    return all(pair is not None and pair[1] in partners.get(pair[0], ()) for pair in map(pair_of, ids))


def every_pair(decision: Decision) -> list[tuple[int, int]]:
    return [(first, second) for each in decision.pairings for first in each.firsts for second in each.seconds]
