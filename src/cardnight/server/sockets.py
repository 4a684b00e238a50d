"""WebSockets, each carrying one session."""

import asyncio
from collections import deque
from contextlib import suppress

from starlette.websockets import WebSocket, WebSocketDisconnect

from cardnight.server.rooms import Rooms
from cardnight.server.session import Session


class _Outbox:
    def __init__(self) -> None:
        self._queue: deque[bytes | None] = deque()
        self._filled = asyncio.Event()

    def send(self, text: bytes) -> None:
        self._queue.append(text)
        self._filled.set()

    def close(self) -> None:
        self._queue.append(None)
        self._filled.set()

    async def drain_to(self, socket: WebSocket) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):  # it closed under us
            while await self._filled.wait():
                self._filled.clear()
                while self._queue:
                    if (text := self._queue.popleft()) is None:
                        return await socket.close()
                    await socket.send_text(text.decode())


class Sockets:
    def __init__(self, rooms: Rooms) -> None:
        self._rooms = rooms
        self.sessions: set[Session] = set()

    async def serve(self, socket: WebSocket) -> None:
        await socket.accept()
        outbox = _Outbox()
        session = Session(self._rooms, socket.path_params["code"], outbox)
        self.sessions.add(session)
        writer = asyncio.create_task(outbox.drain_to(socket))
        try:
            while (message := await socket.receive())["type"] == "websocket.receive":
                await session.receive(message.get("text") or message.get("bytes") or "")
        finally:
            writer.cancel()
            self.sessions.discard(session)
            await session.closed()
