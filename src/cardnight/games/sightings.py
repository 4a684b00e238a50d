"""What a seat knows of a round's shuffles. Each game's sampler starts from this."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from msgspec import structs

from cardnight.games.events import GameEvent

C = TypeVar("C", bound=str)


class Sightings(Generic[C]):
    """The round's decks laid end to end, with the faces that the seat has seen. A place is an index in them.

    Everyone knows which cards each deck held: the first has the whole pack, and a later one is made from the
    pile. So a sample only has to put each deck's unseen cards in its unseen places. The first deck of a
    prepared deal may be short, and then its last places are never drawn.
    """

    def __init__(self, pack: Sequence[C]) -> None:
        self.faces: list[C | None] = []
        self.decks: list[range] = []
        self.unseen: list[list[C]] = []  # for each deck
        self._deck_of: list[int] = []
        self._private: list[tuple[int, int]] = []
        self.shuffle(pack)

    def shuffle(self, cards: Sequence[C]) -> None:
        self._next = len(self.faces)
        self._deck_of += [len(self.decks)] * len(cards)
        self.faces += [None] * len(cards)
        self.decks.append(range(self._next, len(self.faces)))
        self.unseen.append(list(cards))

    def draw(self) -> int:
        self._next += 1
        return self._next - 1

    def show(self, place: int, card: C) -> None:
        if self.faces[place] != card:
            self.unseen[self._deck_of[place]].remove(card)
            self.faces[place] = card

    def show_another(self, place: int, event: int) -> None:
        """The event with this index in the history showed the card to another seat."""
        self._private.append((event, place))

    def hidden(self, deck: int) -> tuple[int, ...]:
        return tuple([place for place in self.decks[deck] if self.faces[place] is None])

    def undrawn(self, count: int) -> slice:
        return slice(self._next, self._next + count)

    def filled_in(self, history: Sequence[GameEvent], faces: Sequence[C]) -> list[GameEvent]:
        """The history with the faces that the other seats saw, given the card at every place."""
        events = list(history)
        for event, place in self._private:
            events[event] = structs.replace(events[event], card=faces[place])
        return events
