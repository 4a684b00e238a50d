"""Running uvicorn, with bounds on what a request may cost.

All that leans on undocumented parts of uvicorn and httptools is here, and is why their versions are capped.
Those parts are `HttpToolsProtocol`, the arguments of a WebSocket protocol's class, `Server`'s `startup` and
`shutdown`, and that the parser's error keeps what a callback raised as its context.
ASGI's own shutdown event would not do: it comes only after uvicorn has waited for the sockets to close.
"""

import asyncio
import socket
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractAsyncContextManager, suppress
from functools import partial
from typing import Final, cast

import httptools
import uvicorn
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from cardnight.games.errors import RefusalError
from cardnight.server import limits
from cardnight.server.door import Door, Place
from cardnight.server.refusals import last_answer

STOP_SECONDS: Final = 3
_SLICE_BYTES: Final = 4096


class Entrance:
    """A listener, and what is served at it."""

    def __init__(
        self,
        app: ASGIApp,
        door: Door,
        listener: socket.socket,
        new_socket: Callable[[Place], asyncio.Protocol],
    ) -> None:
        self.door = door
        self.listener = listener
        self.new_socket = new_socket
        self.settings = uvicorn.Config(
            _in_pieces(app),
            ws="none",
            lifespan="off",
            proxy_headers=False,
            log_config=None,
            access_log=False,
            server_header=False,
            timeout_graceful_shutdown=STOP_SECONDS,
        )


class HttpServer(uvicorn.Server):
    def __init__(
        self, entrances: Sequence[Entrance], stopping: Callable[[], AbstractAsyncContextManager[None]]
    ) -> None:
        """`stopping` is entered once nobody new can connect, and left when the last request has ended."""
        self._entrances = entrances
        self._stopping = stopping
        super().__init__(entrances[0].settings)

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup([])
        self._accepting = [
            asyncio.create_task(one.door.serve(one.listener, partial(_Connection, self, one)))
            for one in self._entrances
        ]

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for accepting in self._accepting:
            accepting.cancel()
        await asyncio.wait(self._accepting)
        async with self._stopping():
            await super().shutdown()


