"""One SQLite file: its schema, connecting to it, and what its errors mean."""

import os
import sqlite3
import sys
from contextlib import suppress
from pathlib import Path, PurePath
from typing import Final

from cardnight.store.protocol import StoreError

FILE_NAME: Final = "cardnight.sqlite"
# The last is raised when a message of SQLite's quotes a damaged schema.
FAILURES: Final = (OSError, sqlite3.Error, UnicodeDecodeError)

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
    """
    CREATE TABLE epoch (epoch TEXT NOT NULL, stamp TEXT);
    INSERT INTO epoch VALUES ('', NULL);
    """,
    "",  # only the log's entries changed, which an older server could not read
    "",  # a character sits under its own name, and an older server would give it another
    "",  # entries for pauses, readiness, the order of play and poor links
    "",  # tournaments' logs, and the entries of their tables
)
"""Script n takes the schema from version n to n + 1. The version is the file's `user_version`."""

COLUMNS: Final[dict[str, dict[str, type]]] = {
    "log": {"code": str, "seq": int, "at": int, "entry": str},
    "tables": {"code": str, "seq": int, "snapshot": str},
    "rounds": {"id": str, "code": str, "record": str},
}


def connect(file: Path, options: str = "mode=rw") -> sqlite3.Connection:
    db = sqlite3.connect(
        f"{uri(real(file))}?{options}", uri=True, isolation_level=None, check_same_thread=False
    )
    db.text_factory = _text
    db.execute("PRAGMA fullfsync = ON")  # on macOS, a plain fsync leaves the data in the drive's cache
    return db


def uri(file: PurePath) -> str:
    """SQLite takes no host in a URI, so the server of a Windows share goes in the path."""
    rest = file.as_uri().removeprefix("file://")
    return f"file://{rest}" if rest.startswith("/") else f"file:////{rest}"


def real(file: Path) -> Path:
    return Path(os.path.realpath(file))  # `resolve` raises RuntimeError at a loop of links


def beside(file: Path, ending: str) -> Path:
    """Where SQLite keeps a file's `-wal`, `-shm` or `-journal`."""
    return Path(f"{real(file)}{ending}")


def is_backup(file: Path) -> bool:
    """A server keeps its file in WAL mode, and a backup is not. SQLite would go by any `-wal` beside it."""
    with file.open("rb") as opened:
        header = opened.read(20)
    return header.startswith(b"SQLite format 3\0") and header[18:] == b"\1\1"


def known_version(db: sqlite3.Connection, file: Path) -> int:
    version = int(db.execute("PRAGMA user_version").fetchone()[0])
    if version > len(MIGRATIONS):
        raise StoreError(
            f"{file} is from a newer Cardnight (schema {version}; this one knows {len(MIGRATIONS)}). "
            "Upgrade to open it."
        )
    return version


def sync_folder(folder: Path) -> None:
    """Make its list of names survive a power cut, where the system can."""
    if sys.platform != "win32":
        with suppress(OSError):
            opened = os.open(folder, os.O_RDONLY)
            try:
                os.fsync(opened)
            finally:
                os.close(opened)


def error_code(error: Exception) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def is_damage(error: Exception) -> bool:
    damage = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return error_code(error) in damage or isinstance(error, UnicodeDecodeError)


def cause(error: Exception) -> str:
    if error_code(error) == sqlite3.SQLITE_NOTADB:
        return "the file is damaged, or is not a database"
    if is_damage(error):  # the message may quote the damage
        return "the database is damaged"
    return str(getattr(error, "strerror", None) or error)


def _text(stored: bytes) -> str | bytes:
    """The default raises an error that quotes the text."""
    try:
        return stored.decode()
    except UnicodeDecodeError:
        return stored
