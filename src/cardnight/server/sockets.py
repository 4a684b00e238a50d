"""WebSockets, each carrying one session.

uvicorn hands over the connection when a request asks to upgrade. ASGI is left out from there on: it
cannot say how much a client has left unread, or send without waiting.

All that leans on undocumented parts of websockets is here, and is why its version is capped: that its
protocol calls its own `fail` and `reject`, and how a frame is serialized.
"""

import asyncio
import logging
import re
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from http import HTTPStatus
from random import uniform
from typing import Any, Final, cast
from urllib.parse import unquote

from websockets.frames import CloseCode, Frame, Opcode
from websockets.http11 import Request, Response
from websockets.protocol import State
from websockets.server import ServerProtocol

from cardnight.games.errors import RefusalError
from cardnight.server import limits
from cardnight.server.base_session import BaseSession
from cardnight.server.config import Config
from cardnight.server.door import Place
from cardnight.server.guards import check_origin
from cardnight.server.messages import PING_SECONDS, AskHint
from cardnight.server.refusals import body_of, status_of
from cardnight.server.session import Session
from cardnight.server.tournaments.live_tournaments import LiveTournaments
from cardnight.server.tournaments.session import TournamentSession

_PATH: Final = re.compile(r"/api/(tables|tournaments)/([^/?]+)/socket(?:\?.*)?")
_HEARD_OUT_BYTES: Final = 16 * limits.MESSAGE_BYTES  # up to here, a message that is too big gets an answer
_INBOX: Final = 32  # messages; with more waiting, the socket is not read
_SLICE_BYTES: Final = 512  # a longer read may hold thousands of frames, so it is parsed in turns
_TICK_SECONDS: Final = 0.05
_CLOSE_REASONS: Final[dict[int, str]] = {
    CloseCode.PROTOCOL_ERROR: "That is not a WebSocket frame that may come here.",
    CloseCode.INVALID_DATA: "Text must be UTF-8.",
    CloseCode.POLICY_VIOLATION: "Too many frames.",
    CloseCode.MESSAGE_TOO_BIG: f"A message has {limits.MESSAGE_BYTES} bytes at most.",
}

log = logging.getLogger("cardnight")


class _Frames(ServerProtocol):
    """The library would tell a client the text of its own exceptions."""

    def fail(self, code: int, reason: str = "") -> None:
        super().fail(code, _CLOSE_REASONS.get(code, ""))

    def reject(self, status: HTTPStatus | int, text: str) -> Response:
        return self.refuse(status, "That is not a WebSocket handshake that this server can accept.\n")

    def refuse(self, status: int, text: str) -> Response:
        return super().reject(status, text)


