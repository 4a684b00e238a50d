"""`cardnight backup`, `cardnight restore` and `cardnight copy`."""

import asyncio
import os
import signal
import time
from pathlib import Path
from typing import Annotated

from typer import Argument, Option, echo

from cardnight.cli.interrupts import stop_tidily
from cardnight.cli.options import Data, data_directory, fail, file_to_write, need_postgres
from cardnight.store import backups
from cardnight.store.protocol import StoreError


def backup(
    place: Annotated[str, Argument(metavar="FILE", help="The new file to write, or a folder for it.")],
    data: Data = None,
) -> None:
    """Copy every table and tournament to one file. It is safe while the server runs."""
    _refuse_postgres("Back it up with pg_dump")
    directory = data_directory(data)
    file = file_to_write(place, time.strftime("cardnight-%Y-%m-%d-%H%M%S.sqlite"))
    _tidy_up_if_stopped()
    try:
        contents = backups.back_up(directory, file)
    except StoreError as error:
        fail(error)
    echo(f"Wrote {file}, with {_counted(contents)}. `cardnight restore` puts it back.")


def restore(
    file: Annotated[Path, Argument(metavar="FILE", readable=False, help="A file that `backup` wrote.")],
    data: Data = None,
) -> None:
    """Put a backup in the place of the database, which is kept aside. Stop the server first."""
    _refuse_postgres("Restore it with pg_restore")
    directory = data_directory(data)
    _tidy_up_if_stopped()
    try:
        contents, aside = backups.restore(file, directory)
    except StoreError as error:
        fail(error)
    echo(f"Restored {_counted(contents)} to {directory}.")
    if aside:
        echo(f"The database that was there is kept in {aside}")
    else:
        echo("No database was there before. If your server keeps its data elsewhere, give its --data.")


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
    held = f"{rows['tournaments']} tournament(s), " * bool(rows["tournaments"]) + f"{rows['tables']} table(s)"
    echo(f"Copied and checked {held}, {rows['rounds']} round(s), {rows['log']} entries.")


def _counted(contents: backups.Contents) -> str:
    tables, tournaments = contents
    more = f" and {tournaments} tournament{'s' * (tournaments > 1)}" if tournaments else ""
    return f"{tables} table{'s' * (tables != 1)}{more}"


def _refuse_postgres(advice: str) -> None:
    if os.environ.get("CARDNIGHT_DATABASE"):
        fail(f"CARDNIGHT_DATABASE is set, so the tables are in PostgreSQL. {advice}.")


def _tidy_up_if_stopped() -> None:
    stop_tidily()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
