"""The parts of the server, put together and run."""

import asyncio
import secrets
import socket
from contextlib import suppress
from typing import Final, cast

import uvicorn
from starlette.applications import Starlette
from websockets.frames import CloseCode

from cardnight.games.errors import RefusalError
from cardnight.server.api import Api, refused
from cardnight.server.clock import Clock
from cardnight.server.config import Config
from cardnight.server.guards import with_policy
from cardnight.server.page import Page
from cardnight.server.room import House
from cardnight.server.rooms import Rooms
from cardnight.server.sockets import Socket
from cardnight.server.thinking import Thinker
from cardnight.store.protocol import Store

SWEEP_SECONDS: Final = 10
PURGE_SECONDS: Final = 3600
STOP_SECONDS: Final = 3


def run(listener: socket.socket, store: Store, config: Config) -> None:
    """Serve until the process is told to stop."""
    server = _Server(
        Rooms(House(secrets.token_hex(4), store, Clock(), Thinker(guests=config.bots), config.pace)), config
    )
    with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=server.config.get_loop_factory()) as runner:
        runner.run(server.serve([listener]))


class _Server(uvicorn.Server):
    def __init__(self, rooms: Rooms, config: Config) -> None:
        self._rooms = rooms
        self._keep_days = config.keep_days
        self._sockets: set[Socket] = set()
        routes = [*Api(rooms, config).routes(), *Page(rooms, config).routes()]
        settings = uvicorn.Config(
            with_policy(Starlette(routes=routes, exception_handlers={RefusalError: refused})),
            ws=cast(type[asyncio.Protocol], lambda **_: Socket(rooms, self._sockets)),
            lifespan="off",
            proxy_headers=False,
            log_config=None,
            access_log=False,
            server_header=False,
            timeout_graceful_shutdown=STOP_SECONDS,
        )
        super().__init__(settings)

    async def main_loop(self) -> None:
        chores = [asyncio.create_task(self._sweep()), asyncio.create_task(self._purge())]
        await super().main_loop()
        for chore in chores:
            chore.cancel()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for listener in self.servers:
            listener.close()
        for one in list(self._sockets):
            one.close(CloseCode.SERVICE_RESTART)
        await super().shutdown(sockets)
        house = self._rooms.house
        if house.tasks:
            await asyncio.wait(house.tasks, timeout=STOP_SECONDS)
        house.thinker.stop()
        await house.store.close()

    async def _sweep(self) -> None:
        while True:
            await asyncio.sleep(SWEEP_SECONDS)
            self._rooms.sweep()

    async def _purge(self) -> None:
        while self._keep_days:
            await self._rooms.purge(self._keep_days)
            await asyncio.sleep(PURGE_SECONDS)
