"""The search: where each move can lead while this seat keeps the turn."""

from typing import Final, NamedTuple

from cardnight.bots.whot.position import Position
from cardnight.games.whot.moves import Move

MOST_LINES: Final = 24
"""The budget: the search goes a move deeper only while there are this few positions to judge."""


class Line(NamedTuple):
    first: Move
    end: Position


def lines_from(position: Position) -> list[Line]:
    """Nobody else has a choice on the way, so a move is worth the best of its lines."""
    lines = [Line(move, position.after(move)) for move in position.moves()]
    while any(line.end.goes_on for line in lines):
        deeper = []
        for first, end in lines:
            ends = map(end.after, end.moves()) if end.goes_on else [end]
            deeper += [Line(first, further) for further in ends]
        if len(deeper) > MOST_LINES:
            break
        lines = deeper
    return lines
