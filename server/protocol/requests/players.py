"""Messages about who a player is, and about other players."""

from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from server.protocol.requests.fields import (
    Fingerprint,
    Id,
    Message,
    Name,
    Number,
    PublicKey,
    SeatNumber,
    Signature,
    Text,
)


class AskChallenge(Message):
    """Asks for something to sign with `identify`. `host` is the name by which the client reached the server."""

    type: Literal["challenge"]
    host: Id


class Identify(Message):
    """Proves that this socket holds a key. It comes before the socket follows a game."""

    type: Literal["identify"]
    key: PublicKey
    signature: Signature


class AskMyGames(Message):
    """Asks for the games of this socket's key, leaving out the newest `skip` of those that are finished."""

    type: Literal["my_games"]
    skip: Number = 0


class SetBlock(Message):
    """Keeps this socket's key from sharing a table with a `player`, or stops that. `name` is for the list."""

    type: Literal["block"]
    player: Fingerprint
    name: Name = "?"
    on: bool = True


class AskBlocks(Message):
    type: Literal["blocks"]


class ReportSeat(Message):
    """Tells the operator about the player in another `seat` of this game."""

    type: Literal["report"]
    seat: SeatNumber
    text: Annotated[Text, Field(min_length=1)]


PlayerRequest: TypeAlias = AskChallenge | Identify | AskMyGames | SetBlock | AskBlocks | ReportSeat
