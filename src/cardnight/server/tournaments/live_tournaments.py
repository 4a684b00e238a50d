"""The tournaments that are in memory: opening a new one, loading an old one, and letting an idle one go."""

import asyncio
import logging
import secrets
from contextlib import suppress

from cardnight.games.errors import RefusalError
from cardnight.server.codes import new_code, new_token, read_code, token_hash
from cardnight.server.live_tables import DAY_MS, IDLE_MS, LiveTables
from cardnight.server.loading import storage_refusal
from cardnight.server.messages import Created
from cardnight.server.tournaments.director import Director
from cardnight.server.tournaments.live_tournament import (
    LiveTournament,
    load_tournament,
    unknown_tournament,
    write_of,
)
from cardnight.server.tournaments.messages import NewTournament
from cardnight.store.protocol import TOURNAMENT, ConflictError, DamagedError, StoreError
from cardnight.tables.actions import Outage
from cardnight.tables.text import clean_name
from cardnight.tournaments.actions import Entry, Open
from cardnight.tournaments.log import open_tournament
from cardnight.tournaments.plan import checked
from cardnight.tournaments.state import VERSION

log = logging.getLogger("cardnight")


class LiveTournaments:
    def __init__(self, tables: LiveTables) -> None:
        self.tables = tables
        self.services = tables.services
        self.open: dict[str, Director] = {}
        tables.wake_tournament = self.wake
        self.services.store.on_change = self._changed
        self._loading: dict[str, asyncio.Task[LiveTournament]] = {}
        self._damaged: dict[str, RefusalError] = {}  # until the next sweep, so none is rebuilt in a loop

    async def create(self, wanted: NewTournament) -> Created:
        token, store = new_token(), self.services.store
        plan, name = checked(wanted.plan), clean_name(wanted.name)
        opening = Open(secrets.token_hex(32), plan, name, token_hash(token), wanted.watch, VERSION)
        entry = Entry(self.services.clock.now(), opening)
        while True:
            code = new_code()
            try:
                if await store.latest([code]):  # typed in, it would lead to that table
                    continue
                await store.append(write_of(open_tournament(code, entry), entry))
            except ConflictError:
                continue
            except StoreError as error:
                raise storage_refusal(error) from error
            log.info("Tournament %(tournament)s opened", {"tournament": code})
            return Created(code, token)

    async def find(self, typed: str, address: str, token: str | None = None) -> LiveTournament:
        """An address that has guessed too often reaches only the tournaments in which it has a place."""
        guesses = self.tables.limits.wrong_codes
        if token is None:
            guesses.check(address)
        try:
            live = await self._with_code(read_code(typed))
        except RefusalError as refusal:
            if refusal.code == "unknown-tournament":
                guesses.spend(address)
            raise
        if not (token and live.tournament.holder_of(token_hash(token))):
            guesses.check(address)
        return live

    def wake(self, code: str) -> None:
        """Have it look at its clock and its tables. A server that serves a table also runs its tournament."""
        if (director := self.open.get(code)) and not director.live.outdated:
            director.wake()
        else:
            self.services.spawn(self._try_to_load(code))

    async def resync(self) -> None:
        """With a shared store: take in what no notice told of, and drop the connections of dead servers."""
        for director in list(self.open.values()):
            if not director.live.outdated:
                await director.live.refresh()
                with suppress(StoreError):
                    await director.live.drop_lost()

    def sweep(self) -> None:
        long_ago = self.services.clock.steady() - IDLE_MS
        for code in [code for code, one in self.open.items() if one.idle and one.live.used_at < long_ago]:
            self.open.pop(code).stop()
        self._damaged.clear()

    async def purge(self, keep_days: int) -> None:
        """Delete those at which nothing has happened for that long. Their tables are then like any other."""
        store, long_ago = self.services.store, self.services.clock.now() - keep_days * DAY_MS
        try:
            for key in await store.unused_since(long_ago):
                code = key.removeprefix(TOURNAMENT)
                if code != key and code not in self.open and code not in self._loading:
                    await store.delete(key, long_ago)
        except StoreError as error:
            log.error("Old tournaments could not be deleted: %s", error)

    def hand_over(self) -> None:
        """This server is stopping. Its connections end in one entry, and not in one each."""
        for director in self.open.values():
            director.stop()
            if connections := tuple(director.live.audience.clients):
                self.services.spawn(director.live.try_to(Outage(connections)))

    def _changed(self, key: str) -> None:
        if not key.startswith(TOURNAMENT):
            self.tables.changed(key)
        elif director := self.open.get(key.removeprefix(TOURNAMENT)):
            self.services.spawn(director.live.refresh())

    async def _try_to_load(self, code: str) -> None:
        with suppress(RefusalError):  # the next round to end tries again
            await self._with_code(code)

    async def _with_code(self, code: str | None) -> LiveTournament:
        if code is None:
            raise unknown_tournament()
        if refusal := self._damaged.get(code):
            raise RefusalError(refusal.code, refusal.reason)
        director = self.open.get(code)
        if director and self.services.store.shared:
            await director.live.refresh()
        if director and not director.live.outdated:
            director.live.used_at = self.services.clock.steady()
            return director.live
        if code not in self._loading:
            self._loading[code] = asyncio.create_task(self._load(code))
        return await asyncio.shield(self._loading[code])

    async def _load(self, code: str) -> LiveTournament:
        store = self.services.store
        try:
            live = LiveTournament(await load_tournament(store, code), self.services, self._wake_if_open)
            await live.drop_lost()
        except DamagedError as error:
            log.error("Tournament %(tournament)s is damaged: %(cause)s", {"tournament": code, "cause": error})
            refusal = RefusalError("damaged-tournament", "What was saved of this tournament is damaged.")
            self._damaged[code] = storage_refusal(error) if store.damaged else refusal
            raise RefusalError(self._damaged[code].code, self._damaged[code].reason) from error
        except StoreError as error:
            raise storage_refusal(error) from error
        finally:
            del self._loading[code]
        self.open[code] = Director(live, self.tables)
        self.open[code].wake()
        return live

    def _wake_if_open(self, code: str) -> None:
        if director := self.open.get(code):
            director.wake()
