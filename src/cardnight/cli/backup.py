"""`cardnight backup`."""

import time
from typing import Annotated

from typer import Argument, echo

from cardnight.cli.failing import fail
from cardnight.cli.options import Data, data_directory, file_to_write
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
