"""Every card on the table, followed from the deal: who has seen it, and what its owner's play gave away."""

from math import inf
from typing import Final

from cardnight.bots.bot import Seen
from cardnight.bots.cambio.kinds import KIND_OF, KINDS, CardKinds
from cardnight.games.events import GameEvent

EVERYONE: Final = -1  # as a set of seats, one bit each
TAKEN_FOR: Final = 4.5  # a player takes the top of the pile if it saves about this many points


class Trace:
    """One card. It goes wherever the card goes, so clues survive swaps and gives."""

    __slots__ = ("card", "ceiling", "floor", "knowers", "pool", "unsnapped")

    def __init__(self, pool: list[int]) -> None:
        self.card: str | None = None
        self.pool = pool  # the unseen cards, by kind, of the shuffle that it came from
        self.knowers = 0  # the seats that have seen it, one bit each
        self.ceiling, self.floor = inf, -inf  # what it probably counts at most, and at least
        self.unsnapped: tuple[str, ...] = ()  # ranks that were thrown, and not snapped by one who knew it

    def known_to(self, seat: int) -> bool:
        return bool(self.knowers >> seat & 1)


class Tracker:
    def __init__(self, seen: Seen, kinds: CardKinds) -> None:
        self.turns = 0
        self.reuses = 0  # turns in a row that took the top of the pile only to discard it
        self.hands: list[dict[str, Trace]] = [{} for _ in range(seen.players)]
        self.pool = kinds.counts.copy()  # what the next draw may be
        self._pile: list[str] = []
        self._held = Trace(self.pool)
        self._kinds = kinds
        self._snapped = self._taken = False
        self._locked: int | None = None
        for event in seen.history:
            self._note(event)

    def next_deck(self) -> list[int]:
        """What a reshuffle would put in the deck, by kind."""
        kinds = [KIND_OF[card] for card in self._pile[:-1]]
        return [kinds.count(kind) for kind in range(len(KINDS))]

    def _note(self, event: GameEvent) -> None:
        seat, source, target = event.seat or 0, event.source or "", event.target or ""
        match event.kind:
            case "deal" | "penalty":
                self._hand(target)[target] = Trace(self.pool)
            case "discard":
                self._discard(seat, source, event.card)
            case "close":
                self._close()
            case "draw":
                self.turns += 1
                self._taken = False
                if self._pile:
                    self._cap(seat, self._kinds.worth(self._pile[-1]) + TAKEN_FOR)
                self._held = self._show(Trace(self.pool), event.card, 1 << seat)
            case "take":
                self.turns += 1
                self._taken = True
                self._held = Trace(self.pool)
                self._held.card, self._held.knowers = self._pile.pop(), EVERYONE
            case "replace":
                self._hand(target)[target] = self._held
            case "look":
                self._show(self._hand(source)[source], event.card, 1 << seat)
            case "miss" if event.card:
                self._show(self._hand(source)[source], event.card, EVERYONE)
            case "snap":
                self._throw(self._hand(source).pop(source), event.card)
                self._snapped = True
            case "give":
                self._hand(target)[target] = self._hand(source).pop(source)
            case "swap":
                self._swap(seat, source, target)
            case "turn-up":
                self._throw(Trace(self.pool), event.card)
            case "reshuffle":
                # The new deck is known card for card. Cards on the table keep the pool that they came from.
                self.pool = self.next_deck()
                del self._pile[:-1]
            case "cambio":
                self._locked = seat if self._kinds.rules.caller_locked else None
                # Callers hold little in all, so the more cards they have, the less each counts.
                self._cap(seat, 1.5 + 6 / max(1, len(self.hands[seat])))

    def _hand(self, slot: str) -> dict[str, Trace]:
        return self.hands[int(slot[0])]

    def _show(self, trace: Trace, card: str | None, knowers: int) -> Trace:
        trace.knowers |= knowers
        if card and not trace.card:
            trace.card = card
            trace.pool[KIND_OF[card]] -= 1
        return trace

    def _throw(self, trace: Trace, card: str | None) -> None:
        assert card is not None  # the pile is face up
        self._show(trace, card, EVERYONE)
        self._pile.append(card)

    def _discard(self, seat: int, source: str, card: str | None) -> None:
        """A player throws the worst card that they know of, so the ones they keep count no more."""
        thrown = self.hands[seat].pop(source, self._held)
        blind = not thrown.known_to(seat)
        self._throw(thrown, card)
        self._snapped = False
        self.reuses = self.reuses + 1 if self._taken and thrown is self._held else 0
        limit = self._kinds.average + 1.5 if blind else self._kinds.worth(self._pile[-1]) + 0.5
        if thrown is self._held:
            self._cap(seat, limit + 0.5)
        else:
            self._cap(seat, limit)
            self._held.ceiling = limit if blind else limit - 1

    def _cap(self, seat: int, limit: float) -> None:
        for trace in self.hands[seat].values():
            if limit < trace.ceiling and trace.knowers >> seat & 1:
                trace.ceiling = limit

    def _close(self) -> None:
        if self._snapped and self._kinds.rules.snaps == "first":
            return  # someone may have been too slow
        rank = KINDS[KIND_OF[self._pile[-1]]].rank
        for seat, hand in enumerate(self.hands):
            for trace in hand.values():
                if not trace.card and trace.knowers >> seat & 1 and seat != self._locked:
                    trace.unsnapped += (rank,)

    def _swap(self, seat: int, one: str, other: str) -> None:
        first, second = self._hand(one)[one], self._hand(other)[other]
        self._hand(one)[one], self._hand(other)[other] = second, first
        if (one in self.hands[seat]) != (other in self.hands[seat]):
            # Nobody swaps away a card that they know to be low.
            lost = first if one in self.hands[seat] else second
            if lost.known_to(seat):
                lost.floor = min(self._kinds.average, lost.ceiling) - 2
