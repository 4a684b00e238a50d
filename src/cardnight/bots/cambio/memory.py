"""Which card lies where, worked out from what a seat has seen."""

from collections.abc import Iterable

from msgspec import Struct

from cardnight.games.cambio.cards import CARDS, Card
from cardnight.games.events import PILE, GameEvent


class Recollection(Struct, frozen=True):
    card: Card
    seen_on: int  # the turn of the round on which the face was last seen


class Memory:
    """Follows each face that was seen through replacements, swaps and gives."""

    def __init__(self, history: Iterable[GameEvent]) -> None:
        self.turns = 0
        self.places: dict[str, Recollection] = {}
        for event in history:
            self._note(event)

    def _note(self, event: GameEvent) -> None:
        if event.kind in ("draw", "take"):
            self.turns += 1
        face = Recollection(CARDS[event.card], self.turns) if event.card else None
        if event.source is None:
            return
        if event.target is None:  # a look, or a miss: the card stays where it is
            if face:
                self.places[event.source] = face
            return
        moved, displaced = self.places.pop(event.source, None), self.places.pop(event.target, None)
        if (arriving := face or moved) and event.target != PILE:
            self.places[event.target] = arriving
        if displaced and event.kind == "swap":
            self.places[event.source] = displaced
