"""`cardnight backup` and `cardnight copy`."""

import asyncio
import time
from typing import Annotated

from typer import Argument, Option, echo

from cardnight.cli.options import Data, data_directory, fail, file_to_write, need_postgres
from cardnight.store.protocol import StoreError
from cardnight.store.sqlite_file import FILE_NAME, back_up


def backup(
    place: Annotated[str, Argument(metavar="FILE", help="The new file to write, or a folder for it.")],
    data: Data = None,
) -> None:
    """Copy every table to one file. It is safe while the server runs."""
    file = file_to_write(place, time.strftime("cardnight-%Y-%m-%d-%H%M%S.sqlite"))
    try:
        tables = back_up(data_directory(data), file)
    except StoreError as error:
        fail(error)
    echo(
        f"Wrote {file}, with {tables} table(s). To restore it, put it in a new data directory as {FILE_NAME}."
    )


def copy(
    database: Annotated[
        str, Option(envvar="CARDNIGHT_DATABASE", metavar="URL", help="An empty database: postgresql://...")
    ],
    data: Data = None,
) -> None:
    """Copy the SQLite store into PostgreSQL, and check the copy. Stop the server first."""
    need_postgres()
    from cardnight.store.copying import copy_store

    try:
        rows = asyncio.run(copy_store(data_directory(data), database))
    except StoreError as error:
        fail(error)
    echo(f"Copied and checked {rows['tables']} table(s), {rows['rounds']} round(s), {rows['log']} entries.")
