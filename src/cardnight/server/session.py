"""The conversation on one socket."""

import secrets
from contextlib import suppress
from itertools import count
from typing import Final, TypeAlias

import msgspec
from msgspec import structs

from cardnight.games.errors import RefusalError
from cardnight.server import limits
from cardnight.server.codes import new_token, token_hash
from cardnight.server.limits import Bucket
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
from cardnight.server.room import Room
from cardnight.server.rooms import Rooms
from cardnight.server.telling import GOODBYES
from cardnight.server.visitor import Link, Visitor
from cardnight.tables import commands
from cardnight.tables.actions import Admit, Arrive, Depart, Offer
from cardnight.tables.log import has_acted, is_held
from cardnight.tables.sight import preview, seen_for_hint
from cardnight.tables.state import Member, Table

SILENCE_MS: Final = 15_000  # with no answer to a ping for this long, the socket is dead
FIRST_PINGS: Final = 3  # sent back to back, so that the round trip is known before the first race

_messages: msgspec.json.Decoder[ClientMessage] = msgspec.json.Decoder(ClientMessage)
_numbers = count()
Asked: TypeAlias = Hello | MoveSeat | AskHint | commands.Command
_CHANGES: Final = commands.HostCommand | commands.Join | MoveSeat


class Session:
    def __init__(self, rooms: Rooms, code: str, link: Link, address: str) -> None:
        self._rooms = rooms
        self._code = code
        self._clock = rooms.house.clock
        self._visitor = Visitor(link, f"{rooms.house.name}/{next(_numbers)}")
        self._room: Room | None = None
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
            self._visitor.tell(Error(refusal.code, refusal.reason, id_in(data)))
            if not self._refusals.take(self._clock.now()):
                self._visitor.link.close()
            return None
        if isinstance(message, Pong):
            self._pong(message)
            return None
        if isinstance(message, Saw):
            self._visitor.seen = message.step
            return None
        return message

    async def handle(self, request: Asked) -> None:
        room, visitor = self._room, self._visitor
        if isinstance(request, Hello):
            await self._hello(request)
            return
        try:
            if isinstance(request, commands.MakeMove) and room and visitor.member is not None:
                table = room.table
                racing = table.round is not None and table.round.simultaneous
                await room.act(request, visitor.member, visitor.lag_before(table.turn.began) if racing else 0)
            else:
                await self._command(request)
        except RefusalError as refusal:
            self._refuse(request, refusal)

    def heartbeat(self) -> None:
        now = self._clock.now()
        if self._room and not self._pinged:
            self._pinged = secrets.randbits(31), now
            self._visitor.tell(Ping(self._pinged[0]))
        elif now - (self._pinged[1] if self._pinged else self._opened_at) >= SILENCE_MS:
            self._visitor.link.close()

    async def closed(self) -> None:
        if room := self._room:
            del room.visitors[self._visitor.connection]
            with suppress(RefusalError):  # it held no seat, or a newer socket has it
                await room.act(Depart(self._visitor.connection, self._visitor.seen))

    def _check_limits(self, data: bytes) -> None:
        if not self._messages.take(self._clock.now()):
            raise RefusalError("busy", "You are sending too much. Slow down.")
        if len(data) > limits.MESSAGE_BYTES:
            raise RefusalError("too-large", f"A message has {limits.MESSAGE_BYTES} bytes at most.")

    async def _hello(self, hello: Hello) -> None:
        visitor = self._visitor
        if self._room:
            visitor.tell(Error("already-greeted", "Say hello once on each socket."))
            return
        try:
            room = self._room = await self._rooms.find(self._code, self._address, hello.token)
            room.visitors[visitor.connection] = visitor
            await self._welcome(room, hello)
        except RefusalError as refusal:
            match refusal.code:
                case "unknown-table" | "damaged-table":
                    visitor.tell(Bye(refusal.code, refusal.reason))
                case _:
                    visitor.tell(Error(refusal.code, refusal.reason))
            visitor.link.close()

    async def _welcome(self, room: Room, hello: Hello) -> None:
        token = hello.token or ""
        visitor, shown = self._visitor, token_hash(token)
        holder = room.table.holder_of(shown)
        member = holder or room.table.offerer_of(shown, self._clock.now())
        if goodbye := _turned_away(room.table, member, hello, shown):
            visitor.tell(goodbye)
            visitor.link.close()
            return
        if holder is None:
            token = new_token()  # only the server makes tokens, so that none is easy to guess
        visitor.token_hash, visitor.hello = token_hash(token), structs.replace(hello, token=None)
        build = self._rooms.house.build()
        visitor.tell(Welcome(token, member.id if member else None, preview(room.table), build))
        if member:
            offer = None if holder else shown
            # The socket that it replaces may not have closed yet, and so has not said what it saw.
            earlier = [one.seen for one in room.visitors.values() if one.member == member.id]
            seen = max([hello.seen or 0, *earlier])
            await room.act(Arrive(visitor.token_hash, visitor.connection, offer, hello.tab, seen))
        self.heartbeat()

    def _pong(self, pong: Pong) -> None:
        if self._pinged and pong.nonce == self._pinged[0]:
            now = self._clock.now()
            self._visitor.measured(now - self._pinged[1], now)
            self._pinged = None
            self._pongs += 1
            if self._pongs < FIRST_PINGS:
                self.heartbeat()

    async def _command(self, command: commands.Command | MoveSeat | AskHint) -> None:
        room, visitor = self._room, self._visitor
        if room is None:
            raise RefusalError("hello-first", "Say hello first.")
        if isinstance(command, _CHANGES) and not self._changes.take(self._clock.now()):
            raise RefusalError("busy", "You are changing the table too quickly. Slow down.")
        if visitor.member is None:
            if not isinstance(command, commands.Join):
                raise RefusalError("join-first", "Join the table first.")
            await room.act(Admit(command, visitor.token_hash, visitor.connection, visitor.hello.tab))
            return
        if isinstance(command, MoveSeat):
            token = new_token()
            await room.act(Offer(visitor.member, token_hash(token)))
            visitor.tell(Handover(token))
            visitor.tell(Update(ack=command.id))
            return
        table = room.table
        if isinstance(command, AskHint):
            seen = seen_for_hint(table, visitor.member, command.step)
            if not self._hints.take(self._clock.now()):
                raise RefusalError("too-many-hints", "The coach needs a moment.")
            visitor.tell(Hint(command.step, await self._rooms.house.thinker.advise(seen)))
            visitor.tell(Update(ack=command.id))
            return
        if isinstance(command, commands.AddBot):
            self._rooms.house.thinker.check_level(table.settings.game, command.level)
        if isinstance(command, commands.Say) and not self._chat.take(self._clock.now()):
            raise RefusalError("too-much-talk", "That is a lot of talk at once. Wait a moment.")
        await room.act(command, visitor.member)

    def _refuse(self, command: commands.Command | MoveSeat | AskHint, refusal: RefusalError) -> None:
        """A command that was sent again is refused by the table, but to its sender it has succeeded."""
        room, member = self._room, self._visitor.member
        if room is None or member is None or not has_acted(room.table, member, command.id):
            self._visitor.tell(Error(refusal.code, refusal.reason, command.id))
        elif not is_held(room.table, member, command.id):
            self._visitor.tell(Update(ack=command.id))


def _turned_away(table: Table, member: Member | None, hello: Hello, shown: str) -> Bye | None:
    """Why the token with this hash is not let in, if it is not."""
    if member is None:
        return GOODBYES["removed"] if shown in table.removed else None
    if member.gone or (hello.resume and hello.tab != member.tab):
        return GOODBYES[member.gone]
    return None
