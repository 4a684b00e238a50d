"""What each card on the table probably is, given the cards that are left and the clues."""

from collections.abc import Sequence
from functools import lru_cache
from math import exp, inf
from typing import Final

from cardnight.bots.bot import Seen
from cardnight.bots.cambio.kinds import KIND_OF, KINDS, CardKinds, kinds_of
from cardnight.bots.cambio.tracker import Trace, Tracker
from cardnight.games.cambio.view import CambioView

ODD_PLAY: Final = 0.04  # no clue is proof: people forget, bluff and keep pairs
MISSED_SNAP: Final = 0.15
LONG_SHOT: Final = 0.001

Odds = list[tuple[int, float]]  # kinds, with their chances


class Belief:
    __slots__ = ("card", "knowers", "mean", "odds", "pool", "rank", "seat", "slot", "variance")

    def __init__(self, seat: int, slot: str, trace: Trace, kinds: CardKinds) -> None:
        self.seat, self.slot, self.card, self.knowers = seat, slot, trace.card, trace.knowers
        self.pool = trace.pool
        self.rank: str | None = None
        if trace.card:
            kind = KIND_OF[trace.card]
            self.odds: Odds = [(kind, 1.0)]
            self.rank = KINDS[kind].rank
            self.mean, self.variance = float(kinds.worths[kind]), 0.0
            return
        fits = _fits(kinds, trace.floor, trace.ceiling)
        weights = [
            left * fit * (MISSED_SNAP if card.rank in trace.unsnapped else 1)
            for left, fit, card in zip(trace.pool, fits, KINDS, strict=True)
        ]
        self.odds = _odds(weights, kinds)
        mean = square = 0.0
        for kind, chance in self.odds:
            mean += chance * kinds.worths[kind]
            square += chance * kinds.worths[kind] ** 2
        self.mean, self.variance = mean, max(0.0, square - mean**2)

    def known_to(self, seat: int) -> bool:
        return bool(self.knowers >> seat & 1)


class Beliefs:
    """The whole table from one seat."""

    def __init__(self, seen: Seen) -> None:
        self.seen = seen
        self.view: CambioView = seen.view
        self.seat, self.kinds = seen.seat, kinds_of(seen)
        tracker = Tracker(seen, self.kinds)
        self.laps, self.reuses = tracker.turns / seen.players, tracker.reuses
        self.hands = [
            [Belief(seat, slot, trace, self.kinds) for slot, trace in hand.items()]
            for seat, hand in enumerate(tracker.hands)
        ]
        self.at = {one.slot: one for hand in self.hands for one in hand}
        self.own = self.hands[self.seat]
        self.rivals = [seat for seat in range(seen.players) if seat != self.seat]
        self.totals = [sum(one.mean for one in hand) for hand in self.hands]
        self.variances = [sum(one.variance for one in hand) for hand in self.hands]
        locked = self.view.caller if self.kinds.rules.caller_locked else None
        self.targets = [one for seat in self.rivals if seat != locked for one in self.hands[seat]]

        # The deck is the unseen cards, less those that are probably lying on the table.
        self.unseen = tracker.pool if self.view.deck else tracker.next_deck()
        deck: list[float] = [*self.unseen]
        for hand in tracker.hands:
            for slot, trace in hand.items():
                if self.view.deck and not trace.card and trace.pool is tracker.pool:
                    for kind, chance in self.at[slot].odds:
                        deck[kind] -= chance
        # However likely that is, a card that has not been seen may still be drawn.
        floored = [
            max(left, LONG_SHOT) if count else 0 for left, count in zip(deck, self.unseen, strict=True)
        ]
        self.draws = _odds(floored, self.kinds)

    def imagine(self, card: str | None, knowers: int) -> Belief:
        """A card that is not on the table yet. With no name, it is the next of the deck."""
        trace = Trace(self.unseen)
        trace.card, trace.knowers = card, knowers
        return Belief(self.seat, "", trace, self.kinds)

    def bounds(self, cards: Sequence[Belief]) -> tuple[int, int]:
        """The least and the most that these cards can count, whatever the clues suggest."""
        least = most = sum([round(one.mean) for one in cards if one.card])
        pools = [one.pool for one in cards if not one.card]
        for pool in {id(pool): pool for pool in pools}.values():
            worths = _worths(self.kinds, tuple(pool) if any(pool) else tuple(self.kinds.counts))
            count = sum([other is pool for other in pools])
            least, most = least + sum(worths[:count]), most + sum(worths[-count:])
        return least, most


@lru_cache(maxsize=64)
def _worths(kinds: CardKinds, pool: tuple[int, ...]) -> list[int]:
    return sorted(worth for worth, count in zip(kinds.worths, pool, strict=True) for _ in range(count))


def _odds(weights: list[float], kinds: CardKinds) -> Odds:
    total = sum([weight for weight in weights if weight > 0])
    if not total:  # nothing is left to count, as when there is no card to draw
        return _odds([*kinds.counts], kinds)
    return [(kind, weight / total) for kind, weight in enumerate(weights) if weight > 0]


@lru_cache(maxsize=1024)
def _fits(kinds: CardKinds, floor: float, ceiling: float) -> list[float]:
    """How well each kind fits the bounds, which are soft."""
    return [_within(ceiling - worth) * _within(worth - floor) for worth in kinds.worths]


def _within(room: float) -> float:
    return 1 if room == inf else ODD_PLAY + (1 - ODD_PLAY) / (1 + exp(-1.5 * room))
