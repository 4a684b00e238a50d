"""What every socket's session does, at a table or at a tournament: it reads, limits, greets and pings."""

from abc import ABC, abstractmethod
from itertools import count
from typing import Any, Generic, Protocol, TypeVar

import msgspec

from cardnight.games.errors import RefusalError
from cardnight.server.client import Client, Link
from cardnight.server.limits import SocketLimits
from cardnight.server.messages import Error, Hello, Pong, Saw, id_in, read
from cardnight.server.pings import Pings
from cardnight.server.services import Services


class _HasId(Protocol):
    @property
    def id(self) -> str: ...


Request = TypeVar("Request", bound=_HasId)
Live = TypeVar("Live")

_numbers = count()


class BaseSession(ABC, Generic[Request, Live]):
    _decoder: msgspec.json.Decoder[Any]

    def __init__(self, services: Services, code: str, link: Link, address: str) -> None:
        self._code = code
        self._address = address
        self._live: Live | None = None  # what it is at, once it has said hello
        self._clock = services.clock
        self._pings = Pings(link.send, self._clock)
        self._client = Client(link, f"{services.name}/{next(_numbers)}", self._pings)
        self._limits = SocketLimits(self._clock)

    def receive(self, data: bytes) -> Hello | Request | None:
        """What there is to `handle`. A pong is taken at once, so that no commit adds to its time."""
        try:
            self._limits.spend_message(len(data))
            message: Hello | Request | Pong | Saw = read(self._decoder, data)
        except RefusalError as refusal:
            self._client.tell(Error(refusal.code, refusal.reason, id_in(data)))
            if not self._limits.refusals.take(self._clock.steady()):
                self._client.link.close()
            return None
        if isinstance(message, Pong):
            self._pings.pong(message.nonce)
        elif isinstance(message, Saw):
            self._client.seen = message.step
        else:
            return message
        return None

    async def handle(self, request: Hello | Request) -> None:
        client, live = self._client, self._live
        if not isinstance(request, Hello):
            if live:
                await self._answer(live, request)
            else:
                client.tell(Error("hello-first", "Say hello first.", request.id))
        elif live:
            client.tell(Error("already-greeted", "Say hello once on each socket."))
        else:
            try:
                await self._greet(request)
            except RefusalError as refusal:
                client.tell(self._goodbye(refusal) or Error(refusal.code, refusal.reason))
                client.link.close()

    def heartbeat(self) -> None:
        if self._pings.dead:
            self._client.link.close()
        elif self._live:
            self._pings.ping()

    @abstractmethod
    async def closed(self) -> None: ...

    @abstractmethod
    async def _greet(self, hello: Hello) -> None:
        """Find what the code names, and keep it as `_live`. Raises RefusalError."""

    @abstractmethod
    def _goodbye(self, refusal: RefusalError) -> msgspec.Struct | None:
        """For a hello that it would be no use to say again."""

    @abstractmethod
    async def _answer(self, live: Live, request: Request) -> None: ...
