"""Running a tournament: doing what is due, and keeping its log and its tables' logs in step.

No write spans two logs. So each step is decided in one and then carried to the other, and is refused there
if it has been carried already. Any server may therefore take any step, at any time, and after any crash.
"""

import asyncio
import logging
import secrets
from random import Random
from typing import Final

from cardnight.games.errors import RefusalError
from cardnight.server.codes import new_code, token_hash
from cardnight.server.live_tables import LiveTables
from cardnight.server.tournaments.live_tournament import LiveTournament
from cardnight.tables.actions import OpenForTournament, Player, PlayOut
from cardnight.tables.state import VERSION, Table
from cardnight.tournaments import schedule
from cardnight.tournaments.actions import Abandon, Action, Begin, Opened, Recode
from cardnight.tournaments.state import TableMatch, Tournament

RETRY_MS: Final = 1000

log = logging.getLogger("cardnight")


class Director:
    def __init__(self, live: LiveTournament, tables: LiveTables) -> None:
        self.live = live
        self._tables = tables
        self._services = tables.services
        self._timer: asyncio.TimerHandle | None = None
        self._working = self._woken = self._stopped = False

    @property
    def idle(self) -> bool:
        return not (self._working or self._timer or self.live.audience.clients)

    def wake(self) -> None:
        self._woken = True
        if not (self._working or self._stopped):
            self._working = True
            self._services.spawn(self._work())

    def stop(self) -> None:
        self._stopped = True
        self._set_timer(None)

    async def _work(self) -> None:
        clock, failed = self._services.clock, False
        while self._woken and not (failed or self._stopped or self.live.outdated):
            self._woken = False
            try:
                await self.live.act_on(self._action_due)
                await self._run_tables()
            except Exception as error:
                failed = True
                if not isinstance(error, RefusalError):  # as when the store is down
                    code = self.live.tournament.code
                    log.exception("Tournament %(tournament)s could not go on", {"tournament": code})
        self._working = False
        if self._stopped or self.live.outdated:
            self.stop()
        elif failed:
            self._set_timer(clock.now() + RETRY_MS)
        else:
            due = schedule.next_due(self.live.tournament, clock.now(), self._services.pace)
            self._set_timer(due.at if due else None)

    def _set_timer(self, at: int | None) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = None if at is None else self._services.clock.call_at(at, self.wake)

    def _action_due(self, tournament: Tournament) -> Action | None:
        now = self._services.clock.now()
        due = schedule.next_due(tournament, now, self._services.pace)
        match due.task if due and due.at <= now else None:
            case schedule.DrawTables():
                return schedule.drawn(tournament, Random(secrets.randbits(64)))
            case schedule.NameTables():
                codes: set[str] = set()
                while len(codes) < len(tournament.seating):
                    codes.add(new_code())
                return Begin(tuple(sorted(codes)))
            case action:
                return action

    async def _run_tables(self) -> None:
        """One table's trouble holds up no other."""
        matches = self.live.tournament.in_play
        unmade = [match for match in matches if not match.opened]
        made = await asyncio.gather(*map(self._make, unmade), return_exceptions=True)
        outcomes = await asyncio.gather(
            self._announce(tuple(one for one in made if isinstance(one, str))),
            *(self._keep_in_step(match) for match in matches if match.opened),
            return_exceptions=True,
        )
        for outcome in (*made, *outcomes):
            if isinstance(outcome, BaseException):
                raise outcome

    async def _make(self, match: TableMatch) -> str | None:
        """Its code, if the table is now there."""
        tournament = self.live.tournament
        players = tuple(
            Player(
                id,
                tournament.member(id).name,
                token_hash(tournament.table_token(match.code, id)),
                schedule.is_long_gone(tournament, id),
            )
            for id in match.members
        )
        secret, epoch = secrets.token_hex(32), self._services.store.epoch
        opening = OpenForTournament(
            tournament.code, secret, tournament.plan.settings, players, VERSION, epoch
        )
        if await self._tables.store_new(match.code, opening):
            return match.code
        try:
            table = (await self._tables.with_code(match.code)).table
        except RefusalError as refusal:
            if refusal.code != "damaged-table":
                raise
        else:
            if any(table.tournament and table.holder_of(one.token_hash) for one in players):
                return match.code  # made before a crash, or by another server
        await self._tell(Recode(match.code, new_code()))
        return None

    async def _announce(self, codes: tuple[str, ...]) -> None:
        if codes:
            await self._tell(Opened(codes))

    async def _keep_in_step(self, match: TableMatch) -> None:
        try:
            live = await self._tables.with_code(match.code)
            while order := schedule.order_for(self.live.tournament, match, live.table):
                await (
                    live.act_after(self._play_out) if isinstance(order, schedule.AskBots) else live.act(order)
                )
        except RefusalError as refusal:
            if refusal.code not in ("unknown-table", "damaged-table", "endless-round"):
                raise
            log.error("Table %(table)s is given up: %(cause)s", {"table": match.code, "cause": refusal.code})
            await self._tell(Abandon(match.code))
        else:
            if news := schedule.news_from(match, live.table):
                await self._tell(news)

    async def _play_out(self, table: Table) -> PlayOut:
        assert table.round
        return PlayOut(table.step, await self._services.thinker.play_out(table.round))

    async def _tell(self, action: Action) -> None:
        try:
            await self.live.act(action)
        except RefusalError as refusal:
            if refusal.code != "stale":  # another server has told it
                raise
