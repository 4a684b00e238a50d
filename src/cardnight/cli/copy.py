"""`cardnight copy`."""

import asyncio
from typing import Annotated

from typer import Option, echo

from cardnight.cli.failing import fail
from cardnight.cli.options import Data, data_directory, need_postgres
from cardnight.store.protocol import StoreError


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
