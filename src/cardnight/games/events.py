"""What happened in a move, and who may see the faces in it."""

from collections.abc import Iterable
from typing import Final, Literal

from msgspec import Struct

DECK: Final = "deck"
PILE: Final = "pile"
HANDS: Final = tuple("0123456789")  # by seat
ALL: Final = "all"

LOOK: Final = "look"
"""The kind of event that shows a face for a while. The table gives the player time to take it in."""

SWAP: Final = "swap"
"""The kind of event in which the cards at its source and its target change places."""

GIVE: Final = "give"
"""The kind of event in which a hidden card changes hands. Like a swap, it has to be followed by eye."""


class GameEvent(Struct, frozen=True, omit_defaults=True, gc=False):
    """One thing that happened, such as a card going from the deck to slot 1.2.

    A place is `deck`, `pile`, a seat's hand (`1`) or a slot (`1.2`). Each game lists its kinds.
    """

    kind: str
    seat: int | None = None
    source: str | None = None
    target: str | None = None
    card: str | None = None
    seen_by: int | Literal["all"] | None = None
    count: int | None = None
    shape: str | None = None

    def seen_from(self, seat: int | None) -> "GameEvent":
        """The event as `seat`, or a spectator, may know it: with no face unless it is named as seeing it."""
        if self.card is None or self.seen_by == ALL or (seat is not None and self.seen_by == seat):
            return self
        return GameEvent(
            self.kind, self.seat, self.source, self.target, None, self.seen_by, self.count, self.shape
        )


Events = list[GameEvent]


def seen_from(events: Iterable[GameEvent], seat: int | None) -> Events:
    return [event.seen_from(seat) for event in events]
