"""What a client has seen of its game, checked against what it was promised."""

from events import vocabulary as ev
from events.projections import fold
from events.signing import is_signed
from events.state import GameState
from server.client.errors import ServerMisbehaved
from server.protocol import replies


class CheckedView:
    """`commitment` and `entropy` are what a player saw and sent. Fair shuffles rest on the log holding both."""

    def __init__(self) -> None:
        self.view = GameState()
        self.hashes: dict[int, str] = {}
        self.seat: int | None = None
        self.asked: replies.WireDecision | None = None
        self.clock: replies.ClockReading | None = None
        self.table = replies.TableStatus()
        self.chat: list[replies.Chat] = []
        self.commitment: str | None = None
        self.entropy: str | None = None
        self.synced = False

    @property
    def seq(self) -> int:
        return len(self.hashes)

    @property
    def sits_with_own_entropy(self) -> bool:
        seated = (player for player in self.view.players if player.seat == self.seat and not player.vacant)
        return any(player.entropy == self.entropy for player in seated)

    def see(self, batch: replies.BatchSeen) -> None:
        if batch.seq != self.seq + 1:
            raise ServerMisbehaved(f"Batch {batch.seq} came after batch {self.seq}.")
        fold(batch.events, self.view)
        self.hashes[batch.seq] = batch.hash
        self.asked, self.clock = batch.decision, batch.clock
        if self.commitment not in (None, self.view.commitment):
            raise ServerMisbehaved("The game's commitment is not the one in the invitation.")
        self._check_entropy(self.synced and _seats(batch, self.seat))

    def sync(self, synced: replies.Synced) -> None:
        self.seat, self.asked, self.clock, self.synced = synced.seat, synced.decision, synced.clock, True

    def promise_entropy(self, entropy: str) -> None:
        self.entropy = entropy
        self._check_entropy(False)

    def check(self, receipt: replies.Receipt, game: str) -> None:
        if receipt.game != game or self.hashes.get(receipt.seq) != receipt.hash:
            raise ServerMisbehaved("The receipt is not for a batch that this client was shown.")
        if not is_signed(receipt.key, receipt.signature, "receipt", game, receipt.seq, bytes.fromhex(receipt.hash)):
            raise ServerMisbehaved("The receipt's signature is not valid.")

    def _check_entropy(self, just_seated: bool) -> None:
        """The history may show an earlier holder of the seat, so only a live batch or a started game is held to it."""
        if self.entropy is not None and (just_seated or self.view.started) and not self.sits_with_own_entropy:
            raise ServerMisbehaved("The entropy in the log is not what this player sent.")


def _seats(batch: replies.BatchSeen, seat: int | None) -> bool:
    return any(isinstance(event, ev.PlayerJoined) and event.seat == seat for event in batch.events)
