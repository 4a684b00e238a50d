"""The SQLite file: its schema, opening it for one server, and copying it."""

import os
import sqlite3
from contextlib import ExitStack, closing
from pathlib import Path
from typing import Final

from cardnight.store.protocol import StoreError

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


def open_directory(directory: Path) -> tuple[sqlite3.Connection, sqlite3.Connection]:
    """The lock that keeps other servers out for as long as it is open, and the database."""
    path = directory / FILE_NAME
    try:
        directory.mkdir(parents=True, exist_ok=True, mode=0o700)
        with ExitStack() as undo:
            lock = undo.enter_context(closing(_lock(directory)))
            if path.exists():
                open_to_read(directory).close()
            path.touch(mode=0o600)  # it holds every hidden card
            db = undo.enter_context(
                closing(sqlite3.connect(path, isolation_level=None, check_same_thread=False))
            )
            _prepare(db)
            undo.pop_all()
    except (OSError, sqlite3.Error) as error:
        cause = "it is not a directory" if os.path.isfile(directory) else _cause(error)  # noqa: PTH113
        raise StoreError(f"Cannot keep data in {directory}: {cause}.") from None
    return lock, db


def open_to_read(directory: Path) -> sqlite3.Connection:
    """Safe beside a running server. A file from a newer release is refused, and left as it is."""
    path = directory / FILE_NAME
    if not path.is_file():
        raise StoreError(f"There is no {FILE_NAME} in {directory}.")
    db = sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True, isolation_level=None)
    try:
        if (version := _version(db)) > len(MIGRATIONS):
            raise StoreError(
                f"{path} is from a newer Cardnight (schema {version}; this one knows {len(MIGRATIONS)}). "
                "Upgrade to open it."
            )
    except BaseException:
        db.close()
        raise
    return db


def back_up(directory: Path, file: Path) -> int:
    """Copy the store as it is at one instant to a new file, and give the number of tables in it."""
    try:
        with closing(open_to_read(directory)) as db, ExitStack() as undo:
            file.touch(mode=0o600, exist_ok=False)
            undo.callback(file.unlink)
            db.execute("VACUUM INTO ?", (str(file.resolve()),))
            with closing(sqlite3.connect(file)) as copy:
                (tables,) = copy.execute("SELECT count(*) FROM tables").fetchone()
            undo.pop_all()
    except (OSError, sqlite3.Error) as error:
        raise StoreError(f"Cannot back up {directory} to {file}: {_cause(error)}.") from None
    return int(tables)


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


def _prepare(db: sqlite3.Connection) -> None:
    db.execute("PRAGMA journal_mode = WAL")
    db.execute("PRAGMA synchronous = FULL")  # a commit survives a power cut, too
    version = _version(db)
    for number, script in enumerate(MIGRATIONS[version:], version + 1):
        db.executescript(f"BEGIN; {script} PRAGMA user_version = {number}; COMMIT;")
    db.executescript("BEGIN IMMEDIATE; ROLLBACK;")  # find out now if it cannot be written


def _version(db: sqlite3.Connection) -> int:
    return int(db.execute("PRAGMA user_version").fetchone()[0])


def _cause(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error)
