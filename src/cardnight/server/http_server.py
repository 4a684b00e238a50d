"""Running uvicorn. All that leans on its undocumented parts is here, and is why its version is capped.

Those parts are the arguments of a WebSocket protocol's class, and `Server`'s `shutdown` and `servers`.
ASGI's own shutdown event would not do: it comes only after uvicorn has waited for the sockets to close.
"""

import asyncio
import socket
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from typing import Final, cast

import uvicorn
from starlette.types import ASGIApp

STOP_SECONDS: Final = 3


class HttpServer(uvicorn.Server):
    def __init__(
        self,
        app: ASGIApp,
        new_socket: Callable[[], asyncio.Protocol],
        stopping: Callable[[], AbstractAsyncContextManager[None]],
    ) -> None:
        """`stopping` is entered once nobody new can connect, and left when the last request has ended."""
        self._stopping = stopping
        settings = uvicorn.Config(
            app,
            ws=cast(type[asyncio.Protocol], lambda **_: new_socket()),
            lifespan="off",
            proxy_headers=False,
            log_config=None,
            access_log=False,
            server_header=False,
            timeout_graceful_shutdown=STOP_SECONDS,
        )
        super().__init__(settings)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for listener in self.servers:
            listener.close()
        async with self._stopping():
            await super().shutdown(sockets)
