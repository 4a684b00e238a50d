"""The deck and the pile, which every game has."""

from typing import Generic, TypeVar

from msgspec import Struct

from cardnight.games.events import DECK, PILE, Events, GameEvent
from cardnight.games.shuffle import shuffled

C = TypeVar("C", bound=str)


class Stock(Struct, Generic[C], kw_only=True, gc=False):
    """The base of a game's state. Fields hold immutable values, so a shallow copy is safe to change."""

    seed: str
    deck: tuple[C, ...]  # top first
    pile: tuple[C, ...]  # top last
    reshuffles: int = 0

    @property
    def can_draw(self) -> bool:
        return bool(self.deck) or len(self.pile) > 1

    def draw(self, events: Events) -> C:
        """Take the top of the deck. An empty one is first made anew from the pile, all but its top card."""
        if not self.deck:
            self.reshuffles += 1
            self.deck = shuffled(self.pile[:-1], self.seed, self.reshuffles)
            self.pile = self.pile[-1:]
            events.append(GameEvent("reshuffle", None, PILE, DECK, count=len(self.deck)))
        card, self.deck = self.deck[0], self.deck[1:]
        return card
