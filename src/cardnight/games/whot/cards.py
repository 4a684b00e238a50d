"""The Whot deck."""

from typing import Final, Literal, Self, get_args

from cardnight.games.errors import UnreadableError, quoted

Shape = Literal["circle", "triangle", "cross", "square", "star"]
SHAPES: Final[tuple[Shape, ...]] = get_args(Shape)

PICK_TWO: Final = 2
PICK_THREE: Final = 5
WHOT_NUMBER: Final = 20
_HIGHEST: Final = 14


class Card(str):
    """A card is its name, `circle-7` or `whot`, with the parts read out."""

    __slots__ = ("code", "is_whot", "number", "score", "shape")
    shape: Shape | None
    number: int
    is_whot: bool
    score: int
    code: int  # a small number of its own, to look it up by

    def __new__(cls, name: str) -> Self:
        card = super().__new__(cls, name)
        shape, _, number = name.partition("-")
        card.shape = next((known for known in SHAPES if known == shape), None)
        card.is_whot = card.shape is None
        card.number = WHOT_NUMBER if card.is_whot else int(number)
        card.score = card.number * 2 if card.shape == "star" else card.number
        card.code = 0 if card.shape is None else SHAPES.index(card.shape) * _HIGHEST + card.number
        return card


_STANDARD: Final[dict[Shape, tuple[int, ...]]] = {
    "circle": (1, 2, 3, 4, 5, 7, 8, 10, 11, 12, 13, 14),
    "triangle": (1, 2, 3, 4, 5, 7, 8, 10, 11, 12, 13, 14),
    "cross": (1, 2, 3, 5, 7, 10, 11, 13, 14),
    "square": (1, 2, 3, 5, 7, 10, 11, 13, 14),
    "star": (1, 2, 3, 4, 5, 7, 8),
}
_UNIFORM: Final = dict.fromkeys(SHAPES, (1, 2, 3, 5, 7, 8, 10, 11, 12, 13, 14))

DECKS: Final = {
    name: tuple(Card(f"{shape}-{number}") for shape in SHAPES for number in numbers[shape])
    for name, numbers in (("standard", _STANDARD), ("uniform", _UNIFORM))
}
"""Each deck in its order before a shuffle, without the Whots that end it."""

WHOT_CARD: Final = Card("whot")
CARDS: Final[dict[str, Card]] = {card: card for card in (*DECKS["standard"], *DECKS["uniform"], WHOT_CARD)}
BY_CODE: Final = (WHOT_CARD, *(Card(f"{shape}-{n + 1}") for shape in SHAPES for n in range(_HIGHEST)))
"""Every card that a code could mean, though no deck has them all."""


def read_card(text: str) -> Card:
    card = CARDS.get(text.strip().lower())
    if card is None:
        raise UnreadableError("bad-card", f"{quoted(text)} is no Whot card. Write one as circle-7 or whot.")
    return card
