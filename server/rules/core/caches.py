"""What a game asks of its caches, which `layers/caches` implements. They can be dropped at any moment."""

from collections.abc import Hashable, Mapping, Sequence
from typing import Any, Protocol

from events.state import GameObject
from events.vocabulary import Event
from server.rules.core.context import Context
from server.rules.core.dirty import Changes
from server.rules.core.model.characteristics import Characteristics


class Caches(Protocol):
    changes: Changes
    # What has yet to catch up with the events: state-based actions, the log's traits, `affected` and `at_work`.
    unchecked: bool
    unreported: bool
    unlayered: bool
    unindexed: bool
    # Whether any event, even a new step, might change some continuous effect.
    volatile: bool
    # The characteristics of every object that some effect applies to.
    affected: dict[int, Characteristics]
    # The abilities now at work, by heading.
    at_work: Mapping[Hashable, Sequence[tuple[Any, Context]]]
    # The objects that have an ability at work, counters, or exceptions to what they copy.
    sources: dict[int, GameObject]
    # The objects whose traits in the log may be out of date.
    altered: set[int]
    # Permanents that every check of the state-based actions must look at.
    restless: list[int]
    # Permanents whose copiable values or text may change with no event of their own.
    shifting: set[int]
    # Tokens and copies in a zone where they cease to exist (704.5d-e).
    strays: list[GameObject]
    # It lasts until anything happens but a new step.
    memo: dict[Hashable, Any]

    def note(self, event: Event) -> None: ...

    def work_out_layers(self) -> None:
        """Brings `affected` up to date."""

    def index(self) -> None:
        """Brings `at_work` up to date."""
