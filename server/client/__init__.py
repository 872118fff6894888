"""An async client for a Rebound server, which keeps a folded view of its game. `docs/client.md` is the guide."""

from events.values import Clock, Stops
from server.client.client import Client, connect
from server.client.errors import ServerError, ServerMisbehaved
from server.client.values import HostedBot, Invitation, Receipt
from server.protocol.replies import Chat, ClockReading, DeckChecked, DeckProblem, Listing, Round, TableStatus

__all__ = [
    "Chat",
    "Client",
    "Clock",
    "ClockReading",
    "DeckChecked",
    "DeckProblem",
    "HostedBot",
    "Invitation",
    "Listing",
    "Receipt",
    "Round",
    "ServerError",
    "ServerMisbehaved",
    "Stops",
    "TableStatus",
    "connect",
]
