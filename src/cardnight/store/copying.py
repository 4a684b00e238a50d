"""Copying a SQLite store into PostgreSQL."""

import sqlite3
from contextlib import closing
from itertools import zip_longest
from pathlib import Path
from typing import Any, Final

import asyncpg

from cardnight.store.postgres_schema import FAILURES, connect, migrate
from cardnight.store.protocol import StoreError
from cardnight.store.sqlite_file import FILE_NAME, open_directory

_KEYS: Final = {"log": "code, seq", "tables": "code", "rounds": "id"}
_AT_ONCE: Final = 5000


async def copy_store(directory: Path, url: str) -> dict[str, int]:
    """The rows of each table. All is copied and read back the same, or else nothing is kept."""
    if not (directory / FILE_NAME).is_file():
        raise StoreError(f"There is no {FILE_NAME} in {directory}.")
    lock, source = open_directory(directory)  # so that no server adds a move meanwhile
    with closing(lock), closing(source):
        target = await connect(url)
        try:
            await migrate(target)
            async with target.transaction():
                await target.execute(f"LOCK {', '.join(_KEYS)}")
                if await target.fetchval("SELECT EXISTS (SELECT FROM log)"):
                    raise StoreError("That database holds tables already. Copy into an empty one.")
                for table in _KEYS:
                    await target.copy_records_to_table(
                        table, records=source.execute(f"SELECT * FROM {table}")
                    )
                return {table: await _compare(source, target, table) for table in _KEYS}
        except (sqlite3.Error, *FAILURES) as error:
            raise StoreError(f"Nothing was copied: {' '.join(str(error).split())}.") from None
        finally:
            target.terminate()


async def _compare(source: sqlite3.Connection, target: "asyncpg.Connection[Any]", table: str) -> int:
    sql = f"SELECT * FROM {table} ORDER BY {_KEYS[table]}"
    originals, copies, rows = source.execute(sql), await target.cursor(sql), 0
    while pairs := list(
        zip_longest(originals.fetchmany(_AT_ONCE), await copies.fetch(_AT_ONCE), fillvalue=())
    ):
        if any(tuple(original) != tuple(copy) for original, copy in pairs):
            raise StoreError(f"Nothing was copied: `{table}` did not read back the same.")
        rows += len(pairs)
    return rows
