"""The real server with a chosen deal, for rounds between real tabs."""

import sys

PROGRAM = """#!{python}
from cardnight.cli import main
from cardnight.games.cambio import deal
from cardnight.games.protocol import Deal

assert deal._deal
deal._deal = lambda *_: Deal({hands!r}, pile=("6S",), deck={deck!r})
if __name__ == "__main__":  # its worker processes run the lines above too
    main()
"""


def stacked_program(folder, hands, deck):
    """A stand-in for the `cardnight` command, whose every Cambio round starts with these cards."""
    program = folder / "cardnight"
    program.write_text(
        PROGRAM.format(
            python=sys.executable,
            hands=tuple(tuple(hand.split()) for hand in hands),
            deck=tuple(deck.split()),
        )
    )
    program.chmod(0o755)
    return program
