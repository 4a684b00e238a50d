"""A table in memory, with its sockets. It takes one entry at a time: apply, commit, then tell."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection
from contextlib import suppress
from typing import Final

from cardnight.games.errors import RefusalError
from cardnight.games.records import write_record
from cardnight.server.broadcast import broadcast
from cardnight.server.client import Client, lost_connections
from cardnight.server.loading import gone_back, load_table, reading, storage_refusal, unknown_table
from cardnight.server.messages import Bye, Error
from cardnight.server.services import Services
from cardnight.server.timer import Timer
from cardnight.store.protocol import ConflictError, StoreError, Write
from cardnight.tables import saving
from cardnight.tables.actions import Action, Entry, Outage, Reseed, Upgrade
from cardnight.tables.log import apply
from cardnight.tables.state import VERSION, Change, Table

SNAPSHOT_EVERY: Final = 500  # entries; and at the end of each round

log = logging.getLogger("cardnight")


class LiveTable:
    def __init__(
        self, table: Table, services: Services, wake: Callable[[str], None], *, wants_snapshot: bool = False
    ) -> None:
        """`wake` is given the code of its tournament, if it has one, whenever a round ends."""
        self.table = table  # only ever what has been committed
        self.clients: dict[str, Client] = {}  # by connection
        self.used_at = services.clock.steady()
        self.stalled = False  # a write failed, or time was broken, so the clocks must start afresh
        self.deleted = False  # from the store, by another server
        self.unstored: tuple[tuple[int, str], ...] = ()  # the latest commands that changed nothing
        self.timer = Timer(self, services)
        self._services = services
        self._wake = wake
        self._one_at_a_time = asyncio.Lock()
        self._breaks = services.clock.breaks()
        self._wants_snapshot = wants_snapshot
        self._went_back = False
        self._warned = False  # that the store is failing
        self._refreshing = False

    @property
    def idle(self) -> bool:
        return not self.clients and not self.timer.ringing and not self._one_at_a_time.locked()

    def check_time(self) -> None:
        if (breaks := self._services.clock.breaks()) != self._breaks:
            self._breaks, self.stalled = breaks, True

    async def act(self, action: Action, member: int | None = None, lag: int = 0) -> None:
        """Apply, commit and tell. Raises RefusalError, and then nothing has changed."""
        entry = Entry(self._services.clock.now(), action, member, lag)
        self.check_time()
        async with self._one_at_a_time:
            try:
                if self.stalled:
                    await self._recover()
                await self._commit(entry)
            except StoreError as error:
                raise self._stall(error) from error
            finally:
                self.timer.reset()

    async def act_after(self, thought: Callable[[Table], Awaitable[Action]]) -> None:
        """For an action that takes time to work out, and that any move made meanwhile would spoil."""
        async with self._one_at_a_time:
            try:
                await self._commit(Entry(self._services.clock.now(), await thought(self.table)))
            except StoreError as error:
                raise self._stall(error) from error
            finally:
                self.timer.reset()

    async def try_to(self, action: Action) -> None:
        """For news of connections, which has nobody to tell of a refusal."""
        with suppress(RefusalError):
            await self.act(action)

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
            with suppress(StoreError, RefusalError):  # the next resync asks again
                await self._catch_up()
            self.timer.reset()

    async def drop_lost(self, others: Collection[str] | None) -> None:
        """Give up connections that are no more. `others` are the running servers; None is all of them."""
        if lost := self.lost(others):
            await self.try_to(Outage(lost))  # if the store is down, the timer tries again by itself

    def lost(self, others: Collection[str] | None) -> tuple[str, ...]:
        return lost_connections(self.table.members, self._services.name, self.clients, others)

    async def hand_over(self) -> None:
        """This server is stopping. The clocks wait for its players to come back, here or elsewhere."""
        if seated := tuple(name for name, client in self.clients.items() if client.member is not None):
            await self.try_to(Outage(seated))

    async def _commit(self, entry: Entry) -> None:
        store = self._services.store
        while True:
            upkeep = self._upkeep()
            step = Entry(entry.at, upkeep) if upkeep else entry
            try:
                change = apply(self.table, step)
                await store.append(self._write(step, change))
            except ConflictError:
                await self._catch_up()
            except RefusalError:
                # What another server has just written may allow it.
                if not (store.shared and await self._catch_up()):
                    raise
            else:
                self._wants_snapshot = self._warned = False
                self._went_back &= not isinstance(upkeep, Reseed)
                self._publish(change)
                if not upkeep:
                    self._services.on_commit(self._services.clock.now() - entry.at)
                    return

    def _upkeep(self) -> Action | None:
        """What the log needs before anything else is added to it."""
        if self.deleted:
            raise unknown_table()
        if self.table.version < VERSION:
            return Upgrade(VERSION)
        if self._went_back or self.table.epoch != self._services.store.epoch:
            return Reseed(self._services.store.epoch)
        return None

    def _write(self, entry: Entry, change: Change) -> Write:
        table = change.table
        due = change.finished or self._wants_snapshot or table.seq % SNAPSHOT_EVERY == 0
        snapshot = saving.snapshot_of(table) if due else None
        round = change.finished and (change.finished[0], write_record(change.finished[1]))
        return Write(table.code, table.seq, entry.at, saving.write(entry), snapshot, round, self.table.at)

    async def _catch_up(self) -> bool:
        """Whether there was anything new. Our latest entry is read again, in case it has gone."""
        texts = await self._services.store.entries(self.table.code, self.table.seq - 1)
        with reading():
            entries = [saving.read_entry(text) for text in texts]
        if not entries or self.table.at not in (entries[0].at, 0):
            await self._reload()
            raise gone_back()
        for entry in entries[1:]:
            with reading():
                change = apply(self.table, entry)
            self._publish(change)
        return len(entries) > 1

    async def _reload(self) -> None:
        """The store has less than everyone was told. Their pages reconnect, and are sent what it has."""
        code, goodbye = self.table.code, None
        try:
            self.table, self._wants_snapshot = await load_table(self._services.store, code)
            self._went_back = self.stalled = True
            log.error("Table %(table)s has gone back in the database, and is read again", {"table": code})
        except RefusalError as refusal:
            self.deleted, goodbye = True, Bye("unknown-table", refusal.reason)
        for client in self.clients.values():
            if goodbye:
                client.tell(goodbye)
            client.link.close()

    def _publish(self, change: Change) -> None:
        self.table = change.table
        self.used_at = self._services.clock.steady()
        broadcast(self.clients.values(), change, self._services.clock.now())
        if change.finished and self.table.tournament:
            self._wake(self.table.tournament)

    def _stall(self, error: StoreError) -> RefusalError:
        refusal = storage_refusal(error)
        if not self._warned:
            log.error(
                "Table %(table)s cannot be saved: %(cause)s", {"table": self.table.code, "cause": error}
            )
            for client in self.clients.values():
                client.tell(Error(refusal.code, refusal.reason))
        self.stalled = self._warned = True
        return refusal

    async def _recover(self) -> None:
        lost = self.lost(None if self._services.store.shared else ())
        await self._commit(Entry(self._services.clock.now(), Outage(lost)))
        self.stalled = False
