"""A tournament in memory. Like a table, it takes one entry at a time: apply, commit, then tell."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Final

from cardnight.games.errors import RefusalError
from cardnight.server.client import lost_connections
from cardnight.server.loading import gone_back, reading, storage_refusal
from cardnight.server.services import Services
from cardnight.server.tournaments.audience import Audience
from cardnight.store.protocol import TOURNAMENT, ConflictError, DamagedError, Store, StoreError, Write
from cardnight.tables.actions import Outage
from cardnight.tournaments import log as logs
from cardnight.tournaments.actions import Action, Entry
from cardnight.tournaments.commands import Command
from cardnight.tournaments.state import Tournament

SNAPSHOT_EVERY: Final = 200  # entries

log = logging.getLogger("cardnight")


def unknown_tournament() -> RefusalError:
    return RefusalError(
        "unknown-tournament", "No tournament has that code. Check it with whoever invited you."
    )


def write_of(tournament: Tournament, entry: Entry, follows: int = 0) -> Write:
    snapshot = None if tournament.seq % SNAPSHOT_EVERY else logs.snapshot_of(tournament)
    key = TOURNAMENT + tournament.code
    return Write(key, tournament.seq, entry.at, logs.write(entry), snapshot, follows=follows)


async def load_tournament(store: Store, code: str) -> Tournament:
    """From its latest snapshot, or else from its whole log. Raises StoreError, or `unknown_tournament`."""
    with suppress(DamagedError):
        if found := await store.snapshot(TOURNAMENT + code):
            entries = await store.entries(TOURNAMENT + code, found[0] - 1)
            with reading():
                start = logs.read_snapshot(found[1])
                if entries and (start.code, start.seq) == (code, found[0]):
                    return logs.restore(code, start, entries[1:])
    entries = await store.entries(TOURNAMENT + code, -1)
    if not entries:
        raise unknown_tournament()
    with reading():
        return await asyncio.to_thread(logs.restore, code, None, entries)


class LiveTournament:
    def __init__(self, tournament: Tournament, services: Services, on_entry: Callable[[str], None]) -> None:
        """`on_entry` is given its code after each entry."""
        self.tournament = tournament  # only ever what has been committed
        self.audience = Audience(tournament, services)
        self.used_at = services.clock.steady()
        self.outdated = False  # the store has less than this, so it is to be loaded again
        self._services = services
        self._on_entry = on_entry
        self._one_at_a_time = asyncio.Lock()
        self._refreshing = False

    async def act(self, action: Action, member: int | None = None) -> None:
        """Apply, commit and tell. Raises RefusalError, and then nothing has changed."""
        await self.act_on(lambda _: action, member)

    async def try_to(self, action: Action) -> None:
        """For news of connections, which has nobody to tell of a refusal."""
        with suppress(RefusalError):
            await self.act(action)

    async def act_on(self, choose: Callable[[Tournament], Action | None], member: int | None = None) -> None:
        """`choose` is asked when no other entry can come between, and again if another server's does."""
        async with self._one_at_a_time:
            try:
                while action := choose(self.tournament):
                    if await self._commit(Entry(self._services.clock.now(), action, member)):
                        return
            except StoreError as error:
                raise storage_refusal(error) from error

    async def refresh(self) -> None:
        """Take in what other servers have written."""
        if self._refreshing:  # the one that is waiting will read it
            return
        self._refreshing = True
        async with self._one_at_a_time:
            self._refreshing = False
            with suppress(StoreError, RefusalError):  # the next resync asks again
                await self._catch_up()

    async def drop_lost(self) -> None:
        """Give up the connections that are no more. Raises StoreError."""
        members = self.tournament.members  # first, since a server that joins meanwhile is not in the list
        others = await self._services.store.servers()
        if lost := lost_connections(members, self._services.name, self.audience.clients, others):
            await self.try_to(Outage(lost))

    async def _commit(self, entry: Entry) -> bool:
        """False if another server has written first."""
        if self.outdated:
            raise gone_back()
        store, before = self._services.store, self.tournament
        try:
            after = logs.apply(before, entry)
            await store.append(write_of(after, entry, before.at))
        except ConflictError:
            await self._catch_up()
            return False
        except RefusalError:
            if store.shared and await self._catch_up():  # what has just been written may allow it
                return False
            raise
        self._publish(after, entry)
        return True

    async def _catch_up(self) -> bool:
        """Whether there was anything new. Our latest entry is read again, in case it has gone."""
        code = self.tournament.code
        texts = await self._services.store.entries(TOURNAMENT + code, self.tournament.seq - 1)
        with reading():
            entries = [logs.read_entry(text) for text in texts]
        if not entries or entries[0].at != self.tournament.at:
            log.error("Tournament %(tournament)s has gone back in the database", {"tournament": code})
            self.outdated = True
            for client in self.audience.clients.values():
                client.link.close()  # its page reconnects, and is sent what the store has
            raise gone_back()
        for entry in entries[1:]:
            with reading():
                after = logs.apply(self.tournament, entry)
            self._publish(after, entry)
        return len(entries) > 1

    def _publish(self, tournament: Tournament, entry: Entry) -> None:
        self.tournament, self.used_at = tournament, self._services.clock.steady()
        command = entry.action.id if isinstance(entry.action, Command) else None
        self.audience.tell_of(tournament, entry.member, command)
        self._on_entry(tournament.code)
