"""How a game's knowledge and moves become numbers. Seats count from the observer, who is always 0."""

from collections.abc import Iterable, Sequence
from typing import Any, Protocol

from cardnight.bots.bot import Seen
from cardnight.games.events import PILE, GameEvent


class Encoding(Protocol):
    actions: int

    def action(self, move: Any, seat: int) -> int:
        """The number of a seat's move, or of None, which sits out a race."""

    def observe(self, seen: Seen) -> list[float]:
        """Numbers from 0 to 1, always as many."""


def one_hot(value: object, choices: Iterable[object]) -> list[float]:
    return [float(value == choice) for choice in choices]


def seats_from(seen: Seen) -> list[int]:
    return [(seen.seat + places) % seen.players for places in range(seen.players)]


def pile_of(history: Sequence[GameEvent]) -> list[str]:
    """The cards in the pile, which everyone saw go there."""
    pile: list[str] = []
    for event in history:
        if event.kind == "reshuffle":
            del pile[:-1]
        elif event.source == PILE:
            pile.pop()
        elif event.target == PILE and event.card:
            pile.append(event.card)
    return pile
