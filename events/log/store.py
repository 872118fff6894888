"""What every store of the log must do."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import AbstractContextManager
from typing import Final, Literal, Protocol, Self, runtime_checkable

from events.batches import SealedBatch
from events.log.leases import Leases
from events.log.moderation import Moderation
from events.log.notes import Note
from events.log.records import Append, GameFilter, GameSummary, Judge, Keys, Seat
from events.log.tournaments import Tournaments

PAGE_BATCHES: Final = 100
PAGE_BYTES: Final = 128 * 1024
COMMIT_SECONDS: Final = 10

# Only a server continues a game. Adding games and judges, and reading, work whether or not one is running.
Purpose = Literal["serve", "add", "read"]


class LogError(Exception):
    """The log could not be opened, read or written. The message is for the operator."""


class Damaged(LogError):
    """What the log has of one game, or one event, was changed after it was stored."""

    def __init__(self, game: str, cause: str, kind: Literal["Game", "Event"] = "Game") -> None:
        super().__init__(f"{kind} {game} cannot be used, since the log is damaged: {cause}. Restore it from a backup.")
        self.game = game


class Rejected(LogError):
    """An append does not continue its game, and none of it was stored."""


class Store(Protocol):
    """Calls block. One thread may append while another reads, and a read sees every append that has returned."""

    # For messages. It holds no password.
    name: str
    tournaments: Tournaments
    moderation: Moderation

    def __enter__(self) -> Self: ...

    def __exit__(self, *_: object) -> None: ...

    def append(self, appends: Sequence[Append]) -> list[Rejected | None]:
        """Makes the appends durable, in one commit if all are good, and gives for each the reason if it was left out.

        After a `LogError` it is unknown whether the commit happened: read the games again to find out.
        """

    def batches(self, game: str, after: int = 0, limit: int = PAGE_BATCHES) -> list[SealedBatch]:
        """The first `limit` batches whose seq is above `after`, in order."""

    def page(self, game: str, after: int, limit: int) -> list[SealedBatch]:
        """The same, but ending with the batch that brings their bodies to `PAGE_BYTES`."""

    def keys(self, game: str) -> Keys | None:
        """None if there is no such game."""

    def seats(self, game: str) -> list[Seat]:
        """How each seat that is not free stands now, in order."""

    def notes(self, game: str) -> list[Note]:
        """Oldest first."""

    def summary(self, game: str) -> GameSummary | None:
        """None if there is no such game."""

    def games(self, matching: GameFilter, unreadable: list[Damaged] | None = None) -> list[GameSummary]:
        """Newest first. A game that cannot be read raises `Damaged`, unless there is a list to put that in."""

    def remove(self, games: Sequence[str], notes: int) -> bool:
        """Deletes finished games for good, all or none. `notes` is how many they had when they were looked at.

        False if they have had another since, or if one has an open report or is followed by a game that stays.
        """

    def scrub(self) -> None:
        """Has the database overwrite what was erased or removed, as far as it can."""

    def judges(self) -> list[Judge]:
        """Oldest first, revoked ones included."""

    def add_judge(self, judge: Judge) -> None: ...

    def revoke_judge(self, token_hash: bytes, time: int) -> None: ...

    def assign_judge(self, token_hash: bytes, games: Collection[str]) -> None:
        """A game need not be in the log yet. `EVERY_GAME` stands for all."""

    def assignments(self) -> dict[bytes, set[str]]:
        """The games that each token was assigned to."""

    def judges_of_every_game(self) -> set[bytes]:
        """The tokens that the operator has given all tables, revoked ones included."""

    def judges_of(self, game: str) -> set[bytes]:
        """The tokens that cover a game, revoked ones included. Its match and its rematches inherit a table's."""

    def public_key(self) -> str | None:
        """Of the key that this log's games are signed with, if it is known."""

    def adopt_key(self, public: str, *, replace: bool = False) -> str:
        """Gives the log's key, which is this one if it had none."""

    def snapshot(self) -> AbstractContextManager[None]:
        """Within it, every read sees the log as of one commit."""

    def close(self) -> None: ...


@runtime_checkable
class SharedStore(Store, Protocol):
    """What a store must also do if several servers are to share it."""

    @property
    def leases(self) -> Leases: ...

    def pulse(self) -> None:
        """A commit that changes nothing, to find out whether commits work."""

    def private_key(self) -> bytes | None:
        """The signing key in PEM, if release 0.1.0 put it here and it has not been erased."""

    def erase_private_key(self) -> None: ...


def overdue(name: str) -> LogError:
    return LogError(
        f"A commit to {name} has taken over {COMMIT_SECONDS} seconds, and may still count."
        " Check its disk, and that any synchronous standby is running."
    )


def require_purpose(name: str, purpose: Purpose, appends: Sequence[Append] = ()) -> None:
    if purpose == "read" or (purpose == "add" and not all(each.opening for each in appends)):
        raise LogError(f"{name} was opened only to {purpose} games.")


def require_schema(name: str, found: int, known: int) -> None:
    if found > known:
        raise LogError(f"{name} has schema {found}, and this Rebound reads up to {known}. Upgrade it.")


def all_batches(store: Store, game: str, through: int | None = None) -> Iterator[SealedBatch]:
    """A game's batches, a page at a time. Give a summary's `seq` as `through` to agree with it while play goes on."""
    after = 0
    while page := store.batches(game, after, PAGE_BATCHES if through is None else min(PAGE_BATCHES, through - after)):
        yield from page
        after = page[-1].seq
