"""Backing up a SQLite store, and restoring it."""

import errno
import os
import secrets
import sqlite3
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from cardnight.store.protocol import TOURNAMENT, StoreError
from cardnight.store.sqlite_directory import INCOMING, LOCK_NAME, finish_restoring, incoming, lock_directory
from cardnight.store.sqlite_epoch import mark_as_copy
from cardnight.store.sqlite_file import (
    COLUMNS,
    FAILURES,
    FILE_NAME,
    beside,
    cause,
    connect,
    is_backup,
    is_damage,
    known_version,
    real,
    sync_folder,
    uri,
)


class Contents(NamedTuple):
    tables: int
    tournaments: int


def contents_of(db: sqlite3.Connection) -> Contents:
    sql = "SELECT count(*), count(CASE WHEN code LIKE ? THEN 1 END) FROM tables"
    logs, tournaments = db.execute(sql, (f"{TOURNAMENT}%",)).fetchone()
    return Contents(logs - tournaments, tournaments)


class _UnfitError(Exception):
    """The file is a database, but not a whole one of ours."""


def back_up(directory: Path, file: Path) -> Contents:
    """Copy the store as it is at one instant to a new file, and say what is in it."""
    source = directory / FILE_NAME
    try:
        if incoming(directory):
            raise _UnfitError("a restore there was cut short. Start the server once, to finish it")
        if not source.is_file():
            raise StoreError(f"There is no {FILE_NAME} in {directory}. Give the server's --data.")
        _refuse_if_taken(file)
        stray_log = beside(source, "-wal").exists() and is_backup(source)
        with (
            closing(connect(source, "immutable=1" if stray_log else "mode=ro")) as db,
            _copy(db, source, file.parent) as (copy, contents),
        ):
            _name(copy, file)
    except (_UnfitError, *FAILURES) as error:
        raise StoreError(f"Cannot back up {directory} to {file}: {cause(error)}.") from None
    return contents


def restore(file: Path, directory: Path) -> tuple[Contents, Path | None]:
    """Make a backup the store. Gives what is in it, and the folder with the database it replaced."""
    aside = directory / time.strftime(f"replaced-%Y-%m-%d-%H%M%S-{secrets.token_hex(2)}")
    try:
        with closing(_open_whole(file)) as db:
            if directory.is_file():
                raise _UnfitError("--data names a file, and not the folder that holds the database")
            directory.mkdir(parents=True, exist_ok=True, mode=0o700)
            lock = lock_directory(directory, "Stop it, and then restore")
            with closing(lock), _copy(db, file, directory) as (copy, contents):
                db.close()  # it may be the one that is about to move
                finish_restoring(directory)
                _give_to_owner(directory, copy, directory / LOCK_NAME)
                _name(copy, aside.with_suffix(INCOMING))
                finish_restoring(directory)
    except (_UnfitError, *FAILURES) as error:
        begun = os.path.lexists(aside.with_suffix(INCOMING))
        rest = " The server will finish the restore when it starts." if begun else ""
        raise StoreError(f"Cannot restore {file} to {directory}: {cause(error)}.{rest}") from None
    return contents, aside if aside.exists() else None


def _open_whole(file: Path) -> sqlite3.Connection:
    size = file.stat().st_size
    if not file.is_file():
        raise _UnfitError("it is not a file. Name the .sqlite file itself")
    # A database that was set aside comes with its log. Nothing is written beside any other file.
    with_log = not is_backup(file) and beside(file, "-wal").exists()
    db = connect(file, "mode=ro" if with_log else "immutable=1")
    try:
        _check(db, file)
        if size % db.execute("PRAGMA page_size").fetchone()[0]:  # SQLite reads what is missing as zeros
            raise _UnfitError("the file is cut short, or damaged")
    except BaseException as error:
        db.close()
        if isinstance(error, Exception) and is_damage(error):
            raise _UnfitError("the file is cut short, damaged or not a database") from None
        raise
    return db


def _check(db: sqlite3.Connection, file: Path) -> None:
    version = known_version(db, file)
    found = {table: [row[1] for row in db.execute(f"PRAGMA table_info({table})")] for table in COLUMNS}
    if version < 1 or found != {table: list(columns) for table, columns in COLUMNS.items()}:
        raise _UnfitError("it is not a Cardnight database")
    if db.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise _UnfitError(f"{file.name} is damaged")


@contextmanager
def _copy(db: sqlite3.Connection, source: Path, folder: Path) -> Iterator[tuple[Path, Contents]]:
    """A checked and synced copy under a passing name, with what is in it."""
    version = known_version(db, source)
    opened, name = tempfile.mkstemp(prefix=".cardnight-", suffix=".partial", dir=folder)
    os.close(opened)
    file = Path(name)
    try:
        db.set_progress_handler(lambda: 0, 10_000)  # Python heeds a signal only while it runs
        db.execute("VACUUM INTO ?", (uri(real(file)),))
        with closing(connect(file)) as copy:
            _check(copy, source)
            contents = contents_of(copy)
            copy.execute("PRAGMA synchronous = FULL")
            if version > 1:
                mark_as_copy(copy)
            copy.execute(f"PRAGMA user_version = {version}")  # a commit syncs the file, which VACUUM may not
        yield file, contents
    finally:
        file.unlink(missing_ok=True)


def _name(copy: Path, file: Path) -> None:
    try:
        os.link(copy, file)  # unlike a rename, it never replaces a file
    except OSError:  # the name is taken, or this is a drive without links, as a memory stick is
        _refuse_if_taken(file)
        copy.rename(file)
    copy.unlink(missing_ok=True)
    sync_folder(file.parent)


def _refuse_if_taken(file: Path) -> None:
    if os.path.lexists(file):
        raise FileExistsError(errno.EEXIST, "File exists")


def _give_to_owner(directory: Path, *files: Path) -> None:
    """A service's own user could not open what root has restored for it."""
    if sys.platform != "win32" and os.geteuid() == 0:
        owner = directory.stat()
        for file in files:
            os.chown(file, owner.st_uid, owner.st_gid, follow_symlinks=False)