class Socket(asyncio.Protocol):
    def __init__(
        self, tournaments: LiveTournaments, config: Config, everyone: set["Socket"], place: Place
    ) -> None:
        self._config = config
        self._tournaments = tournaments
        self._tables = tournaments.tables
        self._everyone = everyone
        self._place = place
        self._frames = _Frames(max_size=_HEARD_OUT_BYTES)
        self._session: BaseSession[Any, Any] | None = None
        self._parts = b""
        self._parts_are_text = False
        self._spare_frames: limits.Bucket | None = None
        self._slicing = False  # a read is being parsed in turns
        self._inbox: deque[object] = deque()
        self._reading = False  # a task is working through the inbox
        self._open = False
        self._dismissed = False  # nothing more that it says is heard
        self._ended = False  # our side is shut, and nothing more is parsed
        self._lost = False
        self._timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._transport.set_write_buffer_limits(limits.UNREAD_BYTES)

    def data_received(self, data: bytes) -> None:
        shaking_hands = not (self._session or self._ended)  # which is bounded already
        if shaking_hands or (len(data) <= _SLICE_BYTES and self._place.skips_the_queue()):
            self._parse(data)
        else:
            self._queue(data)

    def _parse(self, data: bytes) -> None:
        self._frames.receive_data(data)
        for event in self._frames.events_received():
            if isinstance(event, Frame):
                if event.opcode is Opcode.TEXT and event.fin:
                    self._take(bytes(event.data), True)
                else:
                    self._take_other(event)
            elif isinstance(event, Request):
                self._shake_hands(event)
        self._flush()
        if len(self._inbox) > _INBOX and not self._transport.is_closing():
            self._transport.pause_reading()
        if self._inbox:
            self._wake()

    def _queue(self, data: bytes) -> None:
        try:
            self._place.hold(len(data) if self._listening else 0)
        except RefusalError:
            self._fail(CloseCode.TRY_AGAIN_LATER)
            self._flush()
        self._slicing = True
        self._transport.pause_reading()
        self._place.in_turn(self._parse_in_slices(data if self._listening else b""))

    def _parse_in_slices(self, data: bytes) -> Iterator[None]:
        for start in range(0, len(data), _SLICE_BYTES):
            if not self._listening:
                break
            self._parse(data[start : start + _SLICE_BYTES])
            yield
        self._place.release()
        self._slicing = False
        if len(self._inbox) <= _INBOX:
            self._read_on()

    @property
    def _listening(self) -> bool:
        return not (self._ended or self._lost)

    def _take(self, data: bytes, is_text: bool) -> None:
        if self._dismissed:
            self._count_frame()
        elif not data.isascii() and is_text and not _is_utf8(data):
            self._fail(CloseCode.INVALID_DATA)
        elif self._session and (request := self._session.receive(data)):
            self._inbox.append(request)

    def _take_other(self, frame: Frame) -> None:
        if frame.opcode in (Opcode.TEXT, Opcode.BINARY, Opcode.CONT):
            if frame.opcode is not Opcode.CONT:
                self._parts_are_text = frame.opcode is Opcode.TEXT
            self._parts += frame.data
            if frame.fin:
                data, self._parts = self._parts, b""
                self._take(data, self._parts_are_text)
                return
        self._count_frame()

    def _count_frame(self) -> None:
        """One that the session never sees, and so cannot count."""
        self._spare_frames = self._spare_frames or limits.Bucket(limits.FRAMES)
        if not self._spare_frames.take(self._tables.services.clock.steady()):
            self._fail(CloseCode.POLICY_VIOLATION)

    def _fail(self, code: CloseCode) -> None:
        self._dismissed = True
        self._frames.fail(code)

    def pause_writing(self) -> None:
        """It has stopped reading. If it comes back it is sent the whole table, so nothing is kept for it."""
        self._transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._open, self._lost = False, True
        if self._timer:
            self._timer.cancel()
        self._place.leave()
        self._inbox = deque(request for request in self._inbox if not isinstance(request, AskHint))
        if self._session:
            self._everyone.discard(self)
            self._tables.limits.disconnect(self._place.address)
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
            self._set_timer(limits.CLOSING_SECONDS)

    def _flush(self) -> None:
        self._open = self._frames.state is State.OPEN
        for data in self._frames.data_to_send():
            if self._transport.is_closing():
                return
            if data:
                self._transport.write(data)
            else:
                self._ended = True
                # Closing with input unread resets the connection, and the client may never learn why.
                with suppress(OSError):  # it has gone already
                    self._transport.write_eof()
                self._set_timer(limits.CLOSING_SECONDS)

    def _shake_hands(self, request: Request) -> None:
        def header(name: str) -> str | None:
            return ", ".join(request.headers.get_all(name)) or None

        response = self._frames.accept(request)
        path = _PATH.fullmatch(request.path)
        if path is None:
            response = self._frames.refuse(404, "The socket is at api/tables/CODE/socket.\n")
        elif response.status_code == 101:
            try:
                check_origin(header, self._config)
                self._tables.limits.connect(self._place.address)
            except RefusalError as refusal:
                response = self._frames.refuse(status_of(refusal), body_of(refusal).decode())
            else:
                code, address = unquote(path[2]), self._place.address
                if path[1] == "tables":
                    self._session = Session(self._tables, code, self, address)
                else:
                    self._session = TournamentSession(self._tournaments, code, self, address)
                self._everyone.add(self)
                self._set_timer(PING_SECONDS)
        self._frames.send_response(response)

    def _set_timer(self, seconds: float) -> None:
        """Each socket keeps its own time, so that thousands are not pinged in one go.

        Those that fall in one tick ring together, which wakes the server once for them all.
        """
        if self._timer:
            self._timer.cancel()
        loop = asyncio.get_running_loop()
        self._timer = loop.call_at((loop.time() + seconds) // _TICK_SECONDS * _TICK_SECONDS, self._on_timer)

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

    async def _read(self, session: BaseSession[Any, Any]) -> None:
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
        elif not self._transport.is_reading():
            self._read_on()

    def _read_on(self) -> None:
        if not self._slicing and not self._transport.is_closing():
            self._transport.resume_reading()


def _is_utf8(data: bytes) -> bool:
    try:
        data.decode()
    except UnicodeDecodeError:
        return False
    return True


@lru_cache(maxsize=2048)
def _text_header(size: int) -> bytes:
    """A server's frames are not masked, so the header depends on the size alone."""
    return Frame(Opcode.TEXT, bytes(size)).serialize(mask=False)[:-size]
