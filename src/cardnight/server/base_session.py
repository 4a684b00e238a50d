"""What every socket's session does, at a table or at a tournament: it reads, limits and pings."""

from abc import ABC, abstractmethod
from itertools import count
from typing import Any, Generic, TypeVar

import msgspec

from cardnight.games.errors import RefusalError
from cardnight.server.client import Client, Link
from cardnight.server.limits import SocketLimits
from cardnight.server.messages import Error, Pong, Saw, id_in, read
from cardnight.server.pings import Pings
from cardnight.server.services import Services

Request = TypeVar("Request")

_numbers = count()


class BaseSession(ABC, Generic[Request]):
    _decoder: msgspec.json.Decoder[Any]
    _live: object | None  # what it is at, once it has said hello

    def __init__(self, services: Services, link: Link) -> None:
        self._clock = services.clock
        self._pings = Pings(link.send, self._clock)
        self._client = Client(link, f"{services.name}/{next(_numbers)}", self._pings)
        self._limits = SocketLimits(self._clock)

    def receive(self, data: bytes) -> Request | None:
        """What there is to `handle`. A pong is taken at once, so that no commit adds to its time."""
        try:
            self._limits.spend_message(len(data))
            message: Request | Pong | Saw = read(self._decoder, data)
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

    def heartbeat(self) -> None:
        if self._pings.dead:
            self._client.link.close()
        elif self._live:
            self._pings.ping()

    @abstractmethod
    async def handle(self, request: Request) -> None: ...

    @abstractmethod
    async def closed(self) -> None: ...
