"""The parts of the server, put together and run."""

import asyncio
import logging
import secrets
import socket
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from typing import Final, cast

import uvicorn
from starlette.applications import Starlette
from uvicorn.loops.auto import auto_loop_factory
from websockets.frames import CloseCode

from cardnight.games.errors import RefusalError
from cardnight.server.api import Api, refused
from cardnight.server.build import build_of
from cardnight.server.clock import Clock
from cardnight.server.collector import Collector
from cardnight.server.config import Config
from cardnight.server.guards import with_policy
from cardnight.server.live_tables import LiveTables
from cardnight.server.metrics import Metrics
from cardnight.server.page import Page
from cardnight.server.services import Services
from cardnight.server.sockets import Socket
from cardnight.server.thinking import Thinker
from cardnight.store.protocol import Store

PATROL_SECONDS: Final = 2
SWEEP_SECONDS: Final = 10
PURGE_SECONDS: Final = 3600
STOP_SECONDS: Final = 3

log = logging.getLogger("cardnight")


def run(
    listener: socket.socket,
    open_store: Callable[[str], Awaitable[Store]],
    config: Config,
    ready: Callable[[], None],
) -> None:
    """Serve until the process is told to stop. `open_store` is given this server's name."""

    async def serve() -> None:
        name = secrets.token_hex(4)
        services = Services(name, await open_store(name), Clock(), Thinker(guests=config.bots), config.pace)
        server = _Server(services, config)
        ready()
        await server.serve([listener])

    with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=auto_loop_factory()) as runner:
        runner.run(serve())


class _Server(uvicorn.Server):
    def __init__(self, services: Services, config: Config) -> None:
        services = replace(services, build=lambda: build_of(config.page))
        metrics = Metrics() if config.metrics else None
        tables = self._tables = LiveTables(
            replace(services, on_commit=metrics.committed) if metrics else services
        )
        self._keep_days = config.keep_days
        self._sockets: set[Socket] = set()
        routes = [
            *Api(tables, config).routes(),
            *([metrics.route(tables.open, self._sockets)] if metrics else []),
            *Page(tables, config).routes(),
        ]
        settings = uvicorn.Config(
            with_policy(Starlette(routes=routes, exception_handlers={RefusalError: refused}), config),
            ws=cast(type[asyncio.Protocol], lambda **_: Socket(tables, config, self._sockets)),
            lifespan="off",
            proxy_headers=False,
            log_config=None,
            access_log=False,
            server_header=False,
            timeout_graceful_shutdown=STOP_SECONDS,
        )
        super().__init__(settings)
        self._collector = Collector()

    async def on_tick(self, counter: int) -> bool:
        self._collector.tick()
        return await super().on_tick(counter)

    async def main_loop(self) -> None:
        chores = [asyncio.create_task(chore()) for chore in (self._sweep, self._patrol, self._purge)]
        await super().main_loop()
        for chore in chores:
            chore.cancel()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        services = self._tables.services
        log.info("Stopping, with %(sockets)s sockets open", {"sockets": len(self._sockets)})
        for listener in self.servers:
            listener.close()
        for live in self._tables.open.values():
            services.spawn(live.hand_over())
        await self._finish_tasks()
        for one in list(self._sockets):
            one.close(CloseCode.SERVICE_RESTART)
        await super().shutdown(sockets)
        await self._finish_tasks()
        services.thinker.stop()
        await services.store.close()

    async def _finish_tasks(self) -> None:
        if tasks := self._tables.services.tasks:
            await asyncio.wait(tasks, timeout=STOP_SECONDS)

    async def _sweep(self) -> None:
        while True:
            await asyncio.sleep(SWEEP_SECONDS)
            self._tables.sweep()

    async def _patrol(self) -> None:
        while self._tables.services.store.shared:
            await asyncio.sleep(PATROL_SECONDS)
            try:
                await self._tables.patrol()
            except Exception:  # one bad table must not end the patrols
                log.exception("A patrol failed")

    async def _purge(self) -> None:
        while self._keep_days:
            await self._tables.purge(self._keep_days)
            await asyncio.sleep(PURGE_SECONDS)
