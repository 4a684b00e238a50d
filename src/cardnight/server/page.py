"""The built client: one page for every address, and its files."""

import gzip
import re
from functools import lru_cache
from hashlib import sha256
from html import escape
from pathlib import Path
from typing import Final, NamedTuple
from urllib.parse import quote

from starlette.requests import Request
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.routing import Route

from cardnight.games.errors import RefusalError
from cardnight.games.registry import GAMES
from cardnight.server.api import address_of
from cardnight.server.config import SITE, Config
from cardnight.server.guards import home_page
from cardnight.server.tournaments.live_tournaments import LiveTournaments
from cardnight.tables.projection import preview

# Not the system's list, which on Windows can call a script text/plain.
_TYPES: Final = {
    ".css": "text/css",
    ".html": "text/html",
    ".jpg": "image/jpeg",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
}
_ENCODINGS: Final = {"br": ".br", "gzip": ".gz"}
_LISTING_MS: Final = 200  # the page may be built again under a running server
_TITLES: Final = " or ".join(game.title for game in GAMES.values())
_SCRIPT: Final = re.compile(r'<script\b[^>]*\bsrc="[^"]*assets/([^"/]+)"')


class _Invitation(NamedTuple):
    """What a chat app shows for a link."""

    path: str
    title: str = "Cardnight"
    text: str = f"Play {_TITLES} with friends."


class Page:
    def __init__(self, tournaments: LiveTournaments, config: Config) -> None:
        self._tournaments = tournaments
        self._tables = tournaments.tables
        self._config = config
        self._folder = config.page.resolve()
        self._files: dict[str, Path] = {}
        self._list_again_at = 0

    def routes(self) -> list[Route]:
        return [
            Route("/", self.index),
            Route("/t/{code}", self.invitation),
            Route("/e/{code}", self.tournament),
            Route("/r/{id}", self.index),
            Route("/{path:path}", self.file),
        ]

    async def invitation(self, request: Request) -> Response:
        try:
            live = await self._tables.find(request.path_params["code"], address_of(request, self._config))
        except RefusalError:  # the page says what is wrong
            return await self.index(request)
        table = preview(live.table)
        shown = _Invitation(f"t/{table.code}")
        if table.host:
            title = f"{table.host} invites you to {GAMES[table.game].title}"
            shown = _Invitation(shown.path, title, f"Tap to join table {table.code}.")
        return await self.index(request, shown=shown)

    async def tournament(self, request: Request) -> Response:
        address = address_of(request, self._config)
        try:
            live = await self._tournaments.find(request.path_params["code"], address)
        except RefusalError:
            return await self.index(request)
        code, game = live.tournament.code, GAMES[live.tournament.plan.settings.game].title
        shown = _Invitation(f"e/{code}", f"A {game} tournament", f"Tap to join tournament {code}.")
        return await self.index(request, shown=shown)

    async def index(self, request: Request, status: int = 200, shown: _Invitation | None = None) -> Response:
        try:
            html = (self._folder / "index.html").read_text("utf-8")
        except FileNotFoundError:
            return PlainTextResponse("The page has not been built. In a checkout, use `make run`.", 503)
        # A relative base works under any prefix that a proxy adds, with nothing to configure.
        base = "../" * (request.scope["raw_path"].count(b"/") - 1) or "./"
        html = html.replace("<head>", f'<head><base href="{base}">', 1)
        home = self._config.public_home or home_page(request, self._config)
        shown = shown or _Invitation(quote(request.url.path.lstrip("/")))
        html = html.replace("</head>", f"{_preview_tags(home, *shown)}</head>", 1)
        body, headers = html.encode(), {"cache-control": "no-cache", "vary": "accept-encoding"}
        if "gzip" in _accepted(request):
            body, headers["content-encoding"] = gzip.compress(body, mtime=0), "gzip"
        return _unless_held(request, HTMLResponse(body, status, headers | {"etag": _tag(body)}))

    async def file(self, request: Request) -> Response:
        name: str = request.path_params["path"]
        path = self._find(name)
        if path is None:
            if "text/html" in request.headers.get("accept", ""):
                return await self.index(request, 404)
            return PlainTextResponse("Not found", 404)
        # A file in assets/ has its content's hash in its name.
        cache = "public, max-age=31536000, immutable" if name.startswith("assets/") else "no-cache"
        headers = {"cache-control": cache, "vary": "accept-encoding"}
        if path.suffix == ".html" and name != "index.html":  # a page that stands alone, to be kept
            headers["content-disposition"] = f'attachment; filename="{path.name}"'
        sent, accepted = path, _accepted(request)
        for encoding, suffix in _ENCODINGS.items():
            if encoding in accepted and (packed := path.with_name(path.name + suffix)).is_file():
                sent, headers["content-encoding"] = packed, encoding
                break
        body, headers["etag"] = _contents(sent, sent.stat().st_mtime_ns)
        return _unless_held(request, Response(body, 200, headers, _TYPES[path.suffix]))

    def _find(self, name: str) -> Path | None:
        # Looked up among the files that are there, so that no request ever becomes a path.
        now = self._tables.services.clock.steady()
        if name not in self._files and now >= self._list_again_at:
            files = (path for path in self._folder.rglob("*") if path.suffix in _TYPES)
            names = {path.relative_to(self._folder).as_posix(): path for path in files}
            self._files = {name: path for name, path in names.items() if not name.startswith(f"{SITE}/")}
            self._list_again_at = now + _LISTING_MS
        return path if (path := self._files.get(name)) and path.is_file() else None


def _accepted(request: Request) -> list[str]:
    return [part.split(";")[0].strip() for part in request.headers.get("accept-encoding", "").split(",")]


@lru_cache(maxsize=512)
def _contents(path: Path, _modified: int) -> tuple[bytes, str]:
    """Shared by all who ask, so that a slow download holds neither an open file nor a copy."""
    body = path.read_bytes()
    return body, _tag(body)


def _tag(body: bytes) -> str:
    return f'"{sha256(body).hexdigest()[:32]}"'


def _unless_held(request: Request, response: Response) -> Response:
    """Send nothing to a browser that has this very thing. A proxy that compresses marks the tag as weak."""
    held = [tag.strip().removeprefix("W/") for tag in request.headers.get("if-none-match", "").split(",")]
    if response.status_code == 200 and response.headers["etag"] in held:
        kept = {name: value for name, value in response.headers.items() if not name.startswith("content-")}
        return Response(None, 304, kept)
    return response


def build_of(page: Path) -> str | None:
    """The entry script's name, which holds a hash of all that it loads, so a tab can tell it is stale."""
    index = page / "index.html"
    try:
        return _entry_script(index, index.stat().st_mtime_ns)
    except OSError:  # it has not been built
        return None


@lru_cache(maxsize=1)
def _entry_script(index: Path, _modified: int) -> str | None:
    names: list[str] = _SCRIPT.findall(index.read_text("utf-8"))
    return names[-1] if names else None


def _preview_tags(home: str, path: str, title: str, text: str) -> str:
    """`home` is the home page's whole address."""
    tags = {
        "og:type": "website",
        "og:site_name": "Cardnight",
        "og:url": home + path,
        "og:title": title,
        "og:description": f"{text} No account, and nothing to install.",
        "og:image": f"{home}preview.jpg",
        "og:image:width": "1200",
        "og:image:height": "630",
    }
    written = (f'<meta property="{name}" content="{escape(value)}">' for name, value in tags.items())
    return "".join(written) + '<meta name="twitter:card" content="summary_large_image">'
