"""A table in memory, with its sockets. It takes one entry at a time: apply, commit, then tell."""

import asyncio
import logging
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Final

from cardnight.games.errors import RefusalError
from cardnight.games.records import write_record
from cardnight.server.broadcast import broadcast
from cardnight.server.client import Client
from cardnight.server.messages import Error
from cardnight.server.services import Services
from cardnight.server.timer import Timer
from cardnight.store.protocol import ConflictError, StoreError, Write
from cardnight.tables import saving
from cardnight.tables.actions import Action, Entry, Outage
from cardnight.tables.log import apply
from cardnight.tables.state import Change, Table

SNAPSHOT_EVERY: Final = 500  # entries; and at the end of each round

log = logging.getLogger("cardnight")


def storage_refusal(error: StoreError) -> RefusalError:
    return RefusalError(
        "storage", f"The server cannot save just now ({error}). Nothing is lost: play goes on when it can."
    )


class LiveTable:
    def __init__(self, table: Table, services: Services) -> None:
        self.table = table  # only ever what has been committed
        self.clients: dict[str, Client] = {}  # by connection
        self.used_at = services.clock.now()
        self.stalled = False  # a write failed, or the machine slept, so the clocks must start afresh
        self.timer = Timer(self, services)
        self._services = services
        self._one_at_a_time = asyncio.Lock()
        self._refreshing = False

    @property
    def idle(self) -> bool:
        return not self.clients and not self.timer.ringing and not self._one_at_a_time.locked()

    async def act(self, action: Action, member: int | None = None, lag: int = 0) -> None:
        """Apply, commit and tell. Raises RefusalError, and then nothing has changed."""
        entry = Entry(self._services.clock.now(), action, member, lag)
        self.stalled |= self.timer.overslept
        async with self._one_at_a_time:
            try:
                if self.stalled:
                    await self._recover()
                await self._commit(entry)
            except StoreError as error:
                raise self._stall(error) from error
            finally:
                self.timer.reset()

    async def act_when_free(self, due: Callable[[int], Action | None]) -> None:
        """For the timer. `due` is given the time, and asked only when no other entry can come between."""
        async with self._one_at_a_time:
            try:
                now = self._services.clock.now()
                if self.stalled:
                    await self._recover()
                elif action := due(now):
                    await self._commit(Entry(now, action))
            except StoreError as error:
                self._stall(error)

    async def refresh(self) -> None:
        """Take in what other servers have written."""
        if self._refreshing:  # the one that is waiting will read it
            return
        self._refreshing = True
        async with self._one_at_a_time:
            self._refreshing = False
            with suppress(StoreError):  # the next resync asks again
                await self._catch_up()
            self.timer.reset()

    async def drop_lost(self, others: Collection[str] | None) -> None:
        """Give up connections that are no more. `others` are the running servers; None is all of them."""
        if lost := self.lost(others):
            with suppress(RefusalError):  # the store is down, and the timer tries again by itself
                await self.act(Outage(lost))

    def lost(self, others: Collection[str] | None) -> tuple[str, ...]:
        def gone(connection: str) -> bool:
            server = connection.partition("/")[0]
            if server == self._services.name:
                return connection not in self.clients
            return others is not None and server not in others

        return tuple(one.connection for one in self.table.members if one.connection and gone(one.connection))

    async def hand_over(self) -> None:
        """This server is stopping. The clocks wait for its players to come back, here or elsewhere."""
        if seated := tuple(name for name, client in self.clients.items() if client.member is not None):
            with suppress(RefusalError):
                await self.act(Outage(seated))

    async def _commit(self, entry: Entry) -> None:
        while True:
            try:
                change = apply(self.table, entry)
                await self._services.store.append(_write(entry, change))
            except ConflictError:
                await self._catch_up()
            except RefusalError:
                # What another server has just written may allow it.
                if not (self._services.store.shared and await self._catch_up()):
                    raise
            else:
                self._publish(change)
                self._services.on_commit(self.used_at - entry.at)
                return

    async def _catch_up(self) -> bool:
        """Whether there was anything new."""
        texts = await self._services.store.entries(self.table.code, self.table.seq)
        for text in texts:
            self._publish(apply(self.table, saving.read_entry(text)))
        return bool(texts)

    def _publish(self, change: Change) -> None:
        self.table = change.table
        now = self.used_at = self._services.clock.now()
        broadcast(self.clients.values(), change, now)

    def _stall(self, error: StoreError) -> RefusalError:
        refusal = storage_refusal(error)
        if not self.stalled:
            log.error(
                "Table %(table)s cannot be saved: %(cause)s", {"table": self.table.code, "cause": error}
            )
            for client in self.clients.values():
                client.tell(Error(refusal.code, refusal.reason))
        self.stalled = True
        return refusal

    async def _recover(self) -> None:
        lost = self.lost(None if self._services.store.shared else ())
        await self._commit(Entry(self._services.clock.now(), Outage(lost)))
        self.stalled = False


def _write(entry: Entry, change: Change) -> Write:
    table = change.table
    snapshot = saving.write(table) if change.finished or table.seq % SNAPSHOT_EVERY == 0 else None
    round = change.finished and (change.finished[0], write_record(change.finished[1]))
    return Write(table.code, table.seq, entry.at, saving.write(entry), snapshot, round)
