"""Muting and banning, and the log of what the operator has done."""

from collections.abc import Sequence
from ipaddress import IPv6Network, ip_network
from typing import Annotated, Final, Literal

import msgspec
import typer

from events.log import Store, open_store
from events.log.moderation import SANCTIONS, Act
from server.cli.columns import print_line, print_rows
from server.cli.common import DbOption, JsonOption, fail, log_place, print_json
from server.cli.moderate.acting import (
    ReasonOption,
    checked_reason,
    date,
    existing_log,
    log_act,
    now,
    player_of,
    span_of,
)

_HEADINGS: Final = ("time (UTC)", "by", "act", "of", "until", "reason")

TargetArgument = Annotated[
    str, typer.Argument(metavar="KEY|ADDRESS", help="A key's fingerprint, or an address or network.")
]
ToldReasonOption = Annotated[str, typer.Option(metavar="TEXT", help="Why. The player is shown it.")]
SpanOption = Annotated[str, typer.Option("--for", metavar="TIME", help="Such as 12h, 7d or 1y, or else ever.")]


def mute(
    target: TargetArgument, reason: ToldReasonOption, span: SpanOption, db: DbOption = None, as_json: JsonOption = False
) -> None:
    """Keep a key or an address from chatting. They can still play."""
    _impose("mute", target, reason, span, db, as_json)


def ban(
    target: TargetArgument, reason: ToldReasonOption, span: SpanOption, db: DbOption = None, as_json: JsonOption = False
) -> None:
    """Keep a key or an address off the server. Every node closes their sockets within a second or two."""
    _impose("ban", target, reason, span, db, as_json)


def _impose(kind: Literal["ban", "mute"], text: str, reason: str, span: str, db: str | None, as_json: bool) -> None:
    target, reason = _target(text), checked_reason(reason)
    until = None if span.strip().lower() == "ever" else now() + span_of(span, "--for")
    with existing_log(db) as store:
        act = log_act(store, kind, target, reason, until)
    if as_json:
        print_json(msgspec.structs.asdict(act))
    else:
        end = "for ever" if until is None else f"until {date(until)} UTC"
        print_line(f"{target} is {'banned' if kind == 'ban' else 'muted'} {end}.")


def lift(target: TargetArgument, reason: ReasonOption, db: DbOption = None, as_json: JsonOption = False) -> None:
    """End the ban and the mute of a key or an address."""
    target, reason = _target(target), checked_reason(reason)
    with existing_log(db) as store:
        if all(act.target != target for act in _in_force(store)):
            fail(f"{target} is neither banned nor muted. `rebound moderate sanctions` lists those that are.")
        act = log_act(store, "lift", target, reason)
    if as_json:
        print_json(msgspec.structs.asdict(act))
    else:
        print_line(f"{target} is no longer banned or muted.")


def list_sanctions(db: DbOption = None, as_json: JsonOption = False) -> None:
    """List the bans and mutes that are in force."""
    with open_store(log_place(db), "read") as store:
        _print("sanctions", _in_force(store), as_json, "Nobody is banned or muted.")


def list_acts(db: DbOption = None, as_json: JsonOption = False) -> None:
    """List all that an operator has done with these commands, oldest first."""
    with open_store(log_place(db), "read") as store:
        _print("acts", list(store.moderation.acts().values()), as_json, "No operator has done anything yet.")


def _in_force(store: Store) -> list[Act]:
    from server.tables.hosting.sanctions import Sanctions

    sanctions = Sanctions()
    sanctions.follow(store.moderation.acts(kinds=SANCTIONS).values())
    return sanctions.in_force(now())


def _print(name: str, acts: Sequence[Act], as_json: bool, if_none: str) -> None:
    if as_json:
        print_json({name: list(map(msgspec.structs.asdict, acts))})
    elif acts:
        print_rows([_HEADINGS, *map(_row, acts)], columns=len(_HEADINGS), indent=0)
    else:
        print_line(if_none)


def _row(act: Act) -> tuple[str, ...]:
    games = act.games[0] if len(act.games) == 1 else f"{len(act.games)} games" if act.games else "-"
    until = date(act.until) if act.until is not None else "ever" if act.kind in ("ban", "mute") else "-"
    return date(act.time), act.by, act.kind, act.target or games, until, act.reason


def _target(text: str) -> str:
    """As the server counts addresses: an IPv6 /64 is one."""
    if (player := player_of(text)) is not None:
        return player
    try:
        network = ip_network(text.strip().partition("%")[0], strict=False)
    except ValueError:
        fail(f"{text[:80]!r} is not a key's fingerprint, which has 32 hexadecimal digits, nor an address or a network.")
    if isinstance(network, IPv6Network) and network.prefixlen > 64:
        mapped = network.network_address.ipv4_mapped
        network = ip_network((mapped, network.prefixlen - 96)) if mapped else network.supernet(new_prefix=64)
    return str(network.network_address if network.num_addresses == 1 else network)
