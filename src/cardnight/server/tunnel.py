"""Keeping a tunnel open for as long as the server runs.

It has a thread of its own, so neither cloudflared nor a terminal that is slow to print can hold up play.
"""

import socket
import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Protocol

from cardnight.server.cloudflared import Cloudflared


class News(Protocol):
    """What the host is told."""

    def connected(self, address: str) -> None: ...

    def interrupted(self) -> None:
        """The same address may yet come back."""

    def failed(self, cause: str) -> None:
        """The next address will be a new one."""


@dataclass(frozen=True, kw_only=True)
class Patience:
    """In seconds."""

    connect: float = 60
    reconnect: float = 300  # long, since starting again changes the address for everyone
    blip: float = 3  # a shorter break is not worth telling
    steady: float = 60  # a tunnel that lasted so long starts the delays afresh
    first_delay: float = 1
    longest_delay: float = 60

    def delays(self) -> Iterator[float]:
        delay = self.first_delay
        while True:
            yield delay
            delay = min(delay * 2, self.longest_delay)


class Tunnel:
    def __init__(
        self, program: str, listener: socket.socket, news: News, patience: Patience | None = None
    ) -> None:
        """`listener` is on loopback and for the tunnel alone, so no header is needed to tell its visitors."""
        self.listener = listener
        self._port: int = listener.getsockname()[1]
        self._program = program
        self._news = news
        self._patience = patience or Patience()
        self._run: Cloudflared | None = None
        self._starting = threading.Lock()
        self._stopped = threading.Event()

    @property
    def address(self) -> str | None:
        """The public home page, while it works."""
        return run.address if (run := self._run) else None

    def start(self) -> None:
        threading.Thread(target=self._keep_open, daemon=True).start()

    def stop(self) -> None:
        """Returns once cloudflared has ended."""
        with self._starting:
            self._stopped.set()
        if run := self._run:
            run.stop()

    def _keep_open(self) -> None:
        delays = self._patience.delays()
        while True:
            try:
                with self._starting:
                    if self._stopped.is_set():
                        return
                    run = self._run = Cloudflared(self._program, self._port)
            except OSError as error:
                cause = f"cloudflared could not be started: {error.strerror}"
            else:
                lasted = self._follow(run)
                cause = _cause(run)
                run.stop()
                if lasted >= self._patience.steady:
                    delays = self._patience.delays()
            if not self._stopped.is_set():
                self._news.failed(cause)
                self._stopped.wait(next(delays))

    def _follow(self, run: Cloudflared) -> float:
        """Until it ends, or stays unconnected for too long. Gives the seconds since it first connected."""
        told, since = None, None
        wait: float | None = self._patience.connect
        while run.changed.wait(wait):
            run.changed.clear()
            if run.over:
                break
            if address := run.address:
                wait, since = None, since or time.monotonic()
                if address != told:
                    self._news.connected(told := address)
            else:
                wait = self._patience.reconnect
                if told and not run.changed.wait(self._patience.blip):
                    told = None
                    self._news.interrupted()
        return time.monotonic() - since if since else 0


def _cause(run: Cloudflared) -> str:
    what = "cloudflared stopped" if run.over else "cloudflared could not connect"
    return f"{what}: {run.log.error}" if run.log.error else f"{what}, and gave no reason"
