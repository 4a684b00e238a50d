"""What `cardnight serve` prints for its host: where friends join, in words and as a QR code."""

import io
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Final

from typer import echo, style

from cardnight.cli.output import OutputError
from cardnight.server.config import Config

_LOOK_AGAIN_SECONDS: Final = 5
_BORDER: Final = 2


def announce(here: str, config: Config) -> None:
    echo(f"Cardnight is at {here}")
    addresses = [config.public_url] if config.public_url else config.local_urls()
    if addresses:
        echo(invitation(addresses, "Friends join" if config.public_url else "Friends on your network join"))
    echo("Press Ctrl+C to stop.")
    if not config.public_url:
        threading.Thread(target=_follow_the_network, args=[config, addresses], daemon=True).start()


def qr_lines(text: str, blocks: bool) -> list[str]:
    """In its own black and white: the colours of a light terminal would invert it."""
    import segno

    code = segno.make(text, micro=False)
    if blocks:
        drawn = io.StringIO()
        code.terminal(drawn, border=_BORDER, compact=True)  # a block is a light square
        return [style(line, fg="bright_white", bg="black") for line in drawn.getvalue().splitlines()]
    squares = [style("  ", bg="bright_white"), style("  ", bg="black")]
    return ["".join(squares[dark] for dark in row) for row in code.matrix_iter(border=_BORDER)]


def moves(look: Callable[[], list[str]], known: list[str], wait: float) -> Iterator[list[str]]:
    """The addresses, each time that the likeliest of them is a new one."""
    while True:
        time.sleep(wait)
        if (addresses := look()) and addresses[:1] != known[:1]:
            known = addresses
            yield addresses


def _follow_the_network(config: Config, known: list[str]) -> None:
    with suppress(OutputError):  # nobody is reading any more, and play goes on
        for addresses in moves(config.local_urls, known, _LOOK_AGAIN_SECONDS):
            echo(invitation(addresses, "The network has changed. Friends now join"))


def invitation(addresses: list[str], words: str) -> str:
    first, *others = addresses
    blocks = (sys.stdout.encoding or "").lower().startswith("utf")
    lines = [f"{words} at {first}", *qr_lines(first, blocks)]
    if others:
        lines.append(f"If that does not open, try {' or '.join(others)}")
    return "\n".join(lines)
