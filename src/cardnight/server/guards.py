"""Who is asking, and what a browser is told to allow."""

from collections.abc import Callable
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import Final
from urllib.parse import urlsplit

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cardnight.games.errors import RefusalError
from cardnight.server.config import Config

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


def check_origin(header: Header, config: Config) -> None:
    """Refuse a page of another site. A program sends no origin, and a page cannot set these headers."""
    origin = header("origin")
    if origin is None:
        return
    try:
        page = urlsplit(origin)
        public = urlsplit(config.public_url or "").netloc
        for name in filter(None, (header("host"), header("x-forwarded-host"), public)):
            host = urlsplit(f"//{name}")
            # A proxy may leave the port out of the name that it passes on.
            if page.hostname and host.hostname == page.hostname and host.port in (page.port, None):
                return
    except ValueError:
        pass
    raise RefusalError("wrong-origin", "This server answers only its own page.")


def client_address(peer: str, header: Header, config: Config) -> str:
    """What the limits count by: the nearest hop that is no trusted proxy. A client can forge those beyond."""
    hops = (header("x-forwarded-for") or "").split(",")
    address = _ip(peer)
    while address and hops and any(address in network for network in config.trusted_proxies):
        if (earlier := _ip(hops.pop())) is None:
            break
        address = earlier
    if isinstance(address, IPv6Address):  # a household has a whole /64
        return str(ip_network((int(address) >> 64 << 64, 64)) if int(address) >> 64 else address)
    return str(address)


def _ip(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text.strip())
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address
