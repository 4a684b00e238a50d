"""Which card lies where, worked out from what a seat has seen."""

from collections.abc import Iterable
from typing import Final
from zlib import crc32

from msgspec import Struct

from cardnight.bots.bot import Seen
from cardnight.games.cambio.cards import CARDS, Card
from cardnight.games.events import PILE, GameEvent

HANDFUL: Final = 5
OWN_LAPS: Final = (6, 16)  # people rehearse their own cards, so those last longer
OTHER_LAPS: Final = (2, 6)
LOST_IN_A_SWAP: Final = 1 / 3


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


class Recall(Memory):
    """A person's memory of the table: a handful of cards, which fade and get lost in swaps.

    Luck comes from hashes of the past, so what is forgotten at one decision is forgotten at the next.
    """

    def __init__(self, seen: Seen) -> None:
        self._seat, self._players = seen.seat, seen.players
        self._own = f"{seen.seat}."
        super().__init__(seen.history)

    def _note(self, event: GameEvent) -> None:
        if event.kind == "close":
            return
        super()._note(event)
        if event.kind in ("draw", "take"):
            self.places = {place: found for place, found in self.places.items() if self._lasts(place, found)}
        elif event.kind in ("swap", "give") and event.seat != self._seat:
            for place in (event.source, event.target):
                if place in self.places and _luck(self.places[place], self.turns) < LOST_IN_A_SWAP:
                    del self.places[place]
        if len(self.places) > HANDFUL:
            # A card in someone's hand is in plain sight, and takes no room.
            slots = [place for place in self.places if "." in place]
            if len(slots) > HANDFUL:
                del self.places[min(slots, key=self._importance)]

    def _importance(self, slot: str) -> tuple[bool, int]:
        return slot.startswith(self._own), self.places[slot].seen_on

    def _lasts(self, place: str, found: Recollection) -> bool:
        least, most = OWN_LAPS if place.startswith(self._own) else OTHER_LAPS
        laps = (self.turns - found.seen_on) / self._players
        return laps <= least or laps <= least + (most - least) * _luck(found, 0)


def _luck(found: Recollection, turn: int) -> float:
    return crc32(f"{found.card}:{found.seen_on}:{turn}".encode()) / 2**32
