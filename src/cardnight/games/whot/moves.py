"""Whot's moves and their notation."""

from functools import lru_cache
from typing import Final, Self

from cardnight.games import protocol
from cardnight.games.errors import UnreadableError, quoted
from cardnight.games.whot.cards import SHAPES, Card, Shape, read_card


class Move(protocol.Move):
    """`0 play circle-7`, `0 play whot star`, `0 draw`, `0 last-card`, or the clock's `0 forget`."""

    __slots__ = ("card", "shape")
    card: Card | None
    shape: Shape | None

    def __new__(cls, text: str) -> Self:
        words = text.lower().split()
        move = super().__new__(cls, " ".join(words))
        move.card, move.shape, move.places = None, None, ()
        match words:
            case [seat, "draw" | "last-card" | "forget"] if _is_seat(seat):
                pass
            case [seat, "play", "whot", *named] if _is_seat(seat):
                move.card = read_card("whot")
                move.shape = next((shape for shape in SHAPES if [shape] == named), None)
                if move.shape is None:
                    shapes = ", ".join(SHAPES)
                    raise UnreadableError("bad-move", f"{quoted(text)} must name one shape: {shapes}.")
            case [seat, "play", card] if _is_seat(seat):
                move.card = read_card(card)
            case _:
                raise UnreadableError(
                    "bad-move",
                    f"{quoted(text)} is no Whot move. One is a seat, then play, draw, last-card or forget.",
                )
        move.verb = words[1]
        move.seat = None if move.verb == "forget" else int(seat)
        return move


def _is_seat(word: str) -> bool:
    return len(word) == 1 and word in "0123456789"


@lru_cache(maxsize=2048)
def read_move(text: str) -> Move:
    return Move(text)


@lru_cache(maxsize=2048)
def plays(seat: int, card: Card) -> tuple[Move, ...]:
    """The ways to play a card: one, or for a Whot one for each shape."""
    if card.is_whot:
        return tuple(read_move(f"{seat} play whot {shape}") for shape in SHAPES)
    return (read_move(f"{seat} play {card}"),)


def _for_each_seat(verb: str) -> tuple[Move, ...]:
    return tuple(read_move(f"{seat} {verb}") for seat in range(protocol.MAX_PLAYERS))


DRAW: Final = _for_each_seat("draw")
LAST_CARD: Final = _for_each_seat("last-card")
FORGET: Final = _for_each_seat("forget")
