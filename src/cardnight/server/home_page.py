"""The address at which a request's sender sees the home page. A proxy may have changed it on the way.

These headers are believed from anyone: they shape only the answer to whoever sent them.
"""

import re
from urllib.parse import urlsplit

from starlette.requests import Request

from cardnight.server.network import is_loopback


def home_page(request: Request) -> str:
    scheme = _forwarded(request, "proto", r"https?") or request.url.scheme
    host = _forwarded(request, "host", r"[\w.-]+(:\d+)?|\[[\da-f:.]+\](:\d+)?") or request.url.netloc
    prefix = _forwarded(request, "prefix", r"(/[\w.~%-]*)+") or ""
    return f"{scheme}://{host}{prefix.rstrip('/')}/"


def is_at_localhost(request: Request) -> bool:
    """Whether the page was opened under a name that no other device can use."""
    try:
        return is_loopback(urlsplit(request.headers.get("referer") or home_page(request)).hostname or "")
    except ValueError:
        return False


def _forwarded(request: Request, name: str, form: str) -> str | None:
    """What the proxy nearest the browser said, in either the usual header or RFC 7239's."""
    standard = re.search(rf'\b{name}="?([^";,]+)', request.headers.get("forwarded", ""), re.IGNORECASE)
    said = request.headers.get(f"x-forwarded-{name}") or (standard[1] if standard else "")
    first = said.split(",")[0].strip()
    return first if re.fullmatch(form, first, re.ASCII | re.IGNORECASE) else None
