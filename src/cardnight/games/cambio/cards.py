"""The Cambio deck, and what each card is worth."""

from typing import Final, Self

from cardnight.games.cambio.options import Rules
from cardnight.games.errors import UnreadableError, quoted

RANKS: Final = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS: Final = ("S", "H", "D", "C")


class Card(str):
    """A card is its name, `10H` or `JOKER`, with the parts read out."""

    __slots__ = ("rank", "red", "suit")
    rank: str
    suit: str | None
    red: bool

    def __new__(cls, name: str) -> Self:
        card = super().__new__(cls, name)
        card.rank, card.suit = (name, None) if name == "JOKER" else (name[:-1], name[-1])
        card.red = card.suit in ("H", "D")
        return card


PACK: Final = tuple(Card(rank + suit) for suit in SUITS for rank in RANKS)
JOKER: Final = Card("JOKER")
CARDS: Final[dict[str, Card]] = {card: card for card in (*PACK, JOKER)}


def full_deck(rules: Rules) -> tuple[Card, ...]:
    return PACK + (JOKER,) * rules.jokers


def worth(card: Card, rules: Rules) -> int:
    if card == JOKER:
        return 0
    if card.rank == "K" and (king := rules.red_king if card.red else rules.black_king) != "normal":
        return 0 if king == "zero" else -1
    number = RANKS.index(card.rank) + 1
    return min(number, 10) if rules.faces == "ten" else number


def read_card(text: str) -> Card:
    card = CARDS.get(text.strip().upper())
    if card is None:
        raise UnreadableError("bad-card", f"{quoted(text)} is no Cambio card. Write one as AS, 10H or JOKER.")
    return card
