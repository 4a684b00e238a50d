"""A proxy on loopback that makes a connection slow."""

import asyncio
from contextlib import suppress
from random import Random
from urllib.parse import urlsplit

JITTER = 0.1


class SlowLink:
    """Each way takes half of `round_trip` seconds, give or take a tenth."""

    def __init__(self, round_trip: float) -> None:
        self.round_trip = round_trip
        self._random = Random(0)

    async def open(self, url: str) -> str:
        """Gives the address to use in place of `url`."""
        target = urlsplit(url)

        async def join(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
            with suppress(OSError, asyncio.CancelledError):
                far_reader, far_writer = await asyncio.open_connection("127.0.0.1", target.port)
                await asyncio.gather(self._carry(reader, far_writer), self._carry(far_reader, writer))

        self._server = await asyncio.start_server(join, "127.0.0.1", 0)
        return f"http://127.0.0.1:{self._server.sockets[0].getsockname()[1]}{target.path}"

    def close(self) -> None:
        self._server.close()

    async def _carry(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        def deliver(data: bytes) -> None:
            if not writer.is_closing():
                writer.write(data)

        loop, due = asyncio.get_running_loop(), 0.0
        try:
            while data := await reader.read(65536):
                delay = self.round_trip / 2 * self._random.uniform(1 - JITTER, 1 + JITTER)
                due = max(due + 1e-6, loop.time() + delay)  # in order, as TCP would
                loop.call_at(due, deliver, data)
        finally:
            writer.close()
