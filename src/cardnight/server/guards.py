"""Who is asking, at what address, and what a browser is told to allow."""

import re
from collections.abc import Callable
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import Final
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from cardnight.games.errors import RefusalError
from cardnight.server.config import Config
from cardnight.server.network import is_loopback

_POLICY: Final = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; manifest-src 'self'; "
    "worker-src 'self'; base-uri 'self'; form-action 'self'; frame-ancestors 'none'; connect-src 'self'"
)
_HEADERS: Final = [(b"x-content-type-options", b"nosniff"), (b"referrer-policy", b"same-origin")]
_PLAIN_HOST: Final = re.compile(r"(?P<name>[a-zA-Z0-9-]+(?:\.[a-zA-Z0-9-]+)*)(?::(?P<port>[0-9]{1,5}))?")
_USUAL_PORTS: Final = {"http": 80, "https": 443}
_MOST_PROXIES: Final = 8

Header = Callable[[str], str | None]
"""Looks up a request's header."""


def with_policy(app: ASGIApp, config: Config) -> ASGIApp:
    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_policy(message: Message) -> None:
            if message["type"] == "http.response.start":
                policy = (b"content-security-policy", _policy(Headers(scope=scope).get, config).encode())
                message["headers"] = [*message.get("headers", ()), policy, *_HEADERS]
            await send(message)

        await app(scope, receive, send_with_policy)

    return guarded


def _policy(header: Header, config: Config) -> str:
    """Before 15.4, Safari's 'self' leaves out sockets, so those that `check_origin` accepts are named too."""
    # Only a plain name gets in, so a header can add neither a wildcard nor a directive.
    hosts = filter(None, map(_PLAIN_HOST.fullmatch, _own_hosts(header, config)))
    sockets = (
        f"{scheme}://{host['name']}:{host['port'] or '*'}" for host in hosts for scheme in ("ws", "wss")
    )
    return " ".join([_POLICY, *dict.fromkeys(sockets)])


def _own_hosts(header: Header, config: Config) -> list[str]:
    """The names by which a browser may have reached this server. A proxy may leave the port out."""
    public = urlsplit(config.public_home or "").netloc
    forwarded = [] if config.through_tunnel else (header("x-forwarded-host") or "").split(",")[:_MOST_PROXIES]
    return list(filter(None, (header("host"), *map(str.strip, forwarded), public)))


def check_origin(header: Header, config: Config) -> None:
    """Refuse a page of another site. A program sends no origin, and a page cannot set these headers."""
    origin = header("origin")
    if origin is None:
        return
    try:
        page = urlsplit(origin)
        port = page.port or _USUAL_PORTS.get(page.scheme)
        for name in _own_hosts(header, config):
            host = urlsplit(f"//{name}")
            if page.hostname and host.hostname == page.hostname and host.port in (port, None):
                return
    except ValueError:
        pass
    raise RefusalError("wrong-origin", "This server answers only its own page.")


def client_address(peer: str, header: Header, config: Config) -> str:
    """What the limits count by: the nearest hop that is no trusted proxy. A client can forge those beyond."""
    hops = (header("x-forwarded-for") or "").split(",")
    address = _ip(peer)
    if config.through_tunnel:  # Cloudflare adds the last hop, and the rest are the visitor's own words
        address = _ip(hops[-1]) or address
    while hops and _trusted(address, config):
        if (earlier := _ip(hops.pop())) is None:
            break
        address = earlier
    if isinstance(address, IPv6Address):  # a household has a whole /64
        return str(ip_network((int(address) >> 64 << 64, 64)) if int(address) >> 64 else address)
    return str(address)


def is_trusted_proxy(peer: str, config: Config) -> bool:
    return config.through_tunnel or _trusted(_ip(peer), config)


def _trusted(address: IPv4Address | IPv6Address | None, config: Config) -> bool:
    return address is not None and any(address in network for network in config.trusted_proxies)


def _ip(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text.strip())
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def home_page(request: Request, config: Config) -> str:
    """Where the sender sees the home page. Proxy headers are believed: they shape only this answer."""
    if config.through_tunnel:
        return f"https://{request.url.netloc}/"
    scheme = _forwarded(request, "proto", r"https?") or request.url.scheme
    host = _forwarded(request, "host", r"[\w.-]+(:\d+)?|\[[\da-f:.]+\](:\d+)?") or request.url.netloc
    prefix = _forwarded(request, "prefix", r"(/[\w.~%-]*)+") or ""
    return f"{scheme}://{host}{prefix.rstrip('/')}/"


def is_at_localhost(request: Request, config: Config) -> bool:
    """Whether the page was opened under a name that no other device can use."""
    try:
        page = request.headers.get("referer") or home_page(request, config)
        return is_loopback(urlsplit(page).hostname or "")
    except ValueError:
        return False


def _forwarded(request: Request, name: str, form: str) -> str | None:
    """What the proxy nearest the browser said, in either the usual header or RFC 7239's."""
    standard = re.search(rf'\b{name}="?([^";,]+)', request.headers.get("forwarded", ""), re.IGNORECASE)
    said = request.headers.get(f"x-forwarded-{name}") or (standard[1] if standard else "")
    first = said.split(",")[0].strip()
    return first if re.fullmatch(form, first, re.ASCII | re.IGNORECASE) else None
