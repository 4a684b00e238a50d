"""Whot as numbers. They are the same under every house rule, except that `decking` adds actions."""

from collections import Counter
from collections.abc import Iterable
from typing import Final

from cardnight.bots.bot import Seen
from cardnight.games.whot.cards import CARDS, SHAPES, WHOT_CARD
from cardnight.games.whot.moves import Move, decks
from cardnight.games.whot.view import WhotView
from cardnight.rl.encoding import one_hot, pile_of, seats_from

_SHAPED: Final = sorted(
    (card for card in CARDS.values() if card.shape),
    key=lambda card: (SHAPES.index(card.shape), card.number),
)
_KINDS: Final = (*_SHAPED, WHOT_CARD)
_MOVES: Final = (
    *(f"play {card}" for card in _SHAPED),
    *(f"play whot {shape}" for shape in SHAPES),
    "draw",
    "last-card",
)
_MOST_CARDS: Final = 60
_MOST_WHOTS: Final = 5
_MOST_DEBT: Final = 15


class WhotEncoding:
    def __init__(self, *, decking: bool = False) -> None:
        several = [move for first in _SHAPED for move in decks(0, first, _SHAPED)] if decking else []
        moves = [*_MOVES, *(move.removeprefix("0 ") for move in sorted(several, key=_places))]
        self._numbers = {move: number for number, move in enumerate(moves)}
        self.actions = len(moves)

    def action(self, move: Move, seat: int) -> int:
        return self._numbers[move.removeprefix(f"{seat} ")]

    def observe(self, seen: Seen) -> list[float]:
        view: WhotView = seen.view
        seats = seats_from(seen)
        return [
            *_counts(view.hand),
            *one_hot(view.top, _KINDS),
            *_counts(pile_of(seen.history)),
            *one_hot(view.demand, SHAPES),
            view.debt / _MOST_DEBT,
            view.deck / _MOST_CARDS,
            *(view.counts[seat] / _MOST_CARDS for seat in seats),
            *one_hot(view.turn, seats),
            *one_hot(view.announcing, seats),
        ]


def _places(move: Move) -> list[int]:
    """Trained policies rely on the actions' order, so it does not follow that of the legal moves."""
    return [_SHAPED.index(card) for card in move.cards]


def _counts(cards: Iterable[str]) -> list[float]:
    counts = Counter(cards)
    return [counts[card] / (_MOST_WHOTS if card.is_whot else 1) for card in _KINDS]
