from events.vocabulary import Event
from replays.checks.finding import Difference


class Divergence(Exception):
    """Where a segment first goes wrong: in batch `seq`, with the record's event and the one that the rules give.

    It is `unsettled` if decisions that today's rules put otherwise might account for it.
    """

    def __init__(self, seq: int, cause: str, recorded: Event | None = None, expected: Event | None = None) -> None:
        super().__init__(cause)
        self.seq, self.cause, self.recorded, self.expected = seq, cause, recorded, expected
        self.unsettled = False

    @property
    def events(self) -> list[Event]:
        return [each for each in (self.recorded, self.expected) if each is not None]

    @property
    def difference(self) -> Difference | None:
        return Difference(self.recorded, self.expected) if self.events else None
