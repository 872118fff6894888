from collections.abc import Callable, Sequence

from events.vocabulary import DamageDealt, Event, LifeChanged
from replays.checks.finding import Difference


class Divergence(Exception):
    """Where a segment first goes wrong: in batch `seq`, with the record's event and the one that the rules give.

    It is `unsettled` if decisions that today's rules put otherwise might account for it.
    If one of the two events is `lone`, the other is only what comes next on both sides, and explains nothing.
    """

    def __init__(self, seq: int, cause: str, recorded: Event | None = None, expected: Event | None = None) -> None:
        super().__init__(cause)
        self.seq, self.cause, self.recorded, self.expected = seq, cause, recorded, expected
        self.unsettled = False
        self.lone: Event | None = None

    @property
    def events(self) -> list[Event]:
        return [self.lone] if self.lone else [each for each in (self.recorded, self.expected) if each is not None]

    @property
    def difference(self) -> Difference | None:
        return Difference(self.recorded, self.expected) if self.events else None


def lone_outcome(
    recorded: Sequence[Event], expected: Sequence[Event], same: Callable[[Event, Event], bool]
) -> Event | None:
    """Damage or a change of life that one side begins with and the other lacks, if the two then go on alike."""
    if _has_no_counterpart(recorded[0], expected) and recorded[1:] and same(recorded[1], expected[0]):
        return recorded[0]
    if _has_no_counterpart(expected[0], recorded) and expected[1:] and same(recorded[0], expected[1]):
        return expected[0]
    return None


def _has_no_counterpart(event: Event, other_side: Sequence[Event]) -> bool:
    return isinstance(event, DamageDealt | LifeChanged) and type(event) not in map(type, other_side)
