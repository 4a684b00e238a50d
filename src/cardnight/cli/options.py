"""Flags that several commands share."""

from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

import platformdirs
from typer import Option

from cardnight.cli.failing import fail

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


def need_postgres() -> None:
    if find_spec("asyncpg") is None:
        fail("PostgreSQL needs the extra `postgres`. In a clone: pip install '.[postgres]'")
