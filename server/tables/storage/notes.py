"""What a table's notes add up to."""

from collections import deque
from collections.abc import Iterable
from typing import Final

from events.log.notes import (
    Absent,
    CallClosed,
    CallOpened,
    CasterTokenSet,
    ChatClosed,
    InEvent,
    Muted,
    Note,
    Said,
    TimeCalled,
)
from events.views import Audience
from server.protocol.replies import Chat, JudgeCall

_LINES_KEPT: Final = 50


class Notes:
    def __init__(self, notes: Iterable[Note]) -> None:
        self.count = 0
        self.chat: deque[Chat] = deque(maxlen=_LINES_KEPT)
        self.lines_carried = self._lines = 0
        # The number of the last line that is not for a seat, and that is not for any other.
        self._closed_to: dict[int, int] = {}
        self._closed_to_newcomers = 0
        self.mutes: set[tuple[int, int]] = set()
        self.caster_token_hash: bytes | None = None
        self.caster_tokens = 0
        self.calls: dict[int, CallOpened] = {}
        self.event: str | None = None
        self.time_called: TimeCalled | None = None
        self.absent: tuple[int, ...] = ()
        for note in notes:
            self.add(note)

    def add(self, note: Note) -> None:
        self.count += 1
        match note:
            case Said():
                self._lines += 1
                if note.text:
                    self.chat.append(Chat(self._lines, note.time, note.seat, note.name, note.text))
                self.lines_carried += note.carried
            case ChatClosed():
                self._closed_to = {seat: self._last_closed(seat) for seat in note.staying}
                self._closed_to_newcomers = self._lines
            case Muted():
                (self.mutes.add if note.on else self.mutes.discard)((note.seat, note.other))
            case CasterTokenSet():
                self.caster_token_hash = note.token_hash
                self.caster_tokens += note.token_hash is not None
            case CallOpened():
                self.calls[note.seat] = note
            case CallClosed():
                self.calls.pop(note.seat, None)
            case InEvent():
                self.event = note.event
            case TimeCalled():
                self.time_called = note
            case Absent():
                self.absent = tuple(sorted({*self.absent, *note.seats}))

    def for_the_next_game(self) -> list[Note]:
        notes: list[Note] = [Muted(seat, other, True) for seat, other in sorted(self.mutes)]
        if self.event is not None:
            notes.append(InEvent(self.event))
        if self.time_called is not None:
            notes.append(TimeCalled(0, self.time_called.knockout))
        return notes

    def open_calls(self, game: str) -> tuple[JudgeCall, ...]:
        return tuple(JudgeCall(game, call.seat, call.seq, call.time, call.text) for call in self.calls.values())

    def hears(self, audience: Audience, line: Chat) -> bool:
        """Chat is for players and judges. It would be a way around the delay, and a way to coach."""
        if audience.seat is None:
            return audience.role == "judge"
        return line.number > self._last_closed(audience.seat) and (audience.seat, line.seat) not in self.mutes

    def _last_closed(self, seat: int) -> int:
        return self._closed_to.get(seat, self._closed_to_newcomers)
