"""The parts of the server, put together."""

import asyncio
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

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


def create_app(store: Store, config: Config) -> Starlette:
    rooms = Rooms(House(secrets.token_hex(4), store, Clock(), Thinker(), config.pace))
    sockets = Sockets(rooms)

    async def keep_house() -> None:
        while True:
            await asyncio.sleep(PING_SECONDS)
            for session in list(sockets.sessions):
                session.heartbeat()
            rooms.sweep()

    @asynccontextmanager
    async def lifespan(_: Starlette) -> AsyncIterator[None]:
        housekeeping = asyncio.create_task(keep_house())
        yield
        housekeeping.cancel()
        await store.close()

    return Starlette(
        routes=[
            WebSocketRoute("/api/tables/{code}/socket", sockets.serve),
            *Api(rooms, config).routes(),
            *Page(config.page).routes(),
        ],
        exception_handlers={RefusalError: refused},
        lifespan=lifespan,
    )
