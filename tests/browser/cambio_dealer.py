"""The real server with a chosen deal, for rounds between real tabs."""

import sys

from tests.serving import CARDNIGHT

PROGRAM = """#!{python}
import runpy

from cardnight.games.cambio import deal
from cardnight.games.protocol import Deal

assert deal._deal
deal._deal = lambda *_: Deal({hands!r}, pile=("6S",), deck={deck!r})
runpy.run_path({cardnight!r}, run_name="__main__")
"""


def stacked_program(folder, hands, deck):
    """A stand-in for the `cardnight` command, whose every Cambio round starts with these cards."""
    program = folder / "cardnight"
    program.write_text(
        PROGRAM.format(
            python=sys.executable,
            hands=tuple(tuple(hand.split()) for hand in hands),
            deck=tuple(deck.split()),
            cardnight=str(CARDNIGHT),
        )
    )
    program.chmod(0o755)
    return program
