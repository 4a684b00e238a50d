"""What the server needs of a store. It keeps text, and knows nothing of what the text means."""

from collections.abc import Callable
from typing import Any, Final, Protocol

from msgspec import Struct

TOURNAMENT: Final = "e/"
"""A tournament is stored just as a table is, with this before its code."""


class StoreError(Exception):
    """The store cannot be used just now, or at all. The message is one line, for the host alone."""


class FullError(StoreError):
    """The disk is full, or the store is read-only."""


class DamagedError(StoreError):
    """What is stored cannot be read."""


class ConflictError(Exception):
    """That place in the log is taken, or the entry that it should follow is not there."""


class Write(Struct, frozen=True, gc=False):
    """One entry of a log, with all that must be committed together with it."""

    code: str
    seq: int
    at: int
    entry: str
    snapshot: str | None = None
    round: tuple[str, str] | None = None  # the id and the record of a round that it ended
    follows: int = 0  # the `at` of the entry before it, by which a shared store tells that it has gone back


class Store(Protocol):
    shared: bool
    """Whether other servers write to it too."""

    epoch: str
    """Changes when the store is found to be a restored copy, which may lack rounds that people have seen."""

    damaged: bool
    """Whether the database has reported damage to itself, beyond the text of one row."""

    on_change: Callable[[str], None]
    """Is called with the code of a table that another server has written to. A call may be missed."""

    async def servers(self) -> set[str] | None:
        """The names of the other servers that are running, or None if that cannot be told just now."""

    async def latest(self, codes: list[str]) -> dict[str, int]:
        """The seq of each table's latest entry."""

    async def append(self, write: Write) -> None:
        """Return once it is committed. Raises ConflictError or StoreError."""

    async def snapshot(self, code: str) -> tuple[int, str] | None:
        """A table's latest snapshot, with the seq of the last entry in it."""

    async def entries(self, code: str, after: int) -> list[str]:
        """A table's entries that follow seq `after`, in order. The first of a log has seq 0."""

    async def round(self, id: str) -> str | None:
        """The record of a finished round."""

    async def unused_since(self, moment: int) -> list[str]:
        """The tables whose latest entry is older."""

    async def delete(self, code: str, unless_used_since: int) -> None:
        """Delete a table and its rounds."""

    async def close(self) -> None: ...


def checked(rows: list[Any], *kinds: type) -> list[Any]:
    """The rows, if each column is of its kind. Text that is not UTF-8 is not a `str`."""
    if any(tuple(map(type, row)) != kinds for row in rows):
        raise DamagedError("a stored row cannot be read")
    return rows


def in_sequence(rows: list[Any], after: int) -> list[str]:
    if checked(rows, int, str) and rows[-1][0] != after + len(rows):
        raise DamagedError("an entry is missing from its log")
    return [entry for _, entry in rows]
