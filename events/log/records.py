"""What a store keeps beside the batches. Times are in milliseconds since 1970."""

from collections.abc import Iterable, Sequence
from typing import Any, Final, Literal

from msgspec import Struct
from msgspec.json import decode

from events.batches import SealedBatch
from events.fairness import commitment_to
from events.log.notes import Note
from events.signing import fingerprint
from events.values import DeckEntry, Terms

Status = Literal["waiting", "playing", "finished"]
SeatStatus = Literal["reserved", "ready", "withdrawn", "taken", "free"]

# What a judge is assigned to in place of a game, to have them all.
EVERY_GAME: Final = "*"


class Pairing(Struct, frozen=True):
    """A table's place in an organiser's round."""

    round: str
    table: int


class Opening(Struct, frozen=True):
    """Goes with a game's first batch. A game that has no invitation, such as a fork, cannot be joined.

    `previous` is the game that this one follows, in a match or as a rematch. Only one game can follow another.
    """

    time: int
    seats: int
    format: str
    secret: bytes
    invite_hash: bytes | None = None
    parent: str | None = None
    terms: Terms = Terms()
    previous: str | None = None
    pairing: Pairing | None = None


class Deck(Struct, frozen=True):
    main: tuple[DeckEntry, ...] = ()
    sideboard: tuple[DeckEntry, ...] = ()


class Seat(Struct, frozen=True):
    """How a seat stands from now on. A bot that the server hosts has no token.

    An open table's seat is `taken`, and `free` again if its player leaves. A seat that is kept for someone is
    `reserved`, then `ready` or `withdrawn`, and `taken` when the game starts.

    A guest has no `key`. With it, the player made the `signature` on their name, deck and entropy for this game.
    """

    number: int
    name: str
    token_hash: bytes | None = None
    bot: str | None = None
    deck: Deck | None = None
    entropy: str = ""
    status: SeatStatus = "taken"
    key: str | None = None
    signature: str = ""

    @property
    def player(self) -> str | None:
        return None if self.key is None else fingerprint(self.key)


class Ending(Struct, frozen=True):
    """Goes with a game's last batch. The public key is kept too, since the server's key may be replaced."""

    time: int
    turns: int
    winners: tuple[int, ...]
    reason: str
    public_key: str
    signature: str


class Append(Struct, frozen=True):
    """Batches of one game, if any, and what goes with them. All of it is stored, or none.

    Where servers share a log, `epoch` must be that of the game's latest claim. It is 0 until the first.
    """

    game: str
    batches: tuple[SealedBatch, ...]
    opening: Opening | None = None
    seats: tuple[Seat, ...] = ()
    ending: Ending | None = None
    notes: tuple[Note, ...] = ()
    time: int | None = None
    epoch: int = 0


class Keys(Struct, frozen=True):
    """What must never be shown of a running game."""

    secret: bytes
    invite_hash: bytes | None


class SeatSummary(Struct, frozen=True, array_like=True):
    number: int
    name: str
    status: SeatStatus
    player: str | None = None


class GameSummary(Struct, frozen=True):
    """Public facts alone. `seq` is that of the last batch, and `active` is when it was stored."""

    game: str
    created: int
    seats: int
    format: str
    parent: str | None
    commitment: str
    terms: Terms
    previous: str | None
    next: str | None
    pairing: Pairing | None
    seating: tuple[SeatSummary, ...]
    seq: int
    active: int
    ending: Ending | None

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seating)

    @property
    def status(self) -> Status:
        if self.ending is not None:
            return "finished"
        return "playing" if sum(seat.status == "taken" for seat in self.seating) == self.seats else "waiting"


class GameFilter(Struct, frozen=True):
    """`player` is any part of a name, in any case, and `fingerprint` that of a seat's key.

    A game matches if it was created from `since`, before `until`. The newest `skip` are left out.
    """

    status: Status | None = None
    player: str | None = None
    format: str | None = None
    since: int | None = None
    until: int | None = None
    limit: int | None = None
    listed: bool | None = None
    delayed: bool | None = None
    match: str | None = None
    round: str | None = None
    ended_since: int | None = None
    quiet_since: int | None = None
    fingerprint: str | None = None
    skip: int = 0


class Judge(Struct, frozen=True):
    name: str
    token_hash: bytes
    issued: int
    revoked: int | None = None


def games_by_token(assignments: Iterable[tuple[bytes, str]]) -> dict[bytes, set[str]]:
    games: dict[bytes, set[str]] = {}
    for token_hash, game in assignments:
        games.setdefault(token_hash, set()).add(game)
    return games


def summary_of(row: Sequence[Any]) -> GameSummary:
    """From the row that every store's `SUMMARIES` selects."""
    game, created, seats, format, parent, secret, terms, previous, following, round, table, *rest = row
    seating, seq, active, ended, turns, winners, *signed = rest
    return GameSummary(
        game,
        created,
        seats,
        format,
        parent,
        commitment_to(secret),
        decode(terms, type=Terms),
        previous,
        following,
        None if round is None else Pairing(round, table),
        tuple(sorted(decode(seating, type=list[SeatSummary]), key=lambda seat: seat.number)),
        seq,
        active,
        None if ended is None else Ending(ended, turns, decode(winners, type=tuple[int, ...]), *signed),
    )


def fingerprints(seats: Iterable[Seat | SeatSummary], count: int) -> tuple[str | None, ...]:
    """By seat, or empty if nobody has a key."""
    players = {seat.number: player for seat in seats if (player := seat.player)}
    return tuple(map(players.get, range(count))) if players else ()
