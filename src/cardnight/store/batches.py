"""Group commit: writes that arrive during one commit share the next."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Collection
from typing import Final

from cardnight.store.protocol import ConflictError, DamagedError, Write

GATHER_SECONDS: Final = 0.02

Commit = Callable[[list[Write]], Awaitable[Collection[int]]]
"""Commits a batch, and gives the positions in it of the writes whose place in the log was taken."""


class Batches:
    def __init__(self, commit: Commit) -> None:
        self._commit = commit
        self._waiting: list[tuple[Write, asyncio.Future[None]]] = []
        self._began = 0.0  # the latest commit
        self._latest: set[str] = set()  # the tables in it
        self._task: asyncio.Task[None] | None = None

    def append(self, write: Write) -> asyncio.Future[None]:
        committed = asyncio.get_running_loop().create_future()
        self._waiting.append((write, committed))
        if self._task is None:
            self._task = asyncio.create_task(self._run())
        return committed

    async def finish(self) -> None:
        if self._task:
            await self._task

    async def _run(self) -> None:
        while self._waiting:
            # A commit costs far more than a row, so when several tables are busy their writes are gathered.
            if self._latest != {self._waiting[0][0].code}:
                await asyncio.sleep(self._began + GATHER_SECONDS - time.monotonic())
            batch, self._waiting = self._waiting, []
            self._began, self._latest = time.monotonic(), {write.code for write, _ in batch}
            await self._settle(batch)
        self._task = None

    async def _settle(self, batch: list[tuple[Write, asyncio.Future[None]]]) -> None:
        failure: Exception | None = None
        taken: Collection[int] = ()
        try:
            taken = await self._commit([write for write, _ in batch])
        except Exception as error:  # whatever it is, the tables that are waiting must hear of it
            failure = error
        if isinstance(failure, DamagedError) and len(batch) > 1:
            for one in batch:  # so that the damage stops its own table alone
                await self._settle([one])
            return
        for position, (_, committed) in enumerate(batch):
            if committed.cancelled():
                continue
            if failure or position in taken:
                committed.set_exception(failure or ConflictError())
            else:
                committed.set_result(None)
