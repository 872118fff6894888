"""Messages for finding, making and following tables."""

from typing import Annotated, Final, Literal, Self, TypeAlias

from pydantic import Field, model_validator

from server.cards.decklists.formats import LONGEST_LIST
from server.protocol.requests.fields import (
    Entropy,
    Id,
    Message,
    Milliseconds,
    Name,
    Number,
    SeatNumber,
    Sitting,
    Strict,
)
from server.rules.projector.projector import SEATS

LONGEST_DELAY: Final = 3_600_000

CardList = Annotated[list[Id], Field(max_length=LONGEST_LIST, fail_fast=True)]


class BotSeat(Strict):
    """A seat for the server to play, with a `starter` deck, a `deck` list, or else a starter picked at random."""

    kind: Id
    starter: Id | None = None
    deck: str | None = None

    @model_validator(mode="after")
    def _one_deck(self) -> Self:
        if self.starter is not None and self.deck is not None:
            raise ValueError("give a starter or a deck, not both")
        return self


class ClockSetting(Strict):
    """In milliseconds: each player's bank, the time for a decision that is free, and the most that one may take."""

    bank: Annotated[Milliseconds, Field(ge=1000)] = 1_500_000
    free: Milliseconds = 5_000
    idle: Annotated[Milliseconds, Field(ge=1000)] = 300_000


class DeckTerms(Message):
    """The terms that bear on a deck. `allow` and `ban` name cards, and overrule the imported legalities.

    With `by_hand`, a deck may have cards that the rules cannot play, which its player then carries out.
    """

    format: Id = "freeform"
    allow: CardList = Field(default=[])
    ban: CardList = Field(default=[])
    best_of: Annotated[int, Field(ge=1, le=5)] = 1
    by_hand: bool = False

    @model_validator(mode="after")
    def _odd_match(self) -> Self:
        if self.best_of % 2 == 0:
            raise ValueError("best_of is 1, 3 or 5")
        return self


class TableTerms(DeckTerms):
    auto_pass: bool | None = None
    listed: bool = False
    clock: ClockSetting | None = None
    delay: Annotated[int, Field(ge=0, le=LONGEST_DELAY)] = 0
    guests: bool = True
    spectators: bool = True


class Create(TableTerms):
    """Makes a table. Its `bots` take the first seats. With a `judge`'s token, the table has a judge."""

    type: Literal["create"]
    seats: Annotated[int, Field(ge=SEATS[0], le=SEATS[-1])] = 2
    bots: list[BotSeat] = Field(default=[], max_length=SEATS[-1])
    judge: Id | None = None


class FollowLobby(Message):
    """Asks for the list of public tables, now and whenever it changes, until the socket follows a game."""

    type: Literal["lobby"]


class Look(Message):
    """Asks for one table's listing."""

    type: Literal["look"]
    game: Id


class Join(Sitting):
    """Takes the next seat, and follows the game. Sent again with the same secret `key`, it gives the same seat."""

    type: Literal["join"]
    game: Id
    invite: Id | None = None
    name: Name
    deck: str
    entropy: Entropy = ""
    key: Annotated[Id, Field(min_length=16)] | None = None


class Resume(Message):
    """Comes back to a seat, or to one that is reserved, and follows the game from the batch after `after`.

    With no `token`, it is the seat of this socket's key. A key that has several names the `seat`.
    """

    type: Literal["resume"]
    game: Id
    token: Id | None = None
    seat: SeatNumber | None = None
    after: Number = 0


class Watch(Message):
    """Follows a game as a spectator, or with a caster's `token` as its caster, from the batch after `after`."""

    type: Literal["watch"]
    game: Id
    token: Id | None = None
    after: Number = 0


class Read(Message):
    """Follows a game as a spectator who may export and review what a seat may, named as for `resume`."""

    type: Literal["read"]
    game: Id
    token: Id | None = None
    seat: SeatNumber | None = None
    after: Number = 0


class Export(Message):
    """Asks for a replay file: the `public` view, this `seat`'s or this `caster`'s, or the whole `record`.

    Whoever may have the whole record may name any `seat` for the `seat` view.
    """

    type: Literal["export"]
    view: Literal["public", "seat", "caster", "record"]
    seat: SeatNumber | None = None


class Ping(Message):
    """Does nothing. The `done` for its `ref` shows that the link is alive, where WebSocket pings are out of reach."""

    type: Literal["ping"]


TableRequest: TypeAlias = Create | FollowLobby | Look | Join | Resume | Watch | Read | Export | Ping
