"""A state that was read from the log has its own copy of every name and trait, which is most of its memory."""

from functools import lru_cache
from sys import intern
from typing import Final, TypeVar, cast

from events.state import GameState
from events.values import PrintedCard, Traits

Shared = TypeVar("Shared", PrintedCard, Traits)

_VALUES_KEPT: Final = 8192


def compact(state: GameState) -> None:
    """Swaps frozen values for equal ones that other objects and games hold already. The state stays equal."""
    for key, printed in state.cards.items():
        state.cards[key] = _shared(printed)
    for each in (*state.objects.values(), *state.memory.last_known.values()):
        each.card, each.definition, each.traits = intern(each.card), intern(each.definition), _shared(each.traits)


def _shared(value: Shared) -> Shared:
    return cast(Shared, _first_equal_to(value))


@lru_cache(maxsize=_VALUES_KEPT)
def _first_equal_to(value: PrintedCard | Traits) -> PrintedCard | Traits:
    return value
