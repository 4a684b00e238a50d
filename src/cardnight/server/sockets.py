"""WebSockets, each carrying one session.

uvicorn hands over the connection when a request asks to upgrade. ASGI is left out from there on: it
cannot say how much a client has left unread, or send without waiting.
"""

import asyncio
import logging
import re
from collections import deque
from contextlib import suppress
from functools import lru_cache
from random import uniform
from typing import Final, cast
from urllib.parse import unquote

from websockets.frames import CloseCode, Frame, Opcode
from websockets.http11 import Request
from websockets.protocol import State
from websockets.server import ServerProtocol

from cardnight.games.errors import RefusalError
from cardnight.server import limits
from cardnight.server.config import Config
from cardnight.server.guards import check_origin, client_address
from cardnight.server.live_tables import LiveTables
from cardnight.server.messages import PING_SECONDS, Error, Hello, encode
from cardnight.server.session import Asked, Session

_PATH: Final = re.compile(r"/api/tables/([^/?]+)/socket(?:\?.*)?")
_HEARD_OUT_BYTES: Final = 16 * limits.MESSAGE_BYTES  # up to here, a message that is too big gets an answer
_INBOX: Final = 32  # messages; with more waiting, the socket is not read
_CLOSING_SECONDS: Final = 2

log = logging.getLogger("cardnight")


class Socket(asyncio.Protocol):
    def __init__(self, tables: LiveTables, config: Config, everyone: set["Socket"]) -> None:
        self._config = config
        self._tables = tables
        self._everyone = everyone
        self._frames = ServerProtocol(max_size=_HEARD_OUT_BYTES)
        self._session: Session | None = None
        self._address = ""
        self._parts = b""
        self._inbox: deque[Hello | Asked] = deque()
        self._reading = False  # a task is working through the inbox
        self._open = False
        self._dismissed = False  # nothing more that it says is heard
        self._lost = False
        self._timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.set_write_buffer_limits(limits.UNREAD_BYTES)

    def data_received(self, data: bytes) -> None:
        self._frames.receive_data(data)
        for event in self._frames.events_received():
            if isinstance(event, Request):
                self._shake_hands(event)
            elif isinstance(event, Frame) and event.opcode in (Opcode.TEXT, Opcode.BINARY, Opcode.CONT):
                self._parts += event.data
                if event.fin:
                    self._take(self._parts)
                    self._parts = b""
        self._flush()
        if len(self._inbox) > _INBOX and not self._transport.is_closing():
            self._transport.pause_reading()
        if self._inbox:
            self._wake()

    def _take(self, data: bytes) -> None:
        if self._session and not self._dismissed and (request := self._session.receive(data)):
            self._inbox.append(request)

    def pause_writing(self) -> None:
        """It has stopped reading. If it comes back it is sent the whole table, so nothing is kept for it."""
        self._transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._open, self._lost = False, True
        if self._timer:
            self._timer.cancel()
        if self._session:
            self._everyone.discard(self)
            self._tables.limits.disconnect(self._address)
            self._wake()

    def send(self, text: bytes) -> None:
        if self._open and not self._transport.is_closing():
            self._transport.write(_text_header(len(text)) + text)

    def close(self, code: CloseCode = CloseCode.NORMAL_CLOSURE) -> None:
        self._dismissed = True
        self._inbox.clear()
        if self._frames.state is State.OPEN and not self._lost:
            self._frames.send_close(code)
            self._flush()
            self._set_timer(_CLOSING_SECONDS)

    def _flush(self) -> None:
        self._open = self._frames.state is State.OPEN
        for data in self._frames.data_to_send():
            if self._transport.is_closing():
                return
            if data:
                self._transport.write(data)
            else:
                # Closing with input unread resets the connection, and the client may never learn why.
                with suppress(OSError):  # it has gone already
                    self._transport.write_eof()
                self._set_timer(_CLOSING_SECONDS)

    def _shake_hands(self, request: Request) -> None:
        def header(name: str) -> str | None:
            return ", ".join(request.headers.get_all(name)) or None

        response = self._frames.accept(request)
        path = _PATH.fullmatch(request.path)
        self._address = client_address(
            (self._transport.get_extra_info("peername") or [""])[0], header, self._config
        )
        if path is None:
            response = self._frames.reject(404, "The socket is at api/tables/CODE/socket.\n")
        elif response.status_code == 101:
            try:
                check_origin(header, self._config)
                self._tables.limits.connect(self._address)
            except RefusalError as refusal:
                status = 403 if refusal.code == "wrong-origin" else 429
                response = self._frames.reject(status, encode(Error(refusal.code, refusal.reason)).decode())
            else:
                self._session = Session(self._tables, unquote(path[1]), self, self._address)
                self._everyone.add(self)
                self._set_timer(PING_SECONDS)
        self._frames.send_response(response)

    def _set_timer(self, seconds: float) -> None:
        """Each socket keeps its own time, so that thousands are not pinged in one go."""
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(seconds, self._on_timer)

    def _on_timer(self) -> None:
        if self._session and self._frames.state is State.OPEN:
            self._set_timer(PING_SECONDS * uniform(0.9, 1))  # or pings that got bunched would stay so
            self._session.heartbeat()
        else:
            self._transport.abort()

    def _wake(self) -> None:
        if self._session and not self._reading:
            self._reading = True
            self._tables.services.spawn(self._read(self._session))

    async def _read(self, session: Session) -> None:
        while self._inbox:
            try:
                await session.handle(self._inbox.popleft())
            except Exception:
                log.exception("A message could not be handled")
                self.close(CloseCode.INTERNAL_ERROR)
        self._reading = False
        if self._lost:
            self._session = None  # ends a cycle, so that its table leaves memory without the collector
            await session.closed()
        elif not self._transport.is_reading() and not self._transport.is_closing():
            self._transport.resume_reading()


@lru_cache(maxsize=2048)
def _text_header(size: int) -> bytes:
    """A server's frames are not masked, so the header depends on the size alone."""
    return Frame(Opcode.TEXT, bytes(size)).serialize(mask=False)[:-size]
