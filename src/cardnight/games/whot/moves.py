"""Whot's moves and their notation."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import Final, Self

from cardnight.games import protocol
from cardnight.games.errors import UnreadableError, quoted
from cardnight.games.whot.cards import BY_CODE, CARDS, SHAPES, WHOT_CARD, Card, Shape, read_card

_DECK_ORDER: Final = sorted(CARDS.values(), key=lambda card: ((*SHAPES, None).index(card.shape), card.number))


class Move(protocol.Move):
    """`0 play circle-7`, `0 play whot star`, `0 draw`, `0 last-card`, or the clock's `0 forget`.

    Under `decking` a play may name several cards. Those between the first and the last are written in the
    deck's order, so that each play has one spelling.
    """

    __slots__ = ("card", "cards", "shape")
    cards: tuple[Card, ...]  # in the order in which they are laid
    card: Card | None  # the first of them
    shape: Shape | None

    def __new__(cls, text: str) -> Self:
        words = text.lower().split()
        cards: tuple[Card, ...] = ()
        shape = None
        match words:
            case [seat, "draw" | "last-card" | "forget"] if _is_seat(seat):
                pass
            case [seat, "play", "whot", *named] if _is_seat(seat):
                cards = (WHOT_CARD,)
                shape = next((known for known in SHAPES if [known] == named), None)
                if shape is None:
                    shapes = ", ".join(SHAPES)
                    raise UnreadableError("bad-move", f"{quoted(text)} must name one shape: {shapes}.")
            case [seat, "play", first, *rest] if _is_seat(seat):
                words[2:] = cards = _as_laid(read_card(first), [read_card(card) for card in rest])
            case _:
                raise UnreadableError(
                    "bad-move",
                    f"{quoted(text)} is no Whot move. One is a seat, then play, draw, last-card or forget.",
                )
        move = super().__new__(cls, " ".join(words))
        move.verb, move.shape, move.places = words[1], shape, ()
        move.cards, move.card = cards, cards[0] if cards else None
        move.seat = None if move.verb == "forget" else int(seat)
        return move


def _as_laid(first: Card, rest: list[Card]) -> tuple[Card, ...]:
    return first, *sorted(rest[:-1], key=_DECK_ORDER.index), *rest[-1:]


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


def decks(seat: int, first: Card, hand: Sequence[Card]) -> Iterator[Move]:
    """The ways to play more of a card's number after it: any of them on top, and any of the rest between."""
    if first.is_whot:
        return
    partners = [card for card in hand if card.number == first.number and card != first]
    for last in partners:
        others = [card for card in partners if card != last]
        for count in range(len(partners)):
            for between in combinations(others, count):
                yield read_move(" ".join([f"{seat} play", first, *between, last]))


def _for_each_seat(verb: str) -> tuple[Move, ...]:
    return tuple(read_move(f"{seat} {verb}") for seat in range(protocol.MAX_PLAYERS))


DRAW: Final = _for_each_seat("draw")
LAST_CARD: Final = _for_each_seat("last-card")
FORGET: Final = _for_each_seat("forget")
PLAYS: Final = tuple(
    tuple(plays(seat, card) if card in CARDS else () for card in BY_CODE)
    for seat in range(protocol.MAX_PLAYERS)
)
"""By seat, and then by a card's code."""
