"""A table in memory, with its sockets and its running clock. Commit first, then tell."""

import asyncio
import logging
from collections.abc import Collection
from contextlib import suppress
from typing import Final

from cardnight.bots.bot import seen_by
from cardnight.games.errors import RefusalError
from cardnight.games.records import write_record
from cardnight.server.broadcast import broadcast
from cardnight.server.client import Client
from cardnight.server.clock import Timer
from cardnight.server.messages import Error
from cardnight.server.services import Services
from cardnight.store.protocol import ConflictError, StoreError, Write
from cardnight.tables import saving
from cardnight.tables.actions import Action, BotMove, Entry, Outage
from cardnight.tables.log import apply
from cardnight.tables.schedule import AskBot, next_due
from cardnight.tables.state import Change, Table

SNAPSHOT_EVERY: Final = 500  # entries; and at the end of each round
RETRY_MS: Final = 1000
UNDERSTUDY_MS: Final = 3000  # how much later the other servers at a table ask its bots
OVERSLEPT_MS: Final = 5000  # a timer that rings this late shows that the machine was asleep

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
        self._services = services
        self._one_at_a_time = asyncio.Lock()
        self._timer: Timer | None = None
        self._wound_for = 0
        self._refreshing = False
        self._ticking = False
        self._stalled = False  # a write failed, or the machine slept, so the clocks must start afresh

    @property
    def idle(self) -> bool:
        return not self.clients and not self._ticking and not self._one_at_a_time.locked()

    async def act(self, action: Action, member: int | None = None, lag: int = 0) -> None:
        """Apply, commit and tell. Raises RefusalError, and then nothing has changed."""
        entry = Entry(self._services.clock.now(), action, member, lag)
        self._notice_sleep(entry.at)
        async with self._one_at_a_time:
            try:
                if self._stalled:
                    await self._recover()
                await self._commit(entry)
            except StoreError as error:
                raise self._stall(error) from error
            finally:
                self._wind()

    async def refresh(self) -> None:
        """Take in what other servers have written."""
        if self._refreshing:  # the one that is waiting will read it
            return
        self._refreshing = True
        async with self._one_at_a_time:
            self._refreshing = False
            with suppress(StoreError):  # the next patrol asks again
                await self._catch_up()
            self._wind()

    async def mend(self, others: Collection[str] | None) -> None:
        """Give up connections that are no more. `others` are the running servers; None is all of them."""
        if lost := self.lost(others):
            with suppress(RefusalError):  # the store is down, and the timer tries again by itself
                await self.act(Outage(lost))

    def lost(self, others: Collection[str] | None) -> tuple[str, ...]:
        def gone(connection: str) -> bool:
            server = _server_of(connection)
            if server == self._services.name:
                return connection not in self.clients
            return others is not None and server not in others

        return tuple(one.connection for one in self.table.members if one.connection and gone(one.connection))

    async def hand_over(self) -> None:
        """This server is stopping. The clocks wait for its players to come back, here or elsewhere."""
        if seated := tuple(name for name, client in self.clients.items() if client.member is not None):
            with suppress(RefusalError):
                await self.act(Outage(seated))

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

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
        before, self.table = self.table, change.table
        now = self.used_at = self._services.clock.now()
        broadcast(self.clients.values(), before, change, now)

    def _stall(self, error: StoreError) -> RefusalError:
        refusal = storage_refusal(error)
        if not self._stalled:
            log.error(
                "Table %(table)s cannot be saved: %(cause)s", {"table": self.table.code, "cause": error}
            )
            for client in self.clients.values():
                client.tell(Error(refusal.code, refusal.reason))
        self._stalled = True
        return refusal

    async def _recover(self) -> None:
        lost = self.lost(None if self._services.store.shared else ())
        await self._commit(Entry(self._services.clock.now(), Outage(lost)))
        self._stalled = False

    def _wind(self, *, retry: bool = False) -> None:
        """Set the one timer for whatever is due next."""
        self.stop()
        if self._ticking or not self.clients:
            return
        clock = self._services.clock
        if self._stalled or retry:
            self._wound_for = clock.now() + RETRY_MS
        elif due := next_due(self.table, self._services.pace):
            waits = self._services.store.shared and isinstance(due.task, AskBot) and not self._leads()
            self._wound_for = max(due.at + UNDERSTUDY_MS * waits, clock.now())
        else:
            return
        self._timer = clock.call_at(self._wound_for, self._ring)

    def _leads(self) -> bool:
        """Any server may move a bot, and the log takes one move. To save thought, one of them goes first."""
        return next(member.connection for member in self.table.members if member.connection) in self.clients

    def _ring(self) -> None:
        self._notice_sleep(self._services.clock.now())
        self._timer, self._ticking = None, True
        self._services.spawn(self._tick())

    def _notice_sleep(self, now: int) -> None:
        if self._timer and now > self._wound_for + OVERSLEPT_MS:
            self._stalled = True

    async def _tick(self) -> None:
        """Do what is due by the table as it is now, so that a timer of an earlier turn does nothing."""
        before, failed = self.table, False
        try:
            thought = await self._think()
            async with self._one_at_a_time:
                if self._stalled:
                    await self._recover()
                    return
                now = self._services.clock.now()
                due = next_due(self.table, self._services.pace)
                if thought and due and due.task == thought[0]:
                    await self._commit(Entry(now, thought[1]))
                elif due and due.at <= now and not isinstance(due.task, AskBot):
                    await self._commit(Entry(now, due.task))
        except StoreError as error:
            self._stall(error)
        except Exception as error:
            if not isinstance(error, RefusalError):  # as when another server got there first
                log.exception("Table %(table)s could not do what was due", {"table": self.table.code})
            failed = self.table is before
        finally:
            self._ticking = False
            self._wind(retry=failed)

    async def _think(self) -> tuple[AskBot, BotMove] | None:
        """People can still act while a bot thinks, so this runs outside the lock."""
        due, round = next_due(self.table, self._services.pace), self.table.round
        if not (
            due and round and isinstance(ask := due.task, AskBot) and due.at <= self._services.clock.now()
        ):
            return None
        move = await self._services.thinker.choose(ask.level, seen_by(round, ask.seat))
        return ask, BotMove(ask.step, ask.seat, move, ask.overdue)


def _server_of(connection: str) -> str:
    return connection.partition("/")[0]


def _write(entry: Entry, change: Change) -> Write:
    table = change.table
    snapshot = saving.write(table) if change.finished or table.seq % SNAPSHOT_EVERY == 0 else None
    round = change.finished and (change.finished[0], write_record(change.finished[1]))
    return Write(table.code, table.seq, entry.at, saving.write(entry), snapshot, round)
