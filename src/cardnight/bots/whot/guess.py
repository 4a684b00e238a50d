"""The odds on the cards that one seat cannot see."""

from operator import add, mul, truediv
from typing import Final

from cardnight.bots.whot.memory import ID, Memory, Odds, ids_of
from cardnight.bots.whot.position import Position, playable_on
from cardnight.games.whot.cards import DECKS, PICK_THREE, PICK_TWO, WHOT_CARD, Card

BALANCING_PASSES: Final = 2

WHOTS: Final = frozenset({WHOT_CARD})
TWOS: Final = frozenset(card for card in ID if card.number == PICK_TWO)
FIVES: Final = frozenset(card for card in ID if card.number == PICK_THREE)
SCORES: Final = [card.score for card in ID]


class Guesses:
    """Every hidden card, as the seat to move in `start` sees it."""

    def __init__(self, memory: Memory, start: Position) -> None:
        self.start, self.pile = start, memory.pile
        self.copies = memory.left.copy()  # of each card, in the market and the other hands
        for card in start.hand:
            self.copies[ID[card]] = max(0, self.copies[ID[card]] - 1)
        self.kinds = [card for card in (*DECKS[start.rules.deck], WHOT_CARD) if self.copies[ID[card]]]
        self.unseen = sum(self.copies)
        self.informed = bool(memory.followed)  # if not, any unseen card is as likely to be anywhere
        market = memory.market if self.informed else [float(copies) for copies in memory.left]
        hands = memory.hands.copy() if self.informed else [[market] * count for count in start.counts]
        hands[start.seat] = []
        factors = self._balance([odds for hand in hands for odds in hand], market, memory.left)

        def balanced(odds: Odds) -> Odds:
            shares = list(map(mul, odds, factors))
            total = sum(shares) or 1
            return [share / total for share in shares]

        self.hands = [list(map(balanced, hand)) for hand in hands]  # each card's odds now add up to 1
        self._fresh = balanced(market)
        self._made: dict[tuple[int, int], Guess] = {}

    def at(self, seat: int, count: int) -> "Guess":
        """A seat's hand once it holds `count` cards. The lines of one decision mostly share these."""
        if (seat, count) not in self._made:
            hand = self.hands[seat]
            self._made[seat, count] = Guess(hand + [self._fresh] * (count - len(hand)), self.copies)
        return self._made[seat, count]

    def foresees(self, end: Position) -> bool:
        """Whether the next player's hand is free of cards from a reshuffle that is yet to come."""
        return end.rules.empty_market == "count" or end.counts[end.turn] == self.start.counts[end.turn]

    def openings(self, card: Card) -> float:
        """The share of the unseen cards that this one could be played on."""
        matches = sum(map(self.copies.__getitem__, ids_of(playable_on(card, None, False, self.start.rules))))
        return (matches - self.copies[ID[WHOT_CARD]]) / max(1, self.unseen)

    def _balance(self, held: list[Odds], market: Odds, left: list[int]) -> list[float]:
        """Each hidden card is some card, and each unseen card is somewhere.

        This gives a factor for each card's odds that about meets both, by scaling for each in turn.
        """
        rows, cards = [*held, market], [1] * len(held) + [max(0, self.unseen - len(held))]
        columns = list(zip(*rows, strict=True))
        factors = [copies and copies / out for copies, out in zip(self.copies, left, strict=True)]
        for _ in range(BALANCING_PASSES):
            shares = [
                count / (sum(map(mul, odds, factors)) or 1) for odds, count in zip(rows, cards, strict=True)
            ]
            factors = [
                copies and copies / (sum(map(mul, column, shares)) or 1)
                for copies, column in zip(self.copies, columns, strict=True)
            ]
        return factors


class Guess:
    """One hand."""

    def __init__(self, hand: list[Odds], copies: list[int]) -> None:
        self.count, self._hand = len(hand), hand
        self.weights = [0.0] * len(ID)  # how many of each card it is expected to hold
        self._room = []  # for each card of the hand, the part of its odds that older cards have not used up
        divisors = [count or 1 for count in copies]
        for odds in hand:
            self._room.append(max(0.01, 1 - sum(map(truediv, map(mul, odds, self.weights), divisors))))
            self.weights = list(map(add, self.weights, odds))
        self._held: dict[frozenset[Card], float] = {}
        self.score: float = sum(map(mul, SCORES, self.weights))
        self.whot, self.two, self.five = map(self.holds, (WHOTS, TWOS, FIVES))

    def holds(self, wanted: frozenset[Card]) -> float:
        """The chance that the hand has any of these cards."""
        if wanted not in self._held:
            none, ids = 1.0, ids_of(wanted)
            for odds, room in zip(self._hand, self._room, strict=True):
                none *= max(0, 1 - sum(map(odds.__getitem__, ids)) / room)
            self._held[wanted] = 1 - none
        return self._held[wanted]

    def lacks(self, wanted: frozenset[Card]) -> bool:
        """Whether it is certain that the hand has none of these cards."""
        return not any(self.weights[ID[card]] for card in wanted)