def _in_pieces(app: ASGIApp) -> ASGIApp:
    """Each piece of an answer waits for the one before, so a slow reader can be told from a dead one."""

    async def piecewise(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_pieces(message: Message) -> None:
            body, start, size = message.get("body", b""), 0, limits.PIECE_BYTES
            while len(body) - start > size:
                await send({**message, "body": body[start : start + size], "more_body": True})
                start += size
            await send({**message, "body": body[start:]} if start else message)

        await app(scope, receive, send_pieces)

    return piecewise


class _PipelinedError(Exception):
    """A request came before the answer to the last one."""


class _Connection(HttpToolsProtocol):
    """The methods whose names start with `on_` are the parser's callbacks, but for `on_response_complete`."""

    def __init__(self, server: HttpServer, entrance: Entrance, place: Place) -> None:
        super().__init__(entrance.settings, server.server_state, {})
        self.ws_protocol_class = cast(type[asyncio.Protocol], lambda **_: entrance.new_socket(place))
        self._place = place
        self._framing = 0  # the bytes of this request that are not its body
        self._body = 0
        self._begun = self._in_body = False
        self._deaf = False  # nothing more that it sends is parsed
        self._read_deadline: asyncio.TimerHandle | None = None
        self._write_deadline: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        transport.set_write_buffer_limits(0)
        self._await_request()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_timers()
        super().connection_lost(exc)
        self._place.leave()

    def data_received(self, data: bytes) -> None:
        try:
            self._place.hold(0 if self._deaf else len(data))
        except RefusalError as refusal:
            self._refuse(refusal)
        self.transport.pause_reading()
        self._place.in_turn(self._parse_in_slices(b"" if self._deaf else data))

    def _parse_in_slices(self, data: bytes) -> Iterator[None]:
        for start in range(0, len(data), _SLICE_BYTES):
            if start:
                yield
            if self._deaf or self.transport.is_closing():
                break
            piece = data[start : start + _SLICE_BYTES]
            self._framing += len(piece)
            self._parse(piece)
            if self._framing >= limits.HEAD_BYTES and not self._deaf:
                self._refuse(_long_headers())
        if not self.transport.is_closing():
            self.transport.resume_reading()

    def _parse(self, data: bytes) -> None:
        try:
            self.parser.feed_data(data)
        except httptools.HttpParserUpgrade as upgrade:
            if self._should_upgrade():
                self._hand_over()
            else:
                self._decline_upgrade(data[upgrade.args[0] :])
        except httptools.HttpParserError as error:
            match error.__context__:  # what a callback raised
                case _PipelinedError():  # HTTP has a client send it again, on another connection
                    self._deaf, self.cycle.keep_alive = True, False
                case RefusalError() as refusal:
                    self._refuse(refusal)
                case _:
                    self._refuse(_unreadable())

    def _hand_over(self) -> None:
        self._deaf = True
        self._stop_timers()
        self._place.release()
        self.handle_websocket_upgrade()
        del self.parser  # ends a cycle, so that this leaves memory without the collector

    def _decline_upgrade(self, rest: bytes) -> None:
        """As to HTTP/2. The parser has skipped the body, so a new one reads the request without the offer."""
        kept = [b"%s: %s\r\n" % header for header in self.headers if header[0] != b"upgrade"]
        if len(kept) == len(self.headers):  # CONNECT
            self._refuse(_unreadable())
            return
        line = b"%s %s HTTP/%s\r\n" % (
            self.parser.get_method(),
            self.url,
            self.parser.get_http_version().encode(),
        )
        self.parser = httptools.HttpRequestParser(self)
        self._parse(b"".join([line, *kept, b"\r\n", rest]))

    def on_message_begin(self) -> None:
        if self._answering:
            raise _PipelinedError
        self._begun = True
        self._unset_keepalive_if_required()
        super().on_message_begin()

    def on_header(self, name: bytes, value: bytes) -> None:
        if self._in_body:  # a trailer must not pass for a header that a proxy has vouched for
            return
        if len(self.headers) >= limits.HEADERS:
            raise _long_headers()
        super().on_header(name, value)

    def on_headers_complete(self) -> None:
        if self.parser.should_upgrade() and not self._should_upgrade():
            return
        self._place.begin_request(self._header)
        if int(self._header("content-length") or 0) > limits.RECORD_BYTES:
            raise _too_large()
        super().on_headers_complete()
        self._in_body = True

    def on_body(self, body: bytes) -> None:
        self._framing -= len(body)
        self._body += len(body)
        if self._body > limits.RECORD_BYTES:
            raise _too_large()
        if self._answering:  # uvicorn's own would pause and resume reading out of turn
            self.cycle.body += body
            self.cycle.message_event.set()

    def on_message_complete(self) -> None:
        if self.parser.should_upgrade():
            return
        super().on_message_complete()
        self._framing = self._body = 0
        self._begun = self._in_body = False
        if self._answering:
            self._set_read_deadline(None)
        else:
            self._await_request()

    def on_response_complete(self) -> None:
        super().on_response_complete()
        if not self._begun:
            self._await_request()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._write_deadline = self.loop.call_later(limits.WRITE_SECONDS, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._write_deadline:
            self._write_deadline.cancel()

    @property
    def _answering(self) -> bool:
        return self.cycle is not None and not self.cycle.response_complete

    def _header(self, name: str) -> str:
        wanted = name.encode()
        return b",".join(value for key, value in self.headers if key == wanted).decode("latin-1")

    def _await_request(self) -> None:
        self._place.release()
        if not self.transport.is_closing():
            self._set_read_deadline(self.loop.call_later(limits.READ_SECONDS, self._too_slow))

    def _too_slow(self) -> None:
        if self._begun:
            self._refuse(RefusalError("too-slow", f"A request has {limits.READ_SECONDS} seconds to arrive."))
        else:
            self.transport.close()

    def _refuse(self, refusal: RefusalError) -> None:
        """Say why, unless this request has had an answer, and close."""
        answered = (self._in_body or self._answering) and self.cycle.response_started
        self._deaf = True
        self._place.release()
        if self._answering:
            self.cycle.disconnected, self.cycle.waiting_for_100_continue = True, False
            self.cycle.message_event.set()
        if self.transport.is_closing():
            return
        if not answered:
            self.transport.write(last_answer(refusal))
        # Closing with input unread resets the connection, and the client may never learn why.
        with suppress(OSError):  # it has gone already
            self.transport.write_eof()
        self._set_read_deadline(self.loop.call_later(limits.CLOSING_SECONDS, self.transport.abort))

    def _set_read_deadline(self, deadline: asyncio.TimerHandle | None) -> None:
        if self._read_deadline:
            self._read_deadline.cancel()
        self._read_deadline = deadline

    def _stop_timers(self) -> None:
        self._unset_keepalive_if_required()
        self._set_read_deadline(None)
        if self._write_deadline:
            self._write_deadline.cancel()


def _long_headers() -> RefusalError:
    most = f"{limits.HEADERS} headers and {limits.HEAD_BYTES // 1024} KB"
    return RefusalError("long-headers", f"Apart from its body, a request has {most} at most.")


def _too_large() -> RefusalError:
    return RefusalError("too-large", f"A request's body has {limits.RECORD_BYTES // 1024} KB at most.")


def _unreadable() -> RefusalError:
    return RefusalError("bad-message", "That is not a request that this server can read. It speaks HTTP/1.1.")
