"""The conversation on one socket."""

import secrets
from contextlib import suppress
from itertools import count
from typing import Final, TypeAlias

import msgspec
from msgspec import structs

from cardnight.games.errors import RefusalError
from cardnight.server import limits
from cardnight.server.broadcast import GOODBYES
from cardnight.server.client import Client, Link
from cardnight.server.codes import new_token, token_hash
from cardnight.server.limits import Bucket
from cardnight.server.live_table import LiveTable
from cardnight.server.live_tables import LiveTables
from cardnight.server.messages import (
    AskHint,
    Bye,
    ClientMessage,
    Error,
    Handover,
    Hello,
    Hint,
    MoveSeat,
    Ping,
    Pong,
    Saw,
    Update,
    Welcome,
)
from cardnight.server.reading import id_in, read
from cardnight.tables import commands
from cardnight.tables.actions import Admit, Arrive, Depart, Offer
from cardnight.tables.log import has_acted, is_held
from cardnight.tables.projection import preview, seen_for_hint
from cardnight.tables.state import Member, Table

SILENCE_MS: Final = 15_000  # with no answer to a ping for this long, the socket is dead
FIRST_PINGS: Final = 3  # sent back to back, so that the round trip is known before the first race

_messages: msgspec.json.Decoder[ClientMessage] = msgspec.json.Decoder(ClientMessage)
_numbers = count()
Asked: TypeAlias = Hello | MoveSeat | AskHint | commands.Command
_CHANGES: Final = commands.HostCommand | commands.Join | MoveSeat


