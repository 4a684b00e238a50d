"""`cardnight export`."""

import os
from pathlib import Path
from typing import Annotated, Final

from typer import Argument, echo

from cardnight.cli.options import fail, file_to_write
from cardnight.server.config import Config

OFFLINE_FILE: Final = "whot.html"


def export(
    place: Annotated[
        str, Argument(metavar="[FILE]", help="The file to write, or a folder for it.")
    ] = OFFLINE_FILE,
) -> None:
    """Write Whot as one HTML file, which plays against bots with no network."""
    try:
        page = Path(os.environ.get("CARDNIGHT_PAGE", Config.page), OFFLINE_FILE).read_bytes()
    except OSError:
        fail("The offline page has not been built. In a checkout, use `make run` once.")
    file = file_to_write(place, OFFLINE_FILE)
    try:
        file.write_bytes(page)
    except FileNotFoundError:
        fail(f"Cannot write {str(file)!r}: there is no folder {str(file.parent)!r}.")
    except OSError as error:
        fail(f"Cannot write {str(file)!r}: {error.strerror}.")
    echo(f"Wrote {file} ({len(page) // 1000} KB). Open it in a browser: it needs no network.")
