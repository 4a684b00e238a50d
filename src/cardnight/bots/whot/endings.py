"""What a line is worth where the round is over, or as good as over."""

from bisect import bisect
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate
from typing import Final

from cardnight.bots.whot.guess import Guesses
from cardnight.bots.whot.memory import ID
from cardnight.bots.whot.position import Position
from cardnight.games.whot.cards import Card
from cardnight.games.whot.effects import may_finish_on

# Only what is certain is given 0 or 1, and a loss now ranks below a loss that a rival may yet miss.
ALMOST_LOST: Final = 0.000001
LOST_NEXT: Final = 0.000002
STILL_ALIVE: Final = 0.000003
ALMOST_SURE: Final = 0.999999

DEALS: Final = 128


class Endings:
    def __init__(self, guesses: Guesses) -> None:
        self._guesses, self._start = guesses, guesses.start

    def chance(self, end: Position) -> float | None:
        """The chance of winning, or None if the round is still open."""
        if end.won:
            return 1
        if end.market < 0:
            return self._by_count(end)
        if end.turn == end.seat or not self._guesses.foresees(end):
            return None
        rules, takes, rival = end.rules, end.takes, self._guesses.at(end.turn, end.counts[end.turn])
        if end.market < (end.debt or 1):
            counted = end.after_draw()
            if rival.lacks(takes):
                return self._by_count(counted)
            may_draw = end.debt or not rules.must_play
            if may_draw and end.players == 2 and self._settled(counted) == 0:
                return LOST_NEXT
        if rival.count > 1:
            return None
        others = (card for card in self._guesses.kinds if card not in takes or not may_finish_on(card, rules))
        return LOST_NEXT if rival.lacks(frozenset(others)) else None

    def _by_count(self, end: Position) -> float:
        if (settled := self._settled(end)) is not None:
            return settled
        shuffled_in, luck, wins = self._shuffled_in(end), _fixed_luck(), 0.0
        held = [len(end.hand) if seat == end.seat else count for seat, count in enumerate(self._start.counts)]
        for dealt, rest in self._deals:
            market, scores = rest + shuffled_in, dealt.copy()
            scores[end.seat] = end.score
            for seat, count in enumerate(end.counts):
                for _ in range(count - held[seat]):
                    place = int(next(luck) * len(market))
                    scores[seat] += market.pop(place).score if market else 0
            if scores[end.seat] == min(scores):
                wins += 1 / scores.count(min(scores))
        return min(ALMOST_SURE, max(ALMOST_LOST, wins / DEALS))

    def _settled(self, end: Position) -> int | None:
        """1 or 0 if the count is won or lost however the unseen cards lie."""
        cheapest = sorted(card.score for card in self._unseen + self._shuffled_in(end))
        dearest = cheapest[::-1]
        blind = end.counts[end.seat] - len(end.hand)
        rivals = sorted(count for seat, count in enumerate(end.counts) if seat != end.seat)
        if end.score + sum(dearest[:blind]) < sum(cheapest[: rivals[0]]):
            return 1
        # The rivals with the fewest cards cannot all count more than the dearest cards would give them.
        least = end.score + sum(cheapest[:blind])
        beaten = any(
            least * seats > sum(dearest[:cards]) for seats, cards in enumerate(accumulate(rivals), 1)
        )
        return 0 if beaten else None

    def _shuffled_in(self, end: Position) -> list[Card]:
        """Where the pile is reshuffled, a count comes only once all of it but the top card has been drawn."""
        if end.rules.empty_market == "count":
            return []
        cards = self._guesses.pile + self._start.hand
        for card in (*end.hand, end.top):
            cards.remove(card)
        return cards

    @cached_property
    def _unseen(self) -> list[Card]:
        return [card for card in self._guesses.kinds for _ in range(self._guesses.copies[ID[card]])]

    @cached_property
    def _deals(self) -> list[tuple[list[int], list[Card]]]:
        """Ways in which the unseen cards may lie: each rival's score, and the cards that are left."""
        copies, luck, deals = self._guesses.copies, _fixed_luck(), []
        # The small term fills a place whose every card has been dealt to another.
        weights = [
            [{card: odds[ID[card]] / copies[ID[card]] + 1e-9 for card in self._unseen} for odds in hand]
            for hand in self._guesses.hands
        ]
        for _ in range(DEALS):
            market, scores = self._unseen.copy(), [0] * len(weights)
            for seat, hand in enumerate(weights):
                for weight in hand:
                    marks = list(accumulate(map(weight.__getitem__, market)))
                    scores[seat] += market.pop(bisect(marks, next(luck) * marks[-1])).score
            deals.append((scores, market))
        return deals


def _fixed_luck() -> Iterator[float]:
    """Always the same numbers, in both languages, so that a position always gets the same advice."""
    state = 1
    while True:
        state = state * 48271 % 2147483647
        yield state / 2147483647
