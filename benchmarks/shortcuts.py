"""The rules' CPU for a round of a shortcut, in one of 100 rounds and in one of 1,000."""

import time
from collections.abc import Iterator
from itertools import chain
from typing import Final

from benchmarks.harness.figures import Figure
from benchmarks.harness.recording import staged
from benchmarks.harness.scaling import at_both_scales
from benchmarks.harness.sizes import Sizes
from events import Event
from events import vocabulary as ev
from server.cards import CATALOGUE
from server.rules.core.chance import Chance
from server.rules.projector.recovery import recover
from server.scenarios.schema import Seat

_ROUNDS: Final = 100


def run(sizes: Sizes) -> Iterator[Figure]:
    yield from at_both_scales(sizes.rounds, "µs a round", lambda scale: f"{_ROUNDS * scale} rounds", _cost)


def _cost(scale: int) -> float:
    """A round moves Lightning Greaves to one creature, and then to the other."""
    start = staged({"A": Seat(battlefield=["Lightning Greaves", "Grizzly Bears", "Gray Ogre"]), "B": Seat()})
    rules = recover(CATALOGUE, Chance(start.secret), chain.from_iterable(start.batches))[0]
    state, times = rules.state, _ROUNDS * scale
    shown: list[Event] = rules.proceed()

    def answer(action: str, card: str | None = None) -> None:
        asked = state.decision
        assert asked is not None
        option = next(each for each in asked.options if each.action == action and card in (None, each.card))
        shown.extend(rules.answer(asked.seat, asked.id, [option.id]))

    def equip(creature: str) -> None:
        answer("activate")
        if state.decision and state.decision.kind == "targets":
            answer("target", creature)
        while state.stack:
            answer("pass")

    equip("Gray Ogre")
    since = state.memory.decisions
    equip("Grizzly Bears")
    equip("Gray Ogre")
    began = time.process_time()
    rules.propose(rules.proposal(0, state.memory.decisions, since, times, shown)[0])
    answer("accept")
    while rules.paused:
        shown += rules.proceed()
    seconds = time.process_time() - began
    assert ev.ShortcutEnded(0, times, "done") in shown
    return 1e6 * seconds / times
