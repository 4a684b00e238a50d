"""Copying a SQLite store into PostgreSQL."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Final

from cardnight.store.backups import contents_of
from cardnight.store.postgres_address import Address
from cardnight.store.postgres_epoch import Epoch
from cardnight.store.postgres_failures import PATIENCE_SECONDS, Connection, guarded
from cardnight.store.postgres_schema import migrate
from cardnight.store.protocol import StoreError, checked
from cardnight.store.sqlite_directory import open_directory
from cardnight.store.sqlite_file import COLUMNS, FILE_NAME, cause

_KEYS: Final = {"log": "code, seq", "tables": "code", "rounds": "id"}
_AT_ONCE: Final = 1000
_STEP_SECONDS: Final = 60


async def copy_store(directory: Path, url: str) -> dict[str, int]:
    """How many of each thing it held. All is copied and read back the same, or else nothing is kept."""
    if not os.path.isfile(directory / FILE_NAME):  # noqa: PTH113 (Path's raises on a long name)
        raise StoreError(f"There is no {FILE_NAME} in {directory}.")
    lock, source, epoch = open_directory(directory)  # so that no server adds a move meanwhile
    with closing(lock), closing(source):
        target = await Address(url, PATIENCE_SECONDS).connect()
        try:
            await _begin(target, epoch)
            rows = {table: await _copy(source, target, table) for table in _KEYS}
            rows |= contents_of(source)._asdict()
            async with guarded(target, _STEP_SECONDS):
                await target.execute("COMMIT")
        except (sqlite3.Error, StoreError) as error:
            raise StoreError(f"Nothing was copied: {cause(error)}.") from None
        finally:
            target.terminate()
    return rows


async def _begin(target: Connection, epoch: str) -> None:
    async with guarded(target, PATIENCE_SECONDS):
        await migrate(target)
        theirs = Epoch(target)
        await theirs.read()
        await target.execute(f"BEGIN; LOCK {', '.join(_KEYS)}")
        if await target.fetchval("SELECT EXISTS (SELECT FROM log)"):
            raise StoreError("that database holds tables already. Copy into an empty one")
        await theirs.write(epoch)


async def _copy(source: sqlite3.Connection, target: Connection, table: str) -> int:
    sql, count = f"SELECT * FROM {table} ORDER BY {_KEYS[table]}", 0
    originals = source.execute(sql)
    while rows := checked(originals.fetchmany(_AT_ONCE), *COLUMNS[table].values()):
        async with guarded(target, _STEP_SECONDS):
            await target.copy_records_to_table(table, records=rows)
        count += len(rows)
    originals = source.execute(sql)
    async with guarded(target, _STEP_SECONDS):
        await target.execute(f"DECLARE copied_{table} CURSOR FOR {sql}")
    while True:
        async with guarded(target, _STEP_SECONDS):
            copies = await target.fetch(f"FETCH {_AT_ONCE} FROM copied_{table}")
        if list(map(tuple, copies)) != originals.fetchmany(_AT_ONCE):
            raise StoreError(f"`{table}` did not read back the same")
        if not copies:
            return count
