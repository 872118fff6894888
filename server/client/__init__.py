"""An async client for a Rebound server, which keeps a folded view of its game. `docs/client.md` is the guide."""

from events.log.moderation import Blocked
from events.signing import UnusableKey
from events.values import Clock, Stops
from server.client.client import Client, connect
from server.client.errors import ServerError, ServerMisbehaved
from server.client.identity import Identity
from server.client.values import HostedBot, Invitation, Receipt
from server.protocol.replies import (
    Chat,
    ClockReading,
    DeckChecked,
    DeckProblem,
    Explained,
    Forked,
    Listing,
    MyGame,
    Round,
    TableStatus,
    Verified,
)

__all__ = [
    "Blocked",
    "Chat",
    "Client",
    "Clock",
    "ClockReading",
    "DeckChecked",
    "DeckProblem",
    "Explained",
    "Forked",
    "HostedBot",
    "Identity",
    "Invitation",
    "Listing",
    "MyGame",
    "Receipt",
    "Round",
    "ServerError",
    "ServerMisbehaved",
    "Stops",
    "TableStatus",
    "UnusableKey",
    "Verified",
    "connect",
]
