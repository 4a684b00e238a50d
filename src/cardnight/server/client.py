"""One socket at one table."""

from typing import Protocol

from cardnight.server.messages import Hello, ServerMessage, encode
from cardnight.server.pings import Pings


class Link(Protocol):
    """The way to a client. Neither call waits, so a slow client holds nobody up."""

    def send(self, text: bytes) -> None: ...

    def close(self) -> None: ...


class Client:
    def __init__(self, link: Link, connection: str, pings: Pings) -> None:
        self.link = link
        self.connection = connection
        self.pings = pings
        self.token_hash = ""
        self.hello = Hello()
        self.seen = 0  # the latest step that it says has been on its screen
        self.member: int | None = None  # set once it has been sent the whole table

    def tell(self, message: ServerMessage) -> None:
        self.link.send(encode(message))
