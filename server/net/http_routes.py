"""Plain HTTP on the server's port, and who may open a websocket."""

import hmac
import json
from collections.abc import Callable, Collection
from http import HTTPStatus
from typing import Final

from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from websockets.asyncio.server import ServerConnection
from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from events.log.leases import Node
from events.signing import fingerprint
from server.net import relay
from server.web.files import CONTENT_SECURITY_POLICY, client_files

_PLAIN: Final = "text/plain; charset=utf-8"


class HttpRoutes:
    def __init__(
        self, origins: Collection[str], healthy: Callable[[], bool], node: Node | None, key: str, public_url: str | None
    ) -> None:
        self._origins = {origin.lower().rstrip("/") for origin in origins}
        self._healthy, self._node = healthy, node
        self._key = json.dumps({"key": key, "fingerprint": fingerprint(key)}).encode()
        self._site = json.dumps({"public_url": public_url}).encode()

    def respond(self, connection: ServerConnection, request: Request) -> Response | None:
        """None lets the websocket handshake go ahead."""
        if request.method not in ("GET", "HEAD"):
            response = _response(HTTPStatus.METHOD_NOT_ALLOWED, b"Only GET and HEAD are served.\n")
            response.headers["Allow"] = "GET, HEAD"
            return response
        page = self._page(connection, request)
        if page is not None and request.method == "HEAD":
            page.body = b""
        return page

    def _page(self, connection: ServerConnection, request: Request) -> Response | None:
        match request.path.partition("?")[0]:
            case "/ws" if self._admits(request.headers):
                return None
            case "/ws":
                return _response(HTTPStatus.FORBIDDEN, b"Pages from that origin may not connect. See --origin.\n")
            case relay.PATH if self._is_from_a_node(connection, request.headers):
                return None
            case path if file := client_files().get(path):
                return _response(HTTPStatus.OK, file.body, file.content_type)
            case "/key":
                return _response(HTTPStatus.OK, self._key, "application/json")
            case "/site":
                return _response(HTTPStatus.OK, self._site, "application/json")
            case "/healthz" if self._healthy():
                return _response(HTTPStatus.OK, b"ok\n")
            case "/healthz":
                return _response(HTTPStatus.SERVICE_UNAVAILABLE, b"The log cannot be written.\n")
            case "/metrics":
                return _response(HTTPStatus.OK, generate_latest(), CONTENT_TYPE_LATEST)
        return _response(HTTPStatus.NOT_FOUND, b"Not found.\n")

    def _admits(self, headers: Headers) -> bool:
        """A browser names the page that connects. A program names none, and could name any."""
        own = {f"{scheme}://{host.lower()}" for host in headers.get_all("Host") for scheme in ("http", "https")}
        return all(origin.lower() in own | self._origins for origin in headers.get_all("Origin"))

    def _is_from_a_node(self, connection: ServerConnection, headers: Headers) -> bool:
        """TLS shows that it holds the signing key, and the secret that it means this run of this node."""
        if not connection.transport.get_extra_info("peercert"):
            return False
        given = "".join(headers.get_all(relay.SECRET_HEADER)).encode(errors="replace")
        return self._node is not None and hmac.compare_digest(given, relay.credentials(self._node).encode())


def _response(status: HTTPStatus, body: bytes, content_type: str = _PLAIN) -> Response:
    headers = {
        "Content-Type": content_type,
        "Content-Length": str(len(body)),
        "Cache-Control": "no-store",
        "Content-Security-Policy": CONTENT_SECURITY_POLICY,
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
        "Connection": "close",
    }
    return Response(status.value, status.phrase, Headers(headers), body)
