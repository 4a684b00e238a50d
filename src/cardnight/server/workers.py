"""Processes for slow work, so that it never holds up the tables."""

import asyncio
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import suppress
from typing import TypeVar, TypeVarTuple

T = TypeVar("T")
Ts = TypeVarTuple("Ts")

STARTING_SECONDS = 60


class _Worker:
    """One process, started when it is first needed, and again if it dies or has to be stopped."""

    def __init__(self) -> None:
        self._running: tuple[ProcessPoolExecutor, int] | None = None

    async def run(self, seconds: float, work: Callable[[*Ts], T], *arguments: *Ts) -> T:
        loop = asyncio.get_running_loop()
        try:
            if self._running is None:
                pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _settle_in)
                pid = await asyncio.wait_for(loop.run_in_executor(pool, os.getpid), STARTING_SECONDS)
                self._running = pool, pid
            return await asyncio.wait_for(loop.run_in_executor(self._running[0], work, *arguments), seconds)
        except TimeoutError:
            self.stop()
            raise
        except BrokenExecutor:
            self._running = None
            raise

    def stop(self) -> None:
        if self._running:
            (pool, pid), self._running = self._running, None
            with suppress(OSError):
                os.kill(pid, signal.SIGTERM)
            pool.shutdown(wait=False, cancel_futures=True)


class Workers:
    def __init__(self, most: int, seconds: float) -> None:
        """A piece of work that runs for more than `seconds` is stopped, with TimeoutError."""
        self._seconds = seconds
        self._all = [_Worker() for _ in range(most)]
        # The last to finish is used first, so a quiet server starts only one.
        self._free = asyncio.LifoQueue[_Worker]()
        for worker in self._all:
            self._free.put_nowait(worker)

    async def run(self, work: Callable[[*Ts], T], *arguments: *Ts) -> T:
        worker = await self._free.get()
        try:
            return await worker.run(self._seconds, work, *arguments)
        finally:
            self._free.put_nowait(worker)

    def stop(self) -> None:
        for worker in self._all:
            worker.stop()


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server
    if sys.platform != "win32":
        os.nice(10)
    threading.Thread(target=_die_with_the_server, daemon=True).start()


def _die_with_the_server() -> None:
    server = multiprocessing.parent_process()
    assert server is not None
    server.join()
    os._exit(0)
