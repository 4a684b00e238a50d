"""How a command gives up: one line, and no traceback."""

from typing import NoReturn

import typer


def fail(message: object, status: int = 1) -> NoReturn:
    typer.echo(f"cardnight: {message}", err=True)
    raise typer.Exit(status)
