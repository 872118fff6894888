from enum import StrEnum
from ipaddress import IPv4Network, IPv6Network, ip_network
from typing import TYPE_CHECKING, Annotated, Any

import typer

from events.log import open_store
from server.cli.common import DbOption, fail, log_place, printable
from server.cli.site_urls import host_and_port, site_of

if TYPE_CHECKING:
    from server.limits import Limits


class Level(StrEnum):
    debug = "debug"
    info = "info"
    warning = "warning"
    error = "error"


def register(app: typer.Typer) -> None:
    app.command()(serve)


def serve(
    host: Annotated[
        str, typer.Option(envvar="REBOUND_HOST", help="The address to listen on. 0.0.0.0 lets other machines in.")
    ] = "127.0.0.1",
    port: Annotated[int, typer.Option(envvar="REBOUND_PORT", min=0, max=65535, help="0 takes any free port.")] = 8000,
    db: DbOption = None,
    public_url: Annotated[
        str | None,
        typer.Option(
            envvar="REBOUND_PUBLIC_URL", metavar="URL", help="Where a TLS proxy or a tunnel offers this server."
        ),
    ] = None,
    origin: Annotated[
        list[str] | None,
        typer.Option(envvar="REBOUND_ORIGINS", help="Another site whose pages may connect, as https://example.org."),
    ] = None,
    trusted_proxy: Annotated[
        list[str] | None,
        typer.Option(
            envvar="REBOUND_TRUSTED_PROXIES", metavar="ADDRESS", help="A proxy whose X-Forwarded-For is believed."
        ),
    ] = None,
    node_address: Annotated[
        str | None,
        typer.Option(
            envvar="REBOUND_NODE_ADDRESS",
            metavar="HOST:PORT",
            help="Where the other nodes of a cluster reach this one.",
        ),
    ] = None,
    limit: Annotated[
        list[str] | None, typer.Option(metavar="NAME=N", help="Change a limit, as in sockets_an_address=50.")
    ] = None,
    log_level: Annotated[Level, typer.Option(envvar="REBOUND_LOG_LEVEL", help="How much to log.")] = Level.info,
) -> None:
    """Host games: /, /ws, /healthz and /metrics on one port."""
    from events.log.group_commit import Log
    from events.log.store import SharedStore
    from events.signing import fingerprint
    from server.cards import CATALOGUE
    from server.cli.signing_key import key_for
    from server.net.addresses import address_for_nodes, link_for_others
    from server.net.app import App
    from server.net.json_logging import start_json_logging
    from server.net.process import authority, listen, run
    from server.tables.hosting.cluster import Cluster
    from server.tables.hosting.services import Services

    place, limits, proxies = log_place(db), _limits(limit or []), [_network(each) for each in trusted_proxy or ()]
    public = None if public_url is None else site_of(public_url, "--public-url")
    origins = [site_of(each, "--origin").origin for each in origin or ()] + ([public.origin] if public else [])
    given_address = None if node_address is None else host_and_port(node_address, "--node-address")
    with open_store(place, "serve") as store:
        start_json_logging(log_level)
        key = key_for(store)
        try:
            listener = listen(host, port)
        except (OSError, UnicodeError) as error:
            cause = getattr(error, "strerror", "that is not a host name").partition(" (while")[0]
            fail(f"Cannot listen on {host} port {port}: {cause}. Try another --port or --host.")
        where, (bound_host, bound_port, *_) = authority(listener), listener.getsockname()
        cluster, node_line = None, ""
        if isinstance(store, SharedStore):
            address = given_address or address_for_nodes(bound_host, bound_port)
            cluster = Cluster(store.leases, address, limits.lease_seconds, key)
            node_line = f"  node address   {address}\n"
        shared = public.url if public else None
        banner = (
            f"Rebound is serving http://{where}\n"
            f"  link to share  {link_for_others(bound_host, bound_port, shared)}\n"
            f"  websocket      ws://{where}/ws\n"
            f"{node_line}"
            f"  log            {store.name}\n"
            f"  signing key    {fingerprint(key.public)}\n"
            f"  cards          {_cards()}"
        )
        app = App(Services(Log(store), CATALOGUE, key, limits, cluster=cluster), origins, proxies, shared)
        run(app, listener, limits.stopping_seconds, lambda: print(printable(banner), flush=True))


def _cards() -> str:
    from server.cards.imported.errors import CardDataError
    from server.cards.imported.store import imported_cards

    try:
        with imported_cards() as imported:
            return imported.advice or f"{imported.count():,} imported"
    except CardDataError as error:
        return str(error)


def _limits(changes: list[str]) -> "Limits":
    from pydantic import ValidationError

    from server.limits import Limits

    given: dict[str, Any] = {}
    for change in changes:
        name, _, value = change.partition("=")
        if name not in Limits.model_fields:
            fail(f'No limit is named "{name}". They are: {", ".join(Limits.model_fields)}.')
        given[name] = value
    try:
        return Limits(**given)
    except ValidationError as error:
        first = error.errors()[0]
        name = str(first["loc"][0])
        fail(f"{f'--limit {name}' if name in given else f'REBOUND_{name.upper()}'}: {first['msg']}.")


def _network(text: str) -> IPv4Network | IPv6Network:
    try:
        return ip_network(text, strict=False)
    except ValueError:
        fail(f'--trusted-proxy takes an address or a network, as 127.0.0.1 or 10.0.0.0/8, not "{text}".')
