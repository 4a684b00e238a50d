"""What anyone who watched the round could tell of the other hands. It reads no hidden face."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import Final, Self

from cardnight.bots.whot.position import playable_on
from cardnight.games.events import GameEvent
from cardnight.games.whot.cards import CARDS, SHAPES, WHOT_CARD, Card, Shape
from cardnight.games.whot.deal import full_deck
from cardnight.games.whot.options import Rules

ID: Final = {card: place for place, card in enumerate(CARDS.values())}

Odds = list[float]
"""By `ID`: how likely one hidden card is to be each card. Only what is impossible has 0."""

# What a move does to the odds that its player holds some other card. These are rounded from the best fit to
# rounds among the three levels. None is 0, since people may play in any way that the rules allow.
PASSED_OVER: Final = (
    0.6  # one that could have been played instead; a Whot is saved, so this says nothing of it
)
SPENT_WHOT: Final = 0.17  # one that could have been played instead of a Whot
LEFT_BEHIND: Final = 0.25  # under `decking`, one of the number that was played
ASKED_FOR: Final = 2.5  # one of the shape that a Whot names
HELD_BACK: Final = 0.4  # one that could have been played instead of a draw, where the rules allow the draw


@lru_cache(maxsize=1024)
def ids_of(cards: frozenset[Card]) -> list[int]:
    return sorted(map(ID.__getitem__, cards))


class Memory:
    def __init__(self, rules: Rules, players: int, followed: Collection[int]) -> None:
        """It keeps odds on the hands of the `followed` seats."""
        self.followed = followed
        self.hands: list[list[Odds]] = [[] for _ in range(players)]  # each seat's cards, oldest first
        self.market: Odds = []  # any one card of it
        self.left = [0] * len(ID)  # the copies of each card that are not in the pile
        self.pile: list[Card] = []
        self._rules = rules
        self._demand: Shape | None = None
        self._debt = 0
        self._debtor: str | None = None
        self._last = GameEvent("deal")
        self._restock(full_deck(rules))

    def watch(self, events: list[GameEvent]) -> Self:
        for event in events:
            kind, hand = event.kind, self.hands[event.seat or 0]
            if kind == "play" and event.card:
                # Of several cards laid at once, only the first was chosen over others.
                if hand and (self._last.kind, self._last.seat) != (kind, event.seat):
                    self._chose(hand, CARDS[event.card])
                self._played(hand, CARDS[event.card])
            elif kind == "draw" or (kind == "pick" and self._debt and event.target == self._debtor):
                self._drew(hand)
            elif kind == "turn-up" and event.card:
                self._lay(CARDS[event.card])
            elif kind == "reshuffle":
                self._restock(self.pile[:-1])
                del self.pile[:-1]
            elif kind == "demand":
                self._demand = next(shape for shape in SHAPES if shape == event.shape)
                _scale(hand, [place for card, place in ID.items() if card.shape == event.shape], ASKED_FOR)
            elif kind in ("pick-two", "pick-three"):
                self._debt, self._debtor = event.count or 0, event.target
            if kind in ("deal", "draw", "pick") and event.seat in self.followed:
                hand.append(self.market.copy())
            self._last = event
        return self

    def _playable(self) -> list[int]:
        return ids_of(playable_on(self.pile[-1], self._demand, self._debt > 0, self._rules))

    def _chose(self, hand: list[Odds], card: Card) -> None:
        untouched = ID[card], ID[WHOT_CARD]
        others = [place for place in self._playable() if place not in untouched]
        _scale(hand, others, SPENT_WHOT if card.is_whot else PASSED_OVER)
        if self._rules.decking:
            partners = [place for other, place in ID.items() if other.number == card.number and other != card]
            _scale(hand, partners, LEFT_BEHIND)

    def _played(self, hand: list[Odds], card: Card) -> None:
        """Any card of the hand may have been the one played, so each that stays is one of two neighbours."""
        totals = [sum(odds) or 1 for odds in hand]
        fits = [odds[ID[card]] / total for odds, total in zip(hand, totals, strict=True)]
        for place in range(len(hand) - 1):
            before, after = sum(fits[: place + 1]), sum(fits[place + 1 :])
            stayed, moved = (
                (after / (before + after), before / (before + after)) if before + after else (0, 1)
            )
            own, other = stayed / totals[place], moved / totals[place + 1]
            hand[place] = [own * a + other * b for a, b in zip(hand[place], hand[place + 1], strict=True)]
        del hand[-1:]
        self._lay(card)
        self._demand, self._debt = None, 0

    def _drew(self, hand: list[Odds]) -> None:
        """A draw proves that the hand has no match only where the rules make a player play."""
        _scale(hand, self._playable(), 0 if self._rules.must_play and not self._debt else HELD_BACK)
        self._debt = 0

    def _lay(self, card: Card) -> None:
        place = ID[card]
        copies = max(1, self.left[place])
        self.left[place] = copies - 1
        for hand in (*self.hands, [self.market]):
            for odds in hand:
                odds[place] *= (copies - 1) / copies
        self.pile.append(card)

    def _restock(self, cards: Iterable[Card]) -> None:
        self.market = [0.0] * len(ID)
        for card in cards:
            self.market[ID[card]] += 1
            self.left[ID[card]] += 1


def _scale(hand: list[Odds], ids: list[int], factor: float) -> None:
    for odds in hand:
        for place in ids:
            odds[place] *= factor
