"""The odds on another seat's hand."""

from collections.abc import Callable, Container, Iterable
from functools import cache
from itertools import accumulate
from typing import Final

from cardnight.bots.whot.memory import Tells
from cardnight.games.whot.cards import CARDS, PICK_THREE, PICK_TWO, WHOT_CARD, Card

TWOS: Final = frozenset(card for card in CARDS.values() if card.number == PICK_TWO)
FIVES: Final = frozenset(card for card in CARDS.values() if card.number == PICK_THREE)


class Guess:
    """A hand of `count` cards. Any beyond `tells.count` are fresh from the market."""

    def __init__(self, tells: Tells, unseen: list[Card], count: int) -> None:
        self.tells, self.unseen, self.count = tells, unseen, count
        # For each card of the hand, oldest first, how many unseen cards it could be.
        self._choices = self._tally(unseen)
        newest = list(accumulate((1 / max(1, choices) for choices in reversed(self._choices)), initial=0.0))
        # For each unseen card, roughly the chance that it is in the hand.
        self.weights = [newest[count - tells.barred.get(card, 0)] for card in unseen]
        self.score = sum(card.score * weight for card, weight in zip(unseen, self.weights, strict=True))
        self.whot = self.holds({WHOT_CARD})
        self.two = self.holds(TWOS)
        self.five = self.holds(FIVES)

    def holds(self, wanted: Container[Card]) -> float:
        """The chance that the hand has any such card."""
        none = 1.0
        for place, hits in enumerate(self._tally([card for card in self.unseen if card in wanted])):
            # Each older card has used up one of this card's choices.
            none *= max(0, 1 - hits / max(1, self._choices[place] - place))
        return 1 - none

    def _tally(self, cards: Iterable[Card]) -> list[int]:
        totals = [0] * (self.count + 1)
        for card in cards:
            totals[self.tells.barred.get(card, 0)] += 1
        return list(accumulate(totals[:-1]))


Guesser = Callable[[int, int], Guess]


def guesser(tells: list[Tells], unseen: list[Card]) -> Guesser:
    """Gives the guess for a seat and a count, and keeps it: the lines of one decision mostly share them."""
    return cache(lambda seat, count: Guess(tells[seat], unseen, count))
