"""`cardnight serve`."""

import logging
import os
import sys
import threading
import webbrowser
from pathlib import Path
from typing import Annotated

from typer import Option, echo

from cardnight.bots.loading import load_bot
from cardnight.bots.registry import BOTS
from cardnight.cli.failing import fail
from cardnight.cli.options import Data, data_directory
from cardnight.games.errors import RefusalError


def serve(
    host: Annotated[
        str, Option(envvar="CARDNIGHT_HOST", help="The address to listen on. 127.0.0.1 keeps others out.")
    ] = "0.0.0.0",
    port: Annotated[
        int | None, Option(envvar="CARDNIGHT_PORT", help="By default 8420, or the next that is free.")
    ] = None,
    data: Data = None,
    keep_days: Annotated[
        int | None,
        Option(
            envvar="CARDNIGHT_KEEP_DAYS", min=1, max=36500, help="Delete a table after this many unused days."
        ),
    ] = None,
    bot: Annotated[
        list[str] | None,
        Option(envvar="CARDNIGHT_BOT", help="Offer your own bot at the tables: module:Class, or a .py file."),
    ] = None,
    no_browser: Annotated[
        bool, Option("--no-browser", envvar="CARDNIGHT_NO_BROWSER", help="Do not open the page here.")
    ] = False,
) -> None:
    """Host tables for this machine and its network."""
    # Imported here, so that the other commands start quickly.
    from cardnight.server import network
    from cardnight.server.app import run
    from cardnight.server.config import Config
    from cardnight.store.protocol import StoreError
    from cardnight.store.sqlite import SqliteStore

    try:
        bots = _own_bots(bot or [])
        listener = network.listen(host, port)
        store = SqliteStore(data_directory(data))
    except (network.ListenError, StoreError, RefusalError) as error:
        fail(error)
    network.allow_many_sockets()
    port = listener.getsockname()[1]
    here, friends = network.own_address(host, port), network.friends_address(host, port)
    config = Config(
        address=friends,
        bots=bots,
        keep_days=keep_days,
        page=Path(os.environ.get("CARDNIGHT_PAGE", Config.page)),
        pace=float(os.environ.get("CARDNIGHT_PACE", Config.pace)),
    )
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(message)s")
    _announce(here, friends)
    if not no_browser and _has_a_screen():
        threading.Thread(target=webbrowser.open, args=[here], daemon=True).start()
    run(listener, store, config)


def _own_bots(sources: list[str]) -> dict[str, str]:
    """Each goes by its class's name."""
    bots: dict[str, str] = {}
    for source in sources:
        name = load_bot(source).__name__
        if bots.setdefault(name, source) != source or any(name in levels for levels in BOTS.values()):
            fail(f"Two bots are called {name}. Rename the class in {source}.")
    return bots


def _announce(here: str, friends: str | None) -> None:
    import segno

    echo(f"Cardnight is at {here}")
    if friends:
        echo(f"Friends on your network join at {friends}")
        blocks = (sys.stdout.encoding or "").lower().startswith("utf")
        segno.make(friends, micro=False).terminal(compact=blocks, border=2)
    echo("Press Ctrl+C to stop.")


def _has_a_screen() -> bool:
    """Without one, Python would start a text browser in the server's own terminal."""
    return sys.platform != "linux" or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
