"""Reading a table from the store, and what players are told when the store fails."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from cardnight.games.errors import RefusalError
from cardnight.store.protocol import DamagedError, FullError, Store, StoreError
from cardnight.tables import saving
from cardnight.tables.state import Table


def storage_refusal(error: StoreError) -> RefusalError:
    """In our own words, always: an error's text may quote what is stored, and with it every card."""
    if isinstance(error, DamagedError):
        return RefusalError(
            "damaged-store", "The server's database is damaged. Whoever runs it has to restore a backup."
        )
    cause = "its disk is full or read-only" if isinstance(error, FullError) else "its database is not working"
    return RefusalError(
        "storage", f"The server cannot save just now: {cause}. Nothing is lost: play goes on when it can."
    )


def gone_back() -> RefusalError:
    return RefusalError("storage", "The server's database has gone back in time. Try again.")


def unknown_table() -> RefusalError:
    return RefusalError("unknown-table", "No table has that code. Check it with whoever invited you.")


class TournamentCodeError(RefusalError):
    """People type a tournament's code where a table's is asked for."""

    def __init__(self, tournament: str) -> None:
        super().__init__("unknown-table", f"That is the code of a tournament. Its page is e/{tournament}.")
        self.tournament = tournament


async def load_table(store: Store, code: str) -> tuple[Table, bool]:
    """The table, and whether it had to do without a sound snapshot. Raises StoreError, or `unknown_table`."""
    with suppress(DamagedError):
        return await _from_snapshot(store, code), False
    try:
        entries = await store.entries(code, -1)
        if not entries:
            raise unknown_table()
        with reading():
            return await asyncio.to_thread(saving.restore, code, None, entries), True
    except DamagedError:
        # A snapshot that cannot be checked is still better than no table.
        with suppress(DamagedError):
            return await _from_snapshot(store, code, unchecked=True), True
        raise


async def _from_snapshot(store: Store, code: str, *, unchecked: bool = False) -> Table:
    found = await store.snapshot(code)
    if found is None:
        raise DamagedError("it has no snapshot")
    seq, snapshot = found
    entries = await store.entries(code, seq - 1)
    with reading():
        table = saving.read_snapshot(snapshot, unchecked=unchecked)
        if (table.code, table.seq) != (code, seq) or not entries:
            raise ValueError("The snapshot is not of this log.")
        return saving.restore(code, table, entries[1:])


@contextmanager
def reading() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # damaged text can fail in any way, and the error may quote it
        raise DamagedError(f"{type(error).__name__} while replaying its log") from None
