"""One socket at one table."""

from collections import deque
from statistics import median_low
from typing import Protocol

import msgspec

from cardnight.server.messages import Hello, ServerMessage

_encoder = msgspec.json.Encoder(enc_hook=str)


def encode(message: object) -> bytes:
    return _encoder.encode(message)


class Link(Protocol):
    """The way to a client. Neither call waits, so a slow client holds nobody up."""

    def send(self, text: bytes) -> None: ...

    def close(self) -> None: ...


class Client:
    __slots__ = ("_round_trips", "connection", "hello", "link", "member", "seen", "token_hash")

    def __init__(self, link: Link, connection: str) -> None:
        self.link = link
        self.connection = connection
        self.token_hash = ""
        self.hello = Hello()
        self.seen = 0  # the latest step that it says has been on its screen
        self.member: int | None = None  # set once it has been sent the whole table
        self._round_trips: deque[tuple[int, int]] = deque(maxlen=8)

    def tell(self, message: ServerMessage) -> None:
        self.link.send(_encoder.encode(message))

    def measured(self, round_trip: int, at: int) -> None:
        self._round_trips.append((at, round_trip))

    def lag_before(self, moment: int) -> int:
        """Its usual round trip. Later measurements are left out: they could be slowed to win a race."""
        earlier = [round_trip for at, round_trip in self._round_trips if at < moment]
        return median_low(earlier[-5:]) if earlier else 0
