"""The tables that are in memory: opening a new one, loading an old one, and letting an idle one go."""

import asyncio
import logging
import secrets
from collections.abc import Callable
from contextlib import suppress
from typing import Final

from cardnight.games.errors import RefusalError
from cardnight.server.codes import new_code, new_token, read_code, token_hash
from cardnight.server.limits import AddressLimits
from cardnight.server.live_table import LiveTable
from cardnight.server.loading import TournamentCodeError, load_table, storage_refusal, unknown_table
from cardnight.server.messages import Created, NewTable
from cardnight.server.services import Services
from cardnight.store.protocol import TOURNAMENT, ConflictError, DamagedError, StoreError, Write
from cardnight.tables import saving
from cardnight.tables.actions import Entry, Open, OpenForTournament
from cardnight.tables.log import open_table
from cardnight.tables.settings import checked
from cardnight.tables.state import VERSION
from cardnight.tables.text import clean_name

IDLE_MS: Final = 60_000
DAY_MS: Final = 86_400_000

log = logging.getLogger("cardnight")


class LiveTables:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.limits = AddressLimits(services.clock)
        self.open: dict[str, LiveTable] = {}
        self.wake_tournament: Callable[[str], None] = lambda _: None  # a table of its is in use, or has news
        services.store.on_change = self.changed
        self._loading: dict[str, asyncio.Task[LiveTable]] = {}
        self._damaged: dict[str, RefusalError] = {}  # until the next sweep, so none is rebuilt in a loop

    async def create(self, wanted: NewTable) -> Created:
        settings = checked(wanted.settings)
        for level in wanted.bots:
            self.services.thinker.check_level(settings.game, level)
        token, name, epoch = new_token(), clean_name(wanted.name), self.services.store.epoch
        secret = secrets.token_hex(32)
        opening = Open(secret, settings, name, token_hash(token), wanted.bots, wanted.start, VERSION, epoch)
        while not await self.store_new(code := new_code(), opening):
            pass
        return Created(code, token)

    async def store_new(self, code: str, opening: Open | OpenForTournament) -> bool:
        """False if there is a table with that code already."""
        entry = Entry(self.services.clock.now(), opening)
        first = Write(code, 0, entry.at, saving.write(entry), saving.snapshot_of(open_table(code, entry)))
        try:
            await self.services.store.append(first)
        except ConflictError:
            return False
        except StoreError as error:
            raise storage_refusal(error) from error
        log.info("Table %(table)s opened for %(game)s", {"table": code, "game": opening.settings.game})
        return True

    async def find(self, typed: str, address: str, token: str | None = None) -> LiveTable:
        """The table with a code. An address that has guessed too often reaches only its own seats."""
        if token is None:
            self.limits.wrong_codes.check(address)
        try:
            live = await self.with_code(typed)
        except RefusalError as refusal:
            if refusal.code != "unknown-table":
                raise
            if (code := read_code(typed)) and await self._is_tournament(code):
                self.limits.wrong_codes.check(address)
                raise TournamentCodeError(code) from None
            self.limits.wrong_codes.spend(address)
            raise
        if not (token and live.table.holder_of(token_hash(token))):
            self.limits.wrong_codes.check(address)
        if live.table.tournament:
            self.wake_tournament(live.table.tournament)
        return live

    async def _is_tournament(self, code: str) -> bool:
        try:
            return bool(await self.services.store.latest([TOURNAMENT + code]))
        except StoreError as error:
            raise storage_refusal(error) from error

    async def with_code(self, typed: str) -> LiveTable:
        code = read_code(typed)
        if code is None:
            raise unknown_table()
        if refusal := self._damaged.get(code):
            raise RefusalError(refusal.code, refusal.reason)
        live = self.open.get(code)
        if live is None or live.deleted:
            if code not in self._loading:
                self._loading[code] = asyncio.create_task(self._load(code))
            live = await asyncio.shield(self._loading[code])
        elif self.services.store.shared:
            await live.refresh()
            if live.deleted:
                raise unknown_table()
            with suppress(StoreError):
                await self._drop_lost([live])
        live.used_at = self.services.clock.steady()
        return live

    async def record(self, id: str) -> str:
        """A round is stored when it ends, so nothing can be had of one in play."""
        try:
            record = await self.services.store.round(id) if id.isascii() and id.isalnum() else None
        except StoreError as error:
            raise storage_refusal(error) from error
        if record is None:
            raise RefusalError("unknown-round", "No finished round has that link. Check that it is whole.")
        return record

    async def resync(self) -> None:
        """With a shared store: find tables that are behind it or ahead, and the players of dead servers."""
        tables = [live for live in self.open.values() if live.clients]
        with suppress(StoreError):
            before = {live.table.code: live.table.seq for live in tables}
            latest = await self.services.store.latest(list(before))
            astray = [
                live
                for live in tables
                if not before[live.table.code] <= latest.get(live.table.code, -1) <= live.table.seq
            ]
            await asyncio.gather(*(live.refresh() for live in astray))
            await self._drop_lost(tables)

    async def _drop_lost(self, tables: list[LiveTable]) -> None:
        # A server that joins a table while the list is on its way is not in it, and is not dead either.
        members = [(live, live.table.members) for live in tables]
        others = await self.services.store.servers()
        hurt = [live for live, before in members if live.table.members == before and live.lost(others)]
        await asyncio.gather(*(live.drop_lost(others) for live in hurt))

    def changed(self, code: str) -> None:
        if (live := self.open.get(code)) and live.clients:
            self.services.spawn(live.refresh())

    def restart_clocks(self) -> None:
        """Time has jumped, or the machine has slept."""
        for live in self.open.values():
            if live.clients:
                live.check_time()
                live.timer.reset()

    def sweep(self) -> None:
        long_ago = self.services.clock.steady() - IDLE_MS
        for code in [code for code, live in self.open.items() if live.idle and live.used_at < long_ago]:
            self.open.pop(code).timer.stop()
        self._damaged.clear()
        self.limits.sweep()

    async def purge(self, keep_days: int) -> None:
        """Delete the tables, with their rounds, at which nothing has happened for that long.

        A tournament's tables stay for as long as it does.
        """
        store, long_ago = self.services.store, self.services.clock.now() - keep_days * DAY_MS
        try:
            for code in await store.unused_since(long_ago):
                if code.startswith(TOURNAMENT) or await self._has_a_tournament(code):
                    continue
                if code not in self.open and code not in self._loading:
                    await store.delete(code, long_ago)
        except StoreError as error:
            log.error("Old tables could not be deleted: %s", error)

    async def _has_a_tournament(self, code: str) -> bool:
        store = self.services.store
        try:
            found = await store.snapshot(code)
        except DamagedError:
            return False
        tournament = saving.tournament_in(found[1]) if found else None
        return bool(tournament and await store.latest([TOURNAMENT + tournament]))

    async def _load(self, code: str) -> LiveTable:
        store = self.services.store
        try:
            table, rebuilt = await load_table(store, code)
            live = LiveTable(table, self.services, self.wake_tournament, wants_snapshot=rebuilt)
            await self._drop_lost([live])
            self.open[code] = live
            return live
        except DamagedError as error:
            log.error("Table %(table)s is damaged: %(cause)s", {"table": code, "cause": error})
            reason = "What was saved of this table is damaged. Other tables are fine: start a new one."
            refusal = storage_refusal(error) if store.damaged else RefusalError("damaged-table", reason)
            self._damaged[code] = RefusalError(refusal.code, refusal.reason)
            raise refusal from error
        except StoreError as error:
            raise storage_refusal(error) from error
        finally:
            del self._loading[code]
