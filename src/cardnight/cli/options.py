"""Flags that several commands share."""

from pathlib import Path
from typing import Annotated

import platformdirs
from typer import Option

Data = Annotated[
    Path | None,
    Option(
        envvar="CARDNIGHT_DATA",
        metavar="DIR",
        readable=False,
        help="Where tables are kept. By default, with your other programs' data.",
    ),
]


def data_directory(given: Path | None) -> Path:
    return given.expanduser() if given else platformdirs.user_data_path("cardnight", appauthor=False)
