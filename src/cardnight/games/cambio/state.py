"""A Cambio round as it truly stands, hidden cards and all. Each phase carries its own data."""

from typing import Literal

from msgspec import Struct

from cardnight.games.cambio.cards import Card
from cardnight.games.cambio.moves import Slot, slot_at
from cardnight.games.cambio.options import Rules
from cardnight.games.protocol import Outcome
from cardnight.games.stock import Stock

Ability = Literal["look-own", "look-other", "jack", "queen", "king", "blind-swap"]


class Debt(Struct, frozen=True):
    """A card that a snapper owes to the opponent whose card they snapped."""

    giver: int
    receiver: int


class Opening(Struct, frozen=True):
    waiting: tuple[int, ...]


class Choosing(Struct, frozen=True):
    pass


class Holding(Struct, frozen=True):
    card: Card
    source: Literal["deck", "pile"]


class Snapping(Struct, frozen=True):
    rank: str
    ability: Ability | None
    barred: tuple[int, ...] = ()  # seats that may snap no more in this window
    debts: tuple[Debt, ...] = ()


class Giving(Struct, frozen=True):
    debts: tuple[Debt, ...]  # the first is being paid
    ability: Ability | None


class Looking(Struct, frozen=True):
    ability: Ability


class Swapping(Struct, frozen=True):
    ability: Ability
    seen: tuple[Slot, ...]


class Over(Struct, frozen=True):
    outcome: Outcome


Phase = Opening | Choosing | Holding | Snapping | Giving | Looking | Swapping | Over


class State(Stock[Card], kw_only=True):
    rules: Rules
    hands: tuple[tuple[Card | None, ...], ...]  # by slot, with None for a gap
    turn: int
    phase: Phase
    caller: int | None = None
    final_turns: tuple[int, ...] = ()  # the seats still to play after this turn, once there is a caller

    def slots(self, seat: int) -> list[Slot]:
        """The slots of a seat that hold a card."""
        return [slot_at(seat, number) for number, card in enumerate(self.hands[seat]) if card]

    def locked(self, seat: int) -> bool:
        return self.rules.caller_locked and seat == self.caller

    def targets(self) -> list[Slot]:
        """Every card that can be snapped, looked at or swapped."""
        return [slot for seat in range(len(self.hands)) if not self.locked(seat) for slot in self.slots(seat)]

    def seats_from(self, seat: int) -> list[int]:
        """Once round the table."""
        return [(seat + places) % len(self.hands) for places in range(len(self.hands))]

    def card_at(self, slot: Slot) -> Card:
        card = self.hands[slot.seat][slot.number]
        assert card is not None
        return card

    def put(self, slot: Slot, card: Card | None) -> None:
        hand = self.hands[slot.seat]
        hand = (*hand[: slot.number], card, *hand[slot.number + 1 :])
        self.hands = (*self.hands[: slot.seat], hand, *self.hands[slot.seat + 1 :])

    def remove(self, slot: Slot) -> Card:
        card = self.card_at(slot)
        self.put(slot, None)
        return card

    def add(self, seat: int, card: Card) -> Slot:
        """A card that joins a hand takes its lowest gap, or else a new slot."""
        slot = slot_at(seat, (*self.hands[seat], None).index(None))
        self.put(slot, card)
        return slot
