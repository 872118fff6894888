"""What a table's notes add up to."""

from collections import deque
from collections.abc import Iterable
from typing import Final

from events.log.notes import CallClosed, CallOpened, CasterTokenSet, Muted, Note, Said
from events.views import Audience
from server.protocol.replies import Chat, JudgeCall

_LINES_KEPT: Final = 50


class Notes:
    def __init__(self, notes: Iterable[Note]) -> None:
        self.count = 0
        self.chat: deque[Chat] = deque(maxlen=_LINES_KEPT)
        self.mutes: set[tuple[int, int]] = set()
        self.caster_token_hash: bytes | None = None
        self.caster_tokens = 0
        self.calls: dict[int, CallOpened] = {}
        for note in notes:
            self.add(note)

    def add(self, note: Note) -> None:
        self.count += 1
        match note:
            case Said():
                number = self.chat[-1].number + 1 if self.chat else 1
                self.chat.append(Chat(number, note.time, note.seat, note.name, note.text))
            case Muted():
                (self.mutes.add if note.on else self.mutes.discard)((note.seat, note.other))
            case CasterTokenSet():
                self.caster_token_hash = note.token_hash
                self.caster_tokens += note.token_hash is not None
            case CallOpened():
                self.calls[note.seat] = note
            case CallClosed():
                self.calls.pop(note.seat, None)

    def open_calls(self, game: str) -> tuple[JudgeCall, ...]:
        return tuple(JudgeCall(game, call.seat, call.seq, call.time, call.text) for call in self.calls.values())

    def hears(self, audience: Audience, line: Chat) -> bool:
        """Chat is for players and judges. It would be a way around the delay, and a way to coach."""
        return audience.role in ("seat", "judge") and (audience.seat, line.seat) not in self.mutes
