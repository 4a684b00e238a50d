"""Accepting connections, and counting each against its address for as long as it is open.

The event loop's own server is not used. It spends a file on every connection before anyone can refuse
it, and on Windows it closes the listener for good when a client resets early (CPython issue 93821).
"""

import asyncio
import errno
import logging
import select
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Final

from cardnight.games.errors import RefusalError
from cardnight.server import limits
from cardnight.server.config import Config
from cardnight.server.guards import Header, client_address, is_trusted_proxy
from cardnight.server.limits import NOBODY, AddressLimits
from cardnight.server.refusals import last_answer
from cardnight.server.turns import Intake

_ACCEPTS_A_PASS: Final = 32
_REST_SECONDS: Final = 0.1
_SHORTAGES: Final = (errno.EMFILE, errno.ENFILE, errno.ENOBUFS, errno.ENOMEM)
# Left alone, the system buffers megabytes for a client that does not read, and hides a slow one's progress.
_SEND_BUFFER_BYTES: Final = 64 * 1024

log = logging.getLogger("cardnight")


class Door:
    def __init__(self, counts: AddressLimits, config: Config, intake: Intake | None = None) -> None:
        self.counts = counts
        self.config = config
        self.intake = intake or Intake()
        self._entering: set[asyncio.Task[None]] = set()

    async def serve(self, listener: socket.socket, protocol: Callable[["Place"], asyncio.Protocol]) -> None:
        """Accept until cancelled, and then close the listener."""
        listener.setblocking(False)
        failing = False
        with listener:
            while True:
                await _readable(listener)
                for _ in range(_ACCEPTS_A_PASS):
                    try:
                        connection, peer = listener.accept()
                    except BlockingIOError:
                        break
                    except OSError as error:
                        if error.errno not in _SHORTAGES:  # it has gone, which each system says differently
                            continue
                        if not failing:
                            log.error("Connections cannot be accepted just now: %s", error)
                        failing = True
                        await asyncio.sleep(_REST_SECONDS)
                        break
                    failing = False
                    self._admit(connection, peer[0] if peer else "", protocol)

    def _admit(
        self, connection: socket.socket, peer: str, protocol: Callable[["Place"], asyncio.Protocol]
    ) -> None:
        try:
            place = Place(self, connection, peer)
        except RefusalError as refusal:
            _turn_away(connection, refusal)
            return

        async def enter() -> None:
            try:
                connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                connection.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, _SEND_BUFFER_BYTES)
                await asyncio.get_running_loop().connect_accepted_socket(lambda: protocol(place), connection)
            except OSError:  # it has gone already
                place.leave()
                connection.close()

        task = asyncio.create_task(enter())
        self._entering.add(task)
        task.add_done_callback(self._entering.discard)


class Place:
    """What one connection holds: a file, and the memory of what it has sent that is not yet dealt with."""

    __slots__ = ("_connection", "_door", "_held", "_peer", "address")

    def __init__(self, door: Door, connection: socket.socket, peer: str) -> None:
        # Until a request says whom a proxy speaks for, its connection counts only toward the server's total.
        proxied = is_trusted_proxy(peer, door.config)
        self.address = NOBODY if proxied else client_address(peer, lambda _: None, door.config)
        door.counts.files.take(self.address)
        self._door = door
        self._connection: socket.socket | None = connection
        self._peer = peer if proxied else None
        self._held = 0

    def begin_request(self, header: Header) -> None:
        counts = self._door.counts
        address = client_address(self._peer, header, self._door.config) if self._peer else self.address
        counts.requests.spend(address)
        if address != self.address:
            counts.files.take(address)
            counts.files.give_back(self.address)
            held = self._held
            self.release()
            self.address = address
            self.hold(held)

    def hold(self, size: int) -> None:
        if more := _charged(self._held + size) - _charged(self._held):
            self._door.counts.memory.take(self.address, more)
        self._held += size

    def release(self) -> None:
        if charged := _charged(self._held):
            self._door.counts.memory.give_back(self.address, charged)
        self._held = 0

    def skips_the_queue(self) -> bool:
        """Whether a short read may be parsed at once. Many sockets together could fill the event loop."""
        return self._door.counts.reads.take(self.address)

    def in_turn(self, steps: Iterator[None]) -> None:
        self._door.intake.add(self.address, steps)

    def leave(self) -> None:
        if connection := self._connection:
            self._connection = None
            self.release()
            self._door.counts.files.give_back(self.address)
            if sys.platform == "win32":  # after a reset, asyncio's own shutdown fails and leaves it open
                with connection, suppress(OSError):
                    connection.shutdown(socket.SHUT_RDWR)


def _charged(held: int) -> int:
    return max(0, held - limits.UNCOUNTED_BYTES)


def _turn_away(connection: socket.socket, refusal: RefusalError) -> None:
    with connection, suppress(OSError):
        connection.setblocking(False)
        connection.send(last_answer(refusal))
        connection.recv(limits.HEAD_BYTES)  # closing with input unread would reset the connection


async def _readable(listener: socket.socket) -> None:
    if sys.platform == "win32":  # its event loop cannot watch a socket
        await asyncio.to_thread(select.select, [listener], [], [], _REST_SECONDS)
    else:
        loop, ready = asyncio.get_running_loop(), asyncio.Event()
        loop.add_reader(listener.fileno(), ready.set)
        try:
            await ready.wait()
        finally:
            loop.remove_reader(listener.fileno())
