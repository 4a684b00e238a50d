"""One socket at one table or tournament."""

from collections.abc import Collection, Iterable
from typing import Protocol

from msgspec import Struct

from cardnight.server.messages import Hello, encode
from cardnight.server.pings import Pings
from cardnight.tables.roster import Member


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

    def tell(self, message: Struct) -> None:
        self.link.send(encode(message))


def lost_connections(
    members: Iterable[Member], server: str, clients: Collection[str], others: Collection[str] | None
) -> tuple[str, ...]:
    """`clients` are those of this `server`. `others` are the running servers; None is all of them."""

    def gone(connection: str) -> bool:
        owner = connection.partition("/")[0]
        return connection not in clients if owner == server else others is not None and owner not in others

    return tuple(one.connection for one in members if one.connection and gone(one.connection))
