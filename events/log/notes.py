"""What happens at a table without being part of its game. Notes are in no hash and no replay."""

from typing import TypeAlias

from msgspec import Struct


class Said(Struct, frozen=True, omit_defaults=True, tag="said"):
    """A line of chat. A judge has no seat. One that is `carried` was said at the table before, after its game.

    `player` is the fingerprint of the speaker's key. A line that was erased has no `text`.
    """

    time: int
    seat: int | None
    name: str
    text: str
    carried: bool = False
    player: str | None = None


class ChatClosed(Struct, frozen=True, tag="chat_closed"):
    """A player left. What was said so far is for those who are `staying`, and not for whoever comes next."""

    staying: tuple[int, ...]


class Muted(Struct, frozen=True, tag="muted"):
    seat: int
    other: int
    on: bool


class CasterTokenSet(Struct, frozen=True, tag="caster_token_set"):
    """Any earlier token stops working."""

    token_hash: bytes | None


class CallOpened(Struct, frozen=True, tag="call_opened"):
    """Goes with the event, so that a round's calls can be listed without loading its games."""

    time: int
    seat: int
    seq: int
    text: str


class CallClosed(Struct, frozen=True, tag="call_closed"):
    seat: int


class InEvent(Struct, frozen=True, tag="in_event"):
    event: str


class TimeCalled(Struct, frozen=True, tag="time_called"):
    """The round's time ran out. In a `knockout`, the match must still have a winner."""

    last_turn: int
    knockout: bool


class Absent(Struct, frozen=True, tag="absent"):
    """These seats were made to concede, since their players did not come or had left the event."""

    seats: tuple[int, ...]


Note: TypeAlias = Said | ChatClosed | Muted | CasterTokenSet | CallOpened | CallClosed | InEvent | TimeCalled | Absent
