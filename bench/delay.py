"""A proxy on loopback that makes a connection slow, and can cut it now and then."""

import asyncio
from contextlib import suppress
from random import Random
from typing import Final, Literal
from urllib.parse import urlsplit

JITTER: Final = 0.1
CUT_SECONDS: Final = 3
CUT_EVERY_SECONDS: Final = 30

Cut = Literal["stall", "drop"]
"""A stall holds all traffic until it ends. A drop breaks every connection, and lets none be made."""


class SlowLink:
    """Each way takes half of `round_trip` seconds, give or take `jitter` of that."""

    def __init__(self, round_trip: float, jitter: float = JITTER, seed: int = 0) -> None:
        self.round_trip = round_trip
        self.cuts = 0
        self._jitter = jitter
        self._random = Random(seed)
        self._stalled_until = self._down_until = 0.0
        self._ends: set[asyncio.StreamWriter] = set()
        self._cutting: asyncio.Task[None] | None = None

    async def open(self, url: str) -> str:
        """Gives the address to use in place of `url`."""
        target = urlsplit(url)

        async def join(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
            with suppress(OSError, asyncio.CancelledError):
                await asyncio.sleep(self.round_trip)  # TCP's handshake
                if asyncio.get_running_loop().time() < self._down_until:
                    writer.transport.abort()
                    return
                far_reader, far_writer = await asyncio.open_connection("127.0.0.1", target.port)
                self._ends |= {writer, far_writer}
                await asyncio.gather(self._carry(reader, far_writer), self._carry(far_reader, writer))

        self._server = await asyncio.start_server(join, "127.0.0.1", 0)
        return f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}{target.path}"

    def keep_cutting(self, kind: Cut) -> None:
        """The first cut comes at a random moment, so that each link has its own."""

        async def cut() -> None:
            await asyncio.sleep(self._random.uniform(0, CUT_EVERY_SECONDS))
            while True:
                self.cuts += 1
                until = asyncio.get_running_loop().time() + CUT_SECONDS
                if kind == "stall":
                    self._stalled_until = until
                else:
                    self._down_until = until
                    for end in self._ends:
                        end.transport.abort()
                await asyncio.sleep(CUT_EVERY_SECONDS)

        self._cutting = asyncio.create_task(cut())

    def close(self) -> None:
        self._server.close()
        if self._cutting:
            self._cutting.cancel()

    async def _carry(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        def deliver(data: bytes) -> None:
            if writer.is_closing():
                return
            if data:
                writer.write(data)
            else:
                writer.close()

        loop, due, data = asyncio.get_running_loop(), 0.0, b"more"
        while data:
            try:
                data = await reader.read(65536)
            except OSError:
                data = b""
            delay = self.round_trip / 2 * self._random.uniform(1 - self._jitter, 1 + self._jitter)
            due = max(due + 1e-6, max(loop.time(), self._stalled_until) + delay)  # in order, as TCP would
            loop.call_at(due, deliver, data)
        self._ends.discard(writer)
