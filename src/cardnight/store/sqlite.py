"""The default store: one SQLite file in the host's data directory."""

import asyncio
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, Final, TypeVar

from cardnight.store.batches import Batches
from cardnight.store.protocol import DamagedError, StoreError, Write, in_sequence

T = TypeVar("T")

FILE_NAME: Final = "cardnight.sqlite"

MIGRATIONS: Final = (
    """
    CREATE TABLE log (
        code TEXT NOT NULL, seq INTEGER NOT NULL, at INTEGER NOT NULL, entry TEXT NOT NULL,
        PRIMARY KEY (code, seq)
    ) WITHOUT ROWID;
    CREATE TABLE tables (code TEXT PRIMARY KEY, seq INTEGER NOT NULL, snapshot TEXT NOT NULL);
    CREATE TABLE rounds (id TEXT PRIMARY KEY, code TEXT NOT NULL, record TEXT NOT NULL);
    CREATE INDEX rounds_by_table ON rounds (code);
    """,
)
"""Script n takes the schema from version n to n + 1. The version is the file's `user_version`."""


class SqliteStore:
    """All work on the file is done on one thread, off the event loop."""

    def __init__(self, directory: Path) -> None:
        try:
            directory.mkdir(parents=True, exist_ok=True, mode=0o700)
            self._lock = _lock(directory)
            try:
                self._db = _open(directory / FILE_NAME)
            except BaseException:
                self._lock.close()
                raise
        except (OSError, sqlite3.Error) as error:
            cause = "it is not a directory" if directory.is_file() else getattr(error, "strerror", error)
            raise StoreError(f"Cannot keep data in {directory}: {cause}.") from None
        self._thread = ThreadPoolExecutor(1, "store")
        self._batches = Batches(lambda writes: self._run(self._commit, writes))

    async def append(self, write: Write) -> None:
        await self._batches.append(write)

    async def snapshot(self, code: str) -> tuple[int, str] | None:
        rows = await self._query("SELECT seq, snapshot FROM tables WHERE code = ?", code)
        return rows[0] if rows else None

    async def entries(self, code: str, after: int) -> list[str]:
        rows = await self._query(
            "SELECT seq, entry FROM log WHERE code = ? AND seq > ? ORDER BY seq", code, after
        )
        return in_sequence(rows, after)

    async def round(self, id: str) -> str | None:
        rows = await self._query("SELECT record FROM rounds WHERE id = ?", id)
        return str(rows[0][0]) if rows else None

    async def close(self) -> None:
        await self._batches.finish()
        await self._run(self._db.close)
        self._lock.close()
        self._thread.shutdown()

    async def _query(self, sql: str, *values: object) -> list[Any]:
        return await self._run(lambda: self._db.execute(sql, values).fetchall())

    async def _run(self, work: Callable[..., T], *arguments: object) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work, *arguments)
        except sqlite3.Error as error:
            damaged = getattr(error, "sqlite_errorcode", 0) & 0xFF == sqlite3.SQLITE_CORRUPT
            raise (DamagedError if damaged else StoreError)(str(error)) from error

    def _commit(self, writes: list[Write]) -> list[int]:
        db, taken = self._db, []
        with db:
            db.execute("BEGIN IMMEDIATE")
            for position, write in enumerate(writes):
                row = (write.code, write.seq, write.at, write.entry)
                if not db.execute("INSERT OR IGNORE INTO log VALUES (?, ?, ?, ?)", row).rowcount:
                    taken.append(position)
                    continue
                if write.snapshot:
                    db.execute(
                        "REPLACE INTO tables VALUES (?, ?, ?)", (write.code, write.seq, write.snapshot)
                    )
                if write.round:
                    db.execute(
                        "REPLACE INTO rounds VALUES (?, ?, ?)", (write.round[0], write.code, write.round[1])
                    )
        return taken


def _lock(directory: Path) -> sqlite3.Connection:
    """SQLite's own file lock keeps a second server out. It works on every system, and dies with us."""
    lock = sqlite3.connect(
        directory / "cardnight.lock", timeout=1, isolation_level=None, check_same_thread=False
    )
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        lock.close()
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise StoreError(
            f"Another Cardnight is using {directory}. Stop it, or give another --data."
        ) from None
    return lock


def _open(path: Path) -> sqlite3.Connection:
    db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    try:
        (version,) = db.execute("PRAGMA user_version").fetchone()
        if version > len(MIGRATIONS):
            raise StoreError(
                f"{path} is from a newer Cardnight (schema {version}; this one knows {len(MIGRATIONS)}). "
                "Upgrade to open it."
            )
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = FULL")  # a commit survives a power cut, too
        for number, script in enumerate(MIGRATIONS[version:], version + 1):
            db.executescript(f"BEGIN; {script} PRAGMA user_version = {number}; COMMIT;")
        db.executescript("BEGIN IMMEDIATE; ROLLBACK;")  # find out now if it cannot be written
    except BaseException:
        db.close()
        raise
    return db
