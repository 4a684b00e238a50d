"""What anyone who watched the round could know. It reads no hidden face."""

from collections import Counter
from typing import Self

from msgspec import Struct

from cardnight.bots.whot.position import playable_on
from cardnight.games.events import GameEvent
from cardnight.games.whot.cards import CARDS, SHAPES, Card, Shape
from cardnight.games.whot.deal import full_deck
from cardnight.games.whot.options import Rules


class Tells(Struct):
    """What the table has seen of one hand."""

    count: int = 0
    barred: dict[Card, int] = {}  # how many of the hand's oldest cards cannot be that card
    asked: Shape | None = None  # the shape that it last asked for, until it plays or fails to follow it
    streak: int = 0  # cards played since it last had no match; a careful player's Whot outlasts them


class Memory:
    def __init__(self, rules: Rules, players: int) -> None:
        self.tells = [Tells() for _ in range(players)]
        self._rules = rules
        self._deck = full_deck(rules)
        self._pile: list[Card] = []
        self._demand: Shape | None = None
        self._debt = 0
        self._debtor: str | None = None

    def watch(self, events: list[GameEvent]) -> Self:
        for event in events:
            kind, tells = event.kind, self.tells[event.seat or 0]
            if kind == "play" and event.card:
                self._played(tells, CARDS[event.card])
            elif kind == "draw" or (kind == "pick" and self._debt and event.target == self._debtor):
                self._failed(tells)
            elif kind == "turn-up" and event.card:
                self._pile.append(CARDS[event.card])
            elif kind == "demand":
                self._demand = tells.asked = next(shape for shape in SHAPES if shape == event.shape)
            elif kind == "reshuffle":
                self._reshuffled()
            elif kind in ("pick-two", "pick-three"):
                self._debt, self._debtor = event.count or 0, event.target
            if kind in ("deal", "draw", "pick"):
                tells.count += 1
        return self

    def unseen(self, hand: list[Card]) -> list[Card]:
        """The cards in the market and the other hands."""
        return list((Counter(self._deck) - Counter(self._pile + hand)).elements())

    def _played(self, tells: Tells, card: Card) -> None:
        # Taking it for the oldest card that it could be claims the least about the rest.
        place = min(tells.barred.get(card, 0), tells.count - 1)
        tells.barred = {other: oldest - (oldest > place) for other, oldest in tells.barred.items() if oldest}
        tells.count -= 1
        tells.streak += 1
        if card.shape == tells.asked:
            tells.asked = None
        self._pile.append(card)
        self._demand, self._debt = None, 0

    def _failed(self, tells: Tells) -> None:
        """Whoever draws is taken to have had no match, even where the rules let them bluff."""
        top = self._pile[-1]
        lacked = playable_on(top, self._demand, self._debt > 0, self._rules)
        tells.barred |= dict.fromkeys(lacked, tells.count)
        if not self._debt:
            tells.streak = 0
            if tells.asked == (self._demand or top.shape):
                tells.asked = None
        self._debt = 0

    def _reshuffled(self) -> None:
        for tells in self.tells:
            tells.barred |= {card: tells.count for card in self._pile[:-1] if not card.is_whot}
        del self._pile[:-1]
