"""What `/metrics` says of the sockets."""

from typing import Final

from prometheus_client import Counter, Gauge

SOCKETS: Final = Gauge("rebound_sockets", "Open websockets.")
RELAYS: Final = Gauge("rebound_relays", "Websockets that this node has open to other nodes.")
ERRORS: Final = Counter("rebound_errors", "Errors sent to clients.", ["code"])
READERS_DROPPED: Final = Counter("rebound_readers_dropped", "Sockets cut off for not reading what they were sent.")
