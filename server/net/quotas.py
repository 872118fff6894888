"""What each address has used of its limits."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address

from server.limits import Limits
from server.rules.projector.projector import Refused
from server.tables.hosting.clock import ServerClock
from server.tables.hosting.rate_limit import RateLimit

Network = IPv4Network | IPv6Network


def address_of(peer: str, forwarded_for: Sequence[str] = (), proxies: Sequence[Network] = ()) -> str:
    """Each proxy adds its own peer to `X-Forwarded-For`, so only the entries after the last stranger are true.

    One customer has a whole IPv6 /64, so that counts as one address.
    """
    address, hops = _parsed(peer), ",".join(forwarded_for).split(",")
    while hops and any(address in proxy for proxy in proxies):
        try:
            address = _parsed(hops.pop().strip())
        except ValueError:
            break
    return str(address if isinstance(address, IPv4Address) else IPv6Network((int(address), 64), strict=False))


def _parsed(host: str) -> IPv4Address | IPv6Address:
    address = ip_address(host)
    return address if isinstance(address, IPv4Address) else address.ipv4_mapped or address


class Quotas:
    def __init__(self, limits: Limits, time: ServerClock) -> None:
        self._limits, self._time = limits, time
        self._sockets: Counter[str] = Counter()
        self._tables = RateLimit(limits.tables_a_minute, 60_000)
        self._joins = RateLimit(limits.joins_a_minute, 60_000)
        self._lookups = RateLimit(limits.lookups_a_minute, 60_000)
        self._reviews = RateLimit(limits.reviews_a_minute, 60_000)
        self._files = RateLimit(limits.files_a_minute, 60_000)
        self._reports = RateLimit(limits.reports_a_minute, 60_000)
        self._blocks = RateLimit(limits.asides_a_minute, 60_000)
        self._signatures = RateLimit(limits.signatures_a_second, 1000)

    @contextmanager
    def socket(self, address: str) -> Iterator[None]:
        most = self._limits.sockets_an_address
        if self._sockets[address] >= most:
            raise Refused("too_many_sockets", f"One address may hold {most} sockets. Close one first.")
        self._sockets[address] += 1
        try:
            yield
        finally:
            self._sockets[address] -= 1
            if not self._sockets[address]:
                del self._sockets[address]

    def take_table(self, address: str) -> None:
        self._take(self._tables, address, "tables")

    def take_seat(self, address: str, game: str) -> None:
        """Each time that a seat is taken and left adds to the log for good."""
        if not self._joins.allows((address, game), self._time.steady()):
            raise Refused("rate_limited", f"One address may join a table {self._joins.most} times a minute.")

    def take_lookup(self, address: str) -> None:
        self._take(self._lookups, address, "requests about cards")

    def take_review(self, address: str) -> None:
        self._take(self._reviews, address, "requests to verify, explain or fork")

    def take_file(self, address: str) -> None:
        self._take(self._files, address, "requests to verify a file")

    def take_report(self, address: str) -> None:
        self._take(self._reports, address, "reports")

    def take_block(self, address: str) -> None:
        self._take(self._blocks, address, "changes to blocks")

    def has_time_for_a_signature(self) -> bool:
        """For the whole server."""
        return self._signatures.allows(None, self._time.steady())

    def _take(self, rate: RateLimit, address: str, what: str) -> None:
        if not rate.allows(address, self._time.steady()):
            raise Refused("rate_limited", f"One address may make {rate.most} {what} a minute. Try again shortly.")