class Session:
    def __init__(self, tables: LiveTables, code: str, link: Link, address: str) -> None:
        self._tables = tables
        self._code = code
        self._clock = tables.services.clock
        self._client = Client(link, f"{tables.services.name}/{next(_numbers)}")
        self._live: LiveTable | None = None
        self._opened_at = self._clock.now()
        self._pinged: tuple[int, int] | None = None  # the nonce and the time of the ping that is out
        self._pongs = 0
        self._address = address
        self._messages = Bucket(limits.MESSAGES)
        self._refusals = Bucket(limits.REFUSED_MESSAGES)
        self._changes = Bucket(limits.CHANGES)
        self._hints = Bucket(limits.HINTS)
        self._chat = Bucket(limits.CHAT)

    def receive(self, data: bytes) -> Asked | None:
        """What there is to `handle`. A pong is taken at once, so that no commit adds to its time."""
        try:
            self._check_limits(data)
            message = read(_messages, data)
        except RefusalError as refusal:
            self._client.tell(Error(refusal.code, refusal.reason, id_in(data)))
            if not self._refusals.take(self._clock.now()):
                self._client.link.close()
            return None
        if isinstance(message, Pong):
            self._pong(message)
            return None
        if isinstance(message, Saw):
            self._client.seen = message.step
            return None
        return message

    async def handle(self, request: Asked) -> None:
        live, client = self._live, self._client
        if isinstance(request, Hello):
            await self._hello(request)
            return
        try:
            if isinstance(request, commands.MakeMove) and live and client.member is not None:
                table = live.table
                racing = table.round is not None and table.round.simultaneous
                await live.act(request, client.member, client.lag_before(table.turn.began) if racing else 0)
            else:
                await self._command(request)
        except RefusalError as refusal:
            self._refuse(request, refusal)

    def heartbeat(self) -> None:
        now = self._clock.now()
        if self._live and not self._pinged:
            self._pinged = secrets.randbits(31), now
            self._client.tell(Ping(self._pinged[0]))
        elif now - (self._pinged[1] if self._pinged else self._opened_at) >= SILENCE_MS:
            self._client.link.close()

    async def closed(self) -> None:
        if live := self._live:
            del live.clients[self._client.connection]
            with suppress(RefusalError):  # it held no seat, or a newer socket has it
                await live.act(Depart(self._client.connection, self._client.seen))

    def _check_limits(self, data: bytes) -> None:
        if not self._messages.take(self._clock.now()):
            raise RefusalError("busy", "You are sending too much. Slow down.")
        if len(data) > limits.MESSAGE_BYTES:
            raise RefusalError("too-large", f"A message has {limits.MESSAGE_BYTES} bytes at most.")

    async def _hello(self, hello: Hello) -> None:
        client = self._client
        if self._live:
            client.tell(Error("already-greeted", "Say hello once on each socket."))
            return
        try:
            live = self._live = await self._tables.find(self._code, self._address, hello.token)
            live.clients[client.connection] = client
            await self._welcome(live, hello)
        except RefusalError as refusal:
            match refusal.code:
                case "unknown-table" | "damaged-table":
                    client.tell(Bye(refusal.code, refusal.reason))
                case _:
                    client.tell(Error(refusal.code, refusal.reason))
            client.link.close()

    async def _welcome(self, live: LiveTable, hello: Hello) -> None:
        token = hello.token or ""
        client, shown = self._client, token_hash(token)
        holder = live.table.holder_of(shown)
        member = holder or live.table.offerer_of(shown, self._clock.now())
        if goodbye := _turned_away(live.table, member, hello, shown):
            client.tell(goodbye)
            client.link.close()
            return
        if holder is None:
            token = new_token()  # only the server makes tokens, so that none is easy to guess
        client.token_hash, client.hello = token_hash(token), structs.replace(hello, token=None)
        build = self._tables.services.build()
        client.tell(Welcome(token, member.id if member else None, preview(live.table), build))
        if member:
            offer = None if holder else shown
            # The socket that it replaces may not have closed yet, and so has not said what it saw.
            earlier = [one.seen for one in live.clients.values() if one.member == member.id]
            seen = max([hello.seen or 0, *earlier])
            await live.act(Arrive(client.token_hash, client.connection, offer, hello.tab, seen))
        self.heartbeat()

    def _pong(self, pong: Pong) -> None:
        if self._pinged and pong.nonce == self._pinged[0]:
            now = self._clock.now()
            self._client.measured(now - self._pinged[1], now)
            self._pinged = None
            self._pongs += 1
            if self._pongs < FIRST_PINGS:
                self.heartbeat()

    async def _command(self, command: commands.Command | MoveSeat | AskHint) -> None:
        live, client = self._live, self._client
        if live is None:
            raise RefusalError("hello-first", "Say hello first.")
        if isinstance(command, _CHANGES) and not self._changes.take(self._clock.now()):
            raise RefusalError("busy", "You are changing the table too quickly. Slow down.")
        if client.member is None:
            if not isinstance(command, commands.Join):
                raise RefusalError("join-first", "Join the table first.")
            await live.act(Admit(command, client.token_hash, client.connection, client.hello.tab))
            return
        if isinstance(command, MoveSeat):
            token = new_token()
            await live.act(Offer(client.member, token_hash(token)))
            client.tell(Handover(token))
            client.tell(Update(ack=command.id))
            return
        table = live.table
        if isinstance(command, AskHint):
            seen = seen_for_hint(table, client.member, command.step)
            if not self._hints.take(self._clock.now()):
                raise RefusalError("too-many-hints", "The coach needs a moment.")
            client.tell(Hint(command.step, await self._tables.services.thinker.advise(seen)))
            client.tell(Update(ack=command.id))
            return
        if isinstance(command, commands.AddBot):
            self._tables.services.thinker.check_level(table.settings.game, command.level)
        if isinstance(command, commands.Say) and not self._chat.take(self._clock.now()):
            raise RefusalError("too-much-talk", "That is a lot of talk at once. Wait a moment.")
        await live.act(command, client.member)

    def _refuse(self, command: commands.Command | MoveSeat | AskHint, refusal: RefusalError) -> None:
        """A command that was sent again is refused by the table, but to its sender it has succeeded."""
        live, member = self._live, self._client.member
        if live is None or member is None or not has_acted(live.table, member, command.id):
            self._client.tell(Error(refusal.code, refusal.reason, command.id))
        elif not is_held(live.table, member, command.id):
            self._client.tell(Update(ack=command.id))


def _turned_away(table: Table, member: Member | None, hello: Hello, shown: str) -> Bye | None:
    """Why the token with this hash is not let in, if it is not."""
    if member is None:
        return GOODBYES["removed"] if shown in table.removed else None
    if member.gone or (hello.resume and hello.tab != member.tab):
        return GOODBYES[member.gone]
    return None
