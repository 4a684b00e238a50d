"""The parts of the server, put together and run."""

import asyncio
import logging
import secrets
import socket
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import Final

from starlette.applications import Starlette
from websockets.frames import CloseCode

from cardnight.games.errors import RefusalError
from cardnight.server.api import Api, refused
from cardnight.server.clock import Clock
from cardnight.server.collector import collect_once_busy
from cardnight.server.config import Config
from cardnight.server.door import Door
from cardnight.server.guards import with_policy
from cardnight.server.http_server import STOP_SECONDS, Entrance, HttpServer
from cardnight.server.live_tables import LiveTables
from cardnight.server.metrics import Metrics
from cardnight.server.page import Page, build_of
from cardnight.server.services import Services
from cardnight.server.sockets import Socket
from cardnight.server.thinking import Thinker
from cardnight.server.tournaments.api import TournamentApi
from cardnight.server.tournaments.live_tournaments import LiveTournaments
from cardnight.server.turns import Intake
from cardnight.store.protocol import Store

if sys.platform == "win32":
    from asyncio import new_event_loop
else:
    from uvloop import new_event_loop

RESYNC_SECONDS: Final = 2
SWEEP_SECONDS: Final = 10
PURGE_SECONDS: Final = 3600

OpenStore = Callable[[str], Awaitable[Store]]  # is given this server's name

log = logging.getLogger("cardnight")


def run(listener: socket.socket, open_store: OpenStore, config: Config, ready: Callable[[], None]) -> None:
    """Serve until the process is told to stop."""
    # The store's thread needs the interpreter several times a commit, and by default waits 5 ms for it.
    sys.setswitchinterval(0.0005)
    with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=new_event_loop) as runner:
        runner.run(_serve(listener, open_store, config, ready))


async def _serve(
    listener: socket.socket, open_store: OpenStore, config: Config, ready: Callable[[], None]
) -> None:
    name, metrics = secrets.token_hex(4), Metrics() if config.metrics else None
    services = Services(name, await open_store(name), Clock(), Thinker(guests=config.bots), config.pace)
    services = replace(services, build=lambda: build_of(config.page))
    tables = LiveTables(replace(services, on_commit=metrics.committed) if metrics else services)
    tournaments = LiveTournaments(tables)
    sockets: set[Socket] = set()
    intake, tunnel = Intake(), config.tunnel
    upkeep = _sweep(tournaments), _resync(tournaments), _purge(tournaments, config.keep_days)
    watches = collect_once_busy(sockets), services.clock.watch(tables.restart_clocks)
    chores = [asyncio.create_task(chore) for chore in (*upkeep, *watches)]

    def entrance(listener: socket.socket, config: Config) -> Entrance:
        routes = [
            *Api(tables, config).routes(),
            *TournamentApi(tournaments, config).routes(),
            *([metrics.route(tables.open, sockets)] if metrics and config.metrics else []),
            *Page(tournaments, config).routes(),
        ]
        app = with_policy(Starlette(routes=routes, exception_handlers={RefusalError: refused}), config)
        door = Door(tables.limits, config, intake)
        return Entrance(app, door, listener, partial(Socket, tournaments, config, sockets))

    @asynccontextmanager
    async def stopping() -> AsyncIterator[None]:
        log.info("Stopping, with %(sockets)s sockets open", {"sockets": len(sockets)})
        for chore in chores:
            chore.cancel()
        for live in tables.open.values():
            services.spawn(live.hand_over())
        tournaments.hand_over()
        await services.finish_tasks(STOP_SECONDS)
        for one in list(sockets):
            one.close(CloseCode.SERVICE_RESTART)
        yield
        await services.finish_tasks(STOP_SECONDS)
        services.thinker.stop()
        await services.store.close()
        if tunnel:  # here, since uvicorn raises SIGTERM again, and nothing after `serve` is run
            await asyncio.to_thread(tunnel.stop)

    entrances = [entrance(listener, config)]
    if tunnel:
        entrances.append(entrance(tunnel.listener, config.for_tunnel()))
    server = HttpServer(entrances, stopping)
    ready()
    if tunnel:
        tunnel.start()
    await server.serve()


async def _sweep(tournaments: LiveTournaments) -> None:
    while True:
        await asyncio.sleep(SWEEP_SECONDS)
        tournaments.sweep()
        tournaments.tables.sweep()


async def _resync(tournaments: LiveTournaments) -> None:
    while tournaments.services.store.shared:
        await asyncio.sleep(RESYNC_SECONDS)
        try:
            await tournaments.tables.resync()
            await tournaments.resync()
        except Exception:  # one bad table must not end this
            log.exception("The tables could not be brought up to date")


async def _purge(tournaments: LiveTournaments, keep_days: int | None) -> None:
    while keep_days:
        await tournaments.purge(keep_days)
        await tournaments.tables.purge(keep_days)
        await asyncio.sleep(PURGE_SECONDS)
