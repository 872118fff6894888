"""Whose key a socket holds, and what it signs."""

from collections.abc import Collection
from ipaddress import IPv6Address, ip_address
from typing import Final
from urllib.parse import urlsplit

from events.batches import Signed
from events.log import new_token
from events.signing import fingerprint, fits
from events.statements import on_identifying
from server.loopback import is_loopback
from server.net.quotas import Quotas
from server.protocol.requests.fields import Proof
from server.rules.projector.projector import Refused
from server.tables.requests.following import require_reached
from server.tables.storage.game_log import read_page
from server.tables.table.signatures import Claim
from server.tables.table.table import Table

# A check costs a fifth as much as an answer does. However busy the server is, it makes one in so many.
_CHECKED_ONE_IN: Final = 16


def own_hosts(public_url: str | None, origins: Collection[str], local_address: str) -> set[str] | None:
    """The names by which a client may know this server. With no public URL it cannot tell, and takes any."""
    if public_url is None:
        return None
    local = ip_address(local_address)
    local = local.ipv4_mapped or local if isinstance(local, IPv6Address) else local
    return {str(local), *(urlsplit(each).hostname or "" for each in (public_url, *origins))}


class SocketIdentity:
    """A guest's has no `key`. Another node vouches for the key of a client that it speaks for."""

    def __init__(self, hosts: Collection[str] | None = None, key: str | None = None) -> None:
        self.key, self._hosts = key, hosts
        self._asked: bytes | None = None
        self._unchecked = _CHECKED_ONE_IN

    @property
    def player(self) -> str | None:
        return None if self.key is None else fingerprint(self.key)

    def require_player(self) -> str:
        if self.key is None:
            raise Refused("no_key", "That needs a player's key. Send `challenge` and `identify` first.")
        return fingerprint(self.key)

    def challenge(self, host: str) -> str:
        """Or another server, which this player also visits, could have them sign it and come here as them."""
        if not (
            self._hosts is None or host in self._hosts or is_loopback(f"//[{host}]" if ":" in host else f"//{host}")
        ):
            raise Refused("wrong_host", "This server takes keys only at its public URL. Connect there.")
        self._asked = on_identifying(host, challenge := new_token())
        return challenge

    def identify(self, key: str, signature: str) -> None:
        asked, self._asked = self._asked, None
        if self.key is not None:
            raise Refused("not_now", "This socket has a key already.")
        if asked is None or not fits(key, signature, asked):
            raise Refused("bad_signature", "That is not this key's signature on this socket's latest challenge.")
        self.key = key

    def check_the_next(self) -> None:
        """After a refusal, since the signature that was checked may have been false, or has gone into no batch."""
        self._unchecked = _CHECKED_ONE_IN

    async def claim(self, table: Table, seat: int, proof: Proof | None, quotas: Quotas) -> Claim:
        """For a seat that has a key. Its token plays it from elsewhere too, and the record then says so."""
        if self.key is None or self.key != table.seats[seat].key:
            return Claim(Signed(seat))
        if proof is None or not proof.seq:
            raise Refused("bad_signature", "This seat has a key, so its inputs must be `signed`, after some batch.")
        shown = table.followers.last
        require_reached(shown.seq, proof.seq)
        self._unchecked += 1
        if self._unchecked < _CHECKED_ONE_IN and not quotas.has_time_for_a_signature():
            return Claim(Signed(seat, proof.signature, proof.seq, proof.nonce, unchecked=True))
        self._unchecked = 0
        if proof.seq != shown.seq:
            [shown] = await read_page(table.services, table.game, proof.seq - 1, 1)
        return Claim(Signed(seat, proof.signature, proof.seq, proof.nonce), table.game, self.key, shown.hash.hex())
