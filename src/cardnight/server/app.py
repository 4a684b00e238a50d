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
from cardnight.server.house import House
from cardnight.server.metrics import Metrics
from cardnight.server.page import Page
from cardnight.server.rooms import Rooms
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
        house = House(name, await open_store(name), Clock(), Thinker(guests=config.bots), config.pace)
        server = _Server(house, config)
        ready()
        await server.serve([listener])

    with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=auto_loop_factory()) as runner:
        runner.run(serve())


class _Server(uvicorn.Server):
    def __init__(self, house: House, config: Config) -> None:
        house = replace(house, build=lambda: build_of(config.page))
        metrics = Metrics() if config.metrics else None
        rooms = self._rooms = Rooms(replace(house, on_commit=metrics.committed) if metrics else house)
        self._keep_days = config.keep_days
        self._sockets: set[Socket] = set()
        routes = [
            *Api(rooms, config).routes(),
            *([metrics.route(rooms.open, self._sockets)] if metrics else []),
            *Page(rooms, config).routes(),
        ]
        settings = uvicorn.Config(
            with_policy(Starlette(routes=routes, exception_handlers={RefusalError: refused}), config),
            ws=cast(type[asyncio.Protocol], lambda **_: Socket(rooms, config, self._sockets)),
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
        house = self._rooms.house
        log.info("Stopping, with %(sockets)s sockets open", {"sockets": len(self._sockets)})
        for listener in self.servers:
            listener.close()
        for room in self._rooms.open.values():
            house.spawn(room.hand_over())
        await self._finish_tasks()
        for one in list(self._sockets):
            one.close(CloseCode.SERVICE_RESTART)
        await super().shutdown(sockets)
        await self._finish_tasks()
        house.thinker.stop()
        await house.store.close()

    async def _finish_tasks(self) -> None:
        if tasks := self._rooms.house.tasks:
            await asyncio.wait(tasks, timeout=STOP_SECONDS)

    async def _sweep(self) -> None:
        while True:
            await asyncio.sleep(SWEEP_SECONDS)
            self._rooms.sweep()

    async def _patrol(self) -> None:
        while self._rooms.house.store.shared:
            await asyncio.sleep(PATROL_SECONDS)
            try:
                await self._rooms.patrol()
            except Exception:  # one bad table must not end the patrols
                log.exception("A patrol failed")

    async def _purge(self) -> None:
        while self._keep_days:
            await self._rooms.purge(self._keep_days)
            await asyncio.sleep(PURGE_SECONDS)
