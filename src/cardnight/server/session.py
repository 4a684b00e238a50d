"""The messages of one socket at a table, each read and passed to whatever deals with it."""

from functools import partial
from typing import TypeAlias

import msgspec
from msgspec import structs

from cardnight.games.errors import RefusalError
from cardnight.server import messages
from cardnight.server.base_session import BaseSession
from cardnight.server.client import Link
from cardnight.server.codes import new_token, token_hash
from cardnight.server.greeting import greet
from cardnight.server.live_table import LiveTable
from cardnight.server.live_tables import LiveTables
from cardnight.server.loading import TournamentCodeError
from cardnight.server.messages import ONLOOKER, AskHint, Error, Hello, MoveSeat, Update
from cardnight.tables import commands
from cardnight.tables.actions import Admit, Depart, Offer, RateLink
from cardnight.tables.log import UnchangedError
from cardnight.tables.projection import seen_for_hint
from cardnight.tables.races import is_held
from cardnight.tables.roster import IDS_KEPT
from cardnight.tables.state import Table
from cardnight.tables.text import clean_line, clean_name

Asked: TypeAlias = commands.Command | MoveSeat | AskHint  # has an id, and is answered once
_OwnChange: TypeAlias = commands.Join | commands.Ready | commands.StepAway | commands.Pause | MoveSeat
_Change: TypeAlias = commands.HostCommand | _OwnChange


class Session(BaseSession[Asked, LiveTable]):
    _decoder: msgspec.json.Decoder[messages.ClientMessage] = msgspec.json.Decoder(messages.ClientMessage)

    def __init__(self, tables: LiveTables, code: str, link: Link, address: str) -> None:
        super().__init__(tables.services, code, link, address)
        self._tables = tables

    async def closed(self) -> None:
        self._pings.stop()
        if live := self._live:
            del live.clients[self._client.connection]
            # It is refused if it held no seat, or a newer socket has it.
            await live.try_to(Depart(self._client.connection, self._client.seen))

    def _hear_of_link(self, live: LiveTable) -> None:
        client, poor = self._client, self._pings.poor
        live.timer.heard_from(client.connection)
        if poor is None or client.member is None or client.member == ONLOOKER:
            return
        if poor != live.table.member(client.member).poor_link:
            self._tables.services.spawn(live.try_to(RateLink(client.connection, poor)))

    async def _greet(self, hello: Hello) -> None:
        live = self._live = await self._tables.find(self._code, self._address, hello.token)
        live.clients[self._client.connection] = self._client
        self._pings.on_news = partial(self._hear_of_link, live)
        await greet(live, self._client, hello, self._tables.services)

    def _goodbye(self, refusal: RefusalError) -> messages.Bye | None:
        match refusal.code:
            case "unknown-table" | "damaged-table":
                tournament = refusal.tournament if isinstance(refusal, TournamentCodeError) else None
                return messages.Bye(refusal.code, refusal.reason, tournament)
        return None

    async def _answer(self, live: LiveTable, request: Asked) -> None:
        try:
            await self._request(live, request)
        except RefusalError as refusal:
            self._refuse(live.table, request, refusal)

    async def _request(self, live: LiveTable, request: Asked) -> None:
        client, thinker = self._client, self._tables.services.thinker
        table, member = live.table, client.member
        if member == ONLOOKER:
            raise RefusalError("onlooker", "You are only watching this table.")
        if member is not None and isinstance(request, commands.MakeMove):
            racing = table.round is not None and table.round.simultaneous
            await live.act(request, member, self._pings.lag_before(table.turn.began) if racing else 0)
            return
        self._spend(request)
        if isinstance(request, commands.Join):
            request = structs.replace(request, name=clean_name(request.name))
        if member is None:
            if not isinstance(request, commands.Join):
                raise RefusalError("join-first", "Join the table first.")
            await live.act(Admit(request, client.token_hash, client.connection, client.hello.tab))
        elif isinstance(request, MoveSeat):
            token = new_token()
            await live.act(Offer(member, token_hash(token)))
            client.tell(messages.Handover(token))
            client.tell(Update(ack=request.id))
        elif isinstance(request, AskHint):
            seen = seen_for_hint(table, member, request.step)
            self._limits.spend_hint()
            client.tell(messages.Hint(request.step, await thinker.advise(seen, self._address)))
            client.tell(Update(ack=request.id))
        else:
            if isinstance(request, commands.AddBot):
                thinker.check_level(table.settings.game, request.level)
            elif isinstance(request, commands.Say) and not request.reaction:
                request = structs.replace(request, text=clean_line(request.text))
            await self._command(live, member, request)

    def _spend(self, request: Asked) -> None:
        """Charge for whatever could be stored again and again without the game going on."""
        if isinstance(request, commands.Say):
            self._limits.spend_chat()
        elif isinstance(request, _Change):
            self._limits.spend_change()
        else:
            return
        self._tables.limits.entries.spend(self._address)

    async def _command(self, live: LiveTable, member: int, command: commands.Command) -> None:
        # One that changed nothing is in no log, and if it comes again after another it must not undo that.
        if (member, command.id) not in live.unstored:
            try:
                await live.act(command, member)
                return
            except UnchangedError:
                live.unstored = (*live.unstored[1 - IDS_KEPT :], (member, command.id))
        self._client.tell(Update(ack=command.id))

    def _refuse(self, table: Table, request: Asked, refusal: RefusalError) -> None:
        """A command that was sent again is refused by the table, but to its sender it has succeeded."""
        member = self._client.member
        if member is None or not table.has_acted(member, request.id):
            self._client.tell(Error(refusal.code, refusal.reason, request.id))
        elif not is_held(table, member, request.id):
            self._client.tell(Update(ack=request.id))
