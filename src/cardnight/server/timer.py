"""A live table's one timer. When it rings, it works out afresh what is due, and has the table do that.

So if a player moved just before their time ran out, the timer finds nothing due, and does nothing.
"""

import asyncio
import logging
import weakref
from collections.abc import Callable
from functools import partial
from typing import Final, Protocol

from cardnight.bots.bot import seen_by
from cardnight.games.errors import RefusalError
from cardnight.server.client import Client
from cardnight.server.services import Services
from cardnight.tables.actions import Action, BotMove
from cardnight.tables.schedule import AskBot, Due, next_due
from cardnight.tables.state import Table

RETRY_MS: Final = 1000
BACKUP_MS: Final = 3000  # how much later the other servers at a table ask its bots

log = logging.getLogger("cardnight")


class Timed(Protocol):
    """What the timer needs of a live table."""

    table: Table
    clients: dict[str, Client]
    stalled: bool

    def check_time(self) -> None: ...

    async def act_when_free(self, due: Callable[[int], Action | None]) -> None: ...


class Timer:
    def __init__(self, live: Timed, services: Services) -> None:
        self.ringing = False  # it has rung, and what was due is not yet done
        self._live: Timed = weakref.proxy(live)  # no cycle, so a table leaves memory without the collector
        self._services = services
        self._pending: asyncio.TimerHandle | None = None
        self._awaited: str | None = None  # the connection whose pings decide when it is to ring

    def reset(self, *, retry: bool = False) -> None:
        """Set it for whatever is due next."""
        self.stop()
        live, clock = self._live, self._services.clock
        if self.ringing or not live.clients:
            return
        if live.stalled or retry:
            at = clock.now() + RETRY_MS
        elif due := self._next_due():
            thinks = isinstance(due.task, AskBot) and not due.grace
            waits = self._services.store.shared and thinks and not self._goes_first()
            at = max(due.at + BACKUP_MS * waits, clock.now())
        else:
            return
        self._pending = clock.call_at(at, self._ring)

    def stop(self) -> None:
        if self._pending:
            self._pending.cancel()
            self._pending = None

    def heard_from(self, connection: str) -> None:
        if connection == self._awaited:
            self.reset()

    def _next_due(self) -> Due | None:
        """With the time that a person's network has cost them added on."""
        due, self._awaited = next_due(self._live.table, self._services.pace), None
        if due is None or due.grace is None:
            return due
        client = self._live.clients.get(due.grace.connection)
        if client is None:  # the server that has it will act sooner
            return Due(due.grace.until, due.task)
        self._awaited = client.connection
        return Due(client.pings.fair_time(due.at, due.grace), due.task, due.grace)

    def _goes_first(self) -> bool:
        """Any server may move a bot, and the log takes one move. To save thought, one of them goes first."""
        live = self._live
        return next(one.connection for one in live.table.members if one.connection) in live.clients

    def _ring(self) -> None:
        self._live.check_time()
        self._pending, self.ringing = None, True
        self._services.spawn(self._do_what_is_due())

    async def _do_what_is_due(self) -> None:
        live, seq, failed = self._live, self._live.table.seq, False
        try:
            await live.act_when_free(partial(self._action_due, await self._think()))
        except Exception as error:
            if not isinstance(error, RefusalError):  # as when another server got there first
                log.exception("Table %(table)s could not do what was due", {"table": live.table.code})
            failed = live.table.seq == seq
        finally:
            self.ringing = False
            self.reset(retry=failed)

    async def _think(self) -> tuple[AskBot, BotMove] | None:
        """People can still act while a bot thinks."""
        table, services = self._live.table, self._services
        due, round = self._next_due(), table.round
        if not (due and round and isinstance(ask := due.task, AskBot) and due.at <= services.clock.now()):
            return None
        move = await services.thinker.choose(ask.level, seen_by(round, ask.seat))
        return ask, BotMove(ask.step, ask.seat, move, ask.overdue)

    def _action_due(self, thought: tuple[AskBot, BotMove] | None, now: int) -> Action | None:
        due = self._next_due()
        if thought and due and due.task == thought[0]:
            return thought[1]
        return due.task if due and due.at <= now and not isinstance(due.task, AskBot) else None
