"""Who is asking, and what a browser is told to allow."""

from collections.abc import Callable
from ipaddress import IPv6Address, ip_address, ip_network
from typing import Final
from urllib.parse import urlsplit

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cardnight.games.errors import RefusalError

_POLICY: Final = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
    "manifest-src 'self'; worker-src 'self'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'"
)
_HEADERS: Final = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
]

Header = Callable[[str], str | None]
"""Looks up a request's header."""


def with_policy(app: ASGIApp) -> ASGIApp:
    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message.get("headers", ()), *_HEADERS]
            await send(message)

        await app(scope, receive, send_with_policy)

    return guarded


def check_origin(header: Header) -> None:
    """Refuse a page of another site. A program sends no origin, and a page cannot set these headers."""
    origin = header("origin")
    if origin is None:
        return
    try:
        page = urlsplit(origin)
        for name in filter(None, (header("host"), header("x-forwarded-host"))):
            host = urlsplit(f"//{name}")
            # A proxy may leave the port out of the name that it passes on.
            if page.hostname and host.hostname == page.hostname and host.port in (page.port, None):
                return
    except ValueError:
        pass
    raise RefusalError("wrong-origin", "This server answers only its own page.")


def client_address(peer: str) -> str:
    """What the limits count by. With IPv6 a household has a whole /64."""
    try:
        address = ip_address(peer)
    except ValueError:
        return peer
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return peer
