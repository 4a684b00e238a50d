"""The parts of the server, put together and run."""

import asyncio
import secrets
import socket
from contextlib import suppress

import uvicorn
from starlette.applications import Starlette
from starlette.routing import WebSocketRoute

from cardnight.games.errors import RefusalError
from cardnight.server.api import Api, refused
from cardnight.server.clock import Clock
from cardnight.server.config import Config
from cardnight.server.messages import PING_SECONDS
from cardnight.server.page import Page
from cardnight.server.room import House
from cardnight.server.rooms import Rooms
from cardnight.server.sockets import Sockets
from cardnight.server.thinking import Thinker
from cardnight.store.protocol import Store


def run(listener: socket.socket, store: Store, config: Config) -> None:
    """Serve until the process is told to stop."""
    rooms = Rooms(House(secrets.token_hex(4), store, Clock(), Thinker(), config.pace))
    sockets = Sockets(rooms)
    app = Starlette(
        routes=[
            WebSocketRoute("/api/tables/{code}/socket", sockets.serve),
            *Api(rooms, config).routes(),
            *Page(rooms, config).routes(),
        ],
        exception_handlers={RefusalError: refused},
    )
    settings = uvicorn.Config(
        app,
        lifespan="off",
        ws="websockets-sansio",
        ws_per_message_deflate=False,
        ws_ping_interval=None,
        log_config=None,
        access_log=False,
        server_header=False,
        timeout_graceful_shutdown=3,
    )
    with suppress(KeyboardInterrupt), asyncio.Runner(loop_factory=settings.get_loop_factory()) as runner:
        runner.run(_Server(settings, rooms, sockets).serve([listener]))


class _Server(uvicorn.Server):
    def __init__(self, settings: uvicorn.Config, rooms: Rooms, sockets: Sockets) -> None:
        super().__init__(settings)
        self._rooms = rooms
        self._sockets = sockets

    async def main_loop(self) -> None:
        housekeeping = asyncio.create_task(self._keep_house())
        await super().main_loop()
        housekeeping.cancel()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await super().shutdown(sockets)
        await self._rooms.house.store.close()

    async def _keep_house(self) -> None:
        while True:
            await asyncio.sleep(PING_SECONDS)
            for session in list(self._sockets.sessions):
                session.heartbeat()
            self._rooms.sweep()
