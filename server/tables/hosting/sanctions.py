"""The bans and mutes that are in force. They follow from the operator's acts."""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from ipaddress import IPv4Network, IPv6Network, ip_network
from typing import Literal

from events.log.moderation import Act
from server.rules.projector.projector import Refused

Sanction = Literal["ban", "mute"]


class Sanctions:
    """A later act replaces one of its kind against the same target."""

    def __init__(self) -> None:
        self._acts: dict[tuple[str, str], Act] = {}
        self._networks: dict[str, IPv4Network | IPv6Network] = {}

    def follow(self, acts: Iterable[Act]) -> None:
        for act in acts:
            if act.kind in ("ban", "mute"):
                self._acts[act.kind, act.target] = act
                if (network := _network(act.target)) is not None:
                    self._networks[act.target] = network
            elif act.kind == "lift":
                self._acts.pop(("ban", act.target), None)
                self._acts.pop(("mute", act.target), None)
                self._networks.pop(act.target, None)

    def in_force(self, now: int) -> list[Act]:
        return [act for act in self._acts.values() if _holds(act, now)]

    def require_none(self, kind: Sanction, now: int, player: str | None, address: str | None = None) -> None:
        for target in self._targets(player, address) if self._acts else ():
            if (act := self._acts.get((kind, target))) is not None and _holds(act, now):
                whom = "this key" if target == player else "this address"
                end = "" if act.until is None else f" until {datetime.fromtimestamp(act.until / 1000, UTC):%F %R} UTC"
                if kind == "ban":
                    raise Refused("banned", f"The operator has banned {whom}{end}: {act.reason}")
                raise Refused("muted", f"The operator has muted {whom}{end}: {act.reason}")

    def _targets(self, player: str | None, address: str | None) -> Iterator[str]:
        if player is not None:
            yield player
        if self._networks and address is not None and (own := _network(address)) is not None:
            yield from (target for target, network in self._networks.items() if own.network_address in network)


def _holds(act: Act, now: int) -> bool:
    return act.until is None or now < act.until


def _network(target: str) -> IPv4Network | IPv6Network | None:
    try:
        return ip_network(target)
    except ValueError:
        return None
