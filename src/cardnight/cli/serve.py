"""`cardnight serve`."""

import json
import logging
import os
import shutil
import sys
import threading
import webbrowser
from datetime import UTC, datetime
from functools import partial
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

from typer import Option

from cardnight.bots.levels import BOTS
from cardnight.bots.loading import load_bot
from cardnight.cli.banner import announce
from cardnight.cli.interrupts import stop_tidily
from cardnight.cli.options import Data, data_directory, fail, need_postgres
from cardnight.cli.share import ShareNews
from cardnight.games.errors import RefusalError
from cardnight.server.config import Config
from cardnight.store.protocol import Store, StoreError


def serve(
    host: Annotated[
        str, Option(envvar="CARDNIGHT_HOST", help="The address to listen on. 127.0.0.1 keeps others out.")
    ] = "0.0.0.0",
    port: Annotated[
        int | None, Option(envvar="CARDNIGHT_PORT", help="By default 8420, or the next that is free.")
    ] = None,
    data: Data = None,
    no_browser: Annotated[
        bool, Option("--no-browser", envvar="CARDNIGHT_NO_BROWSER", help="Do not open the page here.")
    ] = False,
    bot: Annotated[
        list[str] | None,
        Option(envvar="CARDNIGHT_BOT", help="Offer your own bot at the tables: module:Class, or a .py file."),
    ] = None,
    keep_days: Annotated[
        int | None,
        Option(
            envvar="CARDNIGHT_KEEP_DAYS",
            min=1,
            max=36500,
            help="Delete a table or a tournament after this many unused days.",
        ),
    ] = None,
    database: Annotated[
        str | None,
        Option(
            envvar="CARDNIGHT_DATABASE", metavar="URL", help="Keep tables in PostgreSQL: postgresql://..."
        ),
    ] = None,
    share: Annotated[
        bool,
        Option(
            "--share",
            envvar="CARDNIGHT_SHARE",
            help="Get a public HTTPS address for friends anywhere, through cloudflared.",
        ),
    ] = False,
    public_url: Annotated[
        str | None,
        Option(
            envvar="CARDNIGHT_PUBLIC_URL", metavar="URL", help="The home page's address, for invitations."
        ),
    ] = None,
    trusted_proxy: Annotated[
        list[str] | None,
        Option(
            envvar="CARDNIGHT_TRUSTED_PROXY", help="An address or network whose X-Forwarded-For is believed."
        ),
    ] = None,
    metrics: Annotated[
        bool, Option("--metrics", envvar="CARDNIGHT_METRICS", help="Serve Prometheus metrics at /metrics.")
    ] = False,
    json_logs: Annotated[
        bool, Option("--json-logs", envvar="CARDNIGHT_JSON_LOGS", help="Log one JSON object a line.")
    ] = False,
) -> None:
    """Host tables for this machine and its network."""
    # Imported here, so that the other commands start quickly.
    from cardnight.server import network
    from cardnight.server.app import run
    from cardnight.server.tunnel import Tunnel

    async def open_store(server: str) -> Store:
        if database:
            from cardnight.store.postgres import PostgresStore

            return await PostgresStore.open(database, server)
        from cardnight.store.sqlite import SqliteStore

        return SqliteStore(data_directory(data))

    def ready() -> None:
        if json_logs:
            logging.getLogger("cardnight").info("Cardnight is at %(url)s", {"url": here})
        else:
            announce(here, config)
        if cloudflared:
            news.opening()
        elif share:
            news.missing()
        if not no_browser and _has_a_screen():
            threading.Thread(target=webbrowser.open, args=[here], daemon=True).start()

    if share and public_url:
        fail("--share and --public-url (CARDNIGHT_PUBLIC_URL) each set the address for friends. Use one.")
    if database:
        need_postgres()
    cloudflared, news = shutil.which("cloudflared") if share else None, ShareNews(as_json=json_logs)
    _set_up_logs(as_json=json_logs)
    try:
        listener = network.listen(host, port)
        network.allow_many_sockets()
        port = listener.getsockname()[1]
        here = network.own_address(host, port)
        config = Config(
            local_urls=partial(network.friends_addresses, host, port),
            public_url=_home_page(public_url) if public_url else None,
            tunnel=Tunnel(cloudflared, network.listen("127.0.0.1", 0), news) if cloudflared else None,
            trusted_proxies=tuple(
                _network(one) for given in trusted_proxy or [] for one in given.split(",") if one
            ),
            keep_days=keep_days,
            metrics=metrics,
            bots=_own_bots(bot or []),
            page=Path(os.environ.get("CARDNIGHT_PAGE", Config.page)),
            pace=float(os.environ.get("CARDNIGHT_PACE", Config.pace)),
        )
        stop_tidily()
        run(listener, open_store, config, ready)
    except (network.ListenError, StoreError, RefusalError) as error:
        fail(error)


def _home_page(url: str) -> str:
    try:
        parts = urlsplit(url.strip())
        extras = parts.query or parts.fragment or parts.username
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and not extras:
            return parts.geturl().rstrip("/") + "/"
    except ValueError:
        pass
    fail(f"--public-url cannot be {url!r}. Write it as https://example.org/cards/")


def _network(text: str) -> IPv4Network | IPv6Network:
    try:
        return ip_network(text.strip(), strict=False)
    except ValueError:
        fail(f"--trusted-proxy cannot be {text!r}. Write it as 127.0.0.1 or 10.0.0.0/8")


def _own_bots(sources: list[str]) -> dict[str, str]:
    """Each goes by its class's name."""
    bots: dict[str, str] = {}
    for source in sources:
        name = load_bot(source).__name__
        if bots.setdefault(name, source) != source or any(name in levels for levels in BOTS.values()):
            fail(f"Two bots are called {name}. Rename the class in {source}.")
    return bots


def _has_a_screen() -> bool:
    """Without one, Python would start a text browser in the server's own terminal."""
    return sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))


class _JsonLines(logging.Formatter):
    """One JSON object a line. No token, card or player's text goes in the log."""

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "message": record.getMessage(),
        }
        if isinstance(record.args, dict):  # a message's named values are fields too
            line |= {name: str(value) for name, value in record.args.items()}
        if record.exc_info:
            line["traceback"] = self.formatException(record.exc_info)
        return json.dumps(line)


def _set_up_logs(*, as_json: bool) -> None:
    """A terminal is shown only trouble. JSON is for a collector, which is told of ordinary events too."""
    handler = logging.StreamHandler()
    handler.setFormatter(_JsonLines() if as_json else logging.Formatter("%(asctime)s %(message)s"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    logging.getLogger("cardnight").setLevel(logging.INFO if as_json else logging.WARNING)
