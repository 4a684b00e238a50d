"""A Whot round as it truly stands, hidden cards and all."""

from cardnight.games.protocol import Outcome
from cardnight.games.stock import Stock
from cardnight.games.whot.cards import Card, Shape
from cardnight.games.whot.options import Rules


class State(Stock[Card], kw_only=True):
    rules: Rules
    hands: tuple[tuple[Card, ...], ...]
    turn: int
    debt: int = 0  # cards owed by the player whose turn it is, for the 2 or 5 on top
    demand: Shape | None = None  # the shape that the Whot on top asks for
    announcing: int | None = None  # the seat that play waits on for "Last card!" or "Semi last card!"
    outcome: Outcome | None = None

    @property
    def top(self) -> Card:
        return self.pile[-1]

    def set_hand(self, seat: int, hand: tuple[Card, ...]) -> None:
        hands = [*self.hands]
        hands[seat] = hand
        self.hands = tuple(hands)
