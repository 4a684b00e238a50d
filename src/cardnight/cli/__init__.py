"""The `cardnight` command."""

import io
import sys

import typer

from cardnight.cli.arena import arena
from cardnight.cli.export import export
from cardnight.cli.replay import replay
from cardnight.cli.serve import serve
from cardnight.cli.store import backup, copy
from cardnight.games.registry import GAMES

_TITLES = " and ".join(game.title for game in GAMES.values())

app = typer.Typer(
    help=f"{_TITLES} at a table that anyone can host. With no command, it serves.",
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(serve)
app.command()(replay)
app.command()(arena)
app.command()(export)
app.command()(backup)
app.command()(copy)


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a name in any script, on a console of any encoding
            stream.reconfigure(errors="backslashreplace", line_buffering=True)
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help")):
        arguments = ["serve", *arguments]
    app(arguments, prog_name="cardnight")
