"""The medium Cambio bot."""

from random import Random
from typing import Final

from cardnight.bots.bot import Seen
from cardnight.bots.cambio.kinds import kinds_of
from cardnight.bots.cambio.memory import Recall
from cardnight.games.cambio.cards import Card
from cardnight.games.cambio.moves import Move, Slot, slot_at
from cardnight.games.cambio.view import CambioView

KNOWING: Final = 2  # points that it would pay to know one more of its own cards
WORTH_TAKING: Final = 4  # about what a draw gains
SAFE_LEAD: Final = 7  # room for the others' final turns
WARINESS: Final = 2  # more room still, where a lost call costs points
BOLDER_FROM_LAP: Final = 10


class Medium:
    """Sound habits on a human memory. It counts no cards, and reads nothing into what others do."""

    def choose(self, seen: Seen, random: Random) -> str | None:
        legal: list[Move] = seen.legal
        if seen.view.phase == "opening":
            return legal[0]
        player = _Player(seen)
        match seen.view.phase:
            case "choosing":
                return player.start_turn({move.verb: move for move in legal})
            case "holding":
                return max(legal, key=lambda move: player.placing(seen.view.held, *move.places))
            case "snapping":
                return next(iter(sorted(filter(player.should_snap, legal), key=player.is_theirs)), None)
            case "giving":
                return max(legal, key=lambda move: player.burden(move.places[0]))
            case "looking":
                return max(legal, key=player.looking)
            case _:
                return max(legal, key=lambda move: player.swapping(*move.places) if move.places else 0)


class _Player:
    """Each judgement is in points gained."""

    def __init__(self, seen: Seen) -> None:
        self.view: CambioView = seen.view
        self.seat, self.kinds = seen.seat, kinds_of(seen)
        recall = Recall(seen)
        self.laps = recall.turns // seen.players
        self.known = {place: found.card for place, found in recall.places.items()}
        self.hands = [
            [slot_at(seat, number) for number, filled in enumerate(slots) if filled]
            for seat, slots in enumerate(self.view.slots)
        ]
        self.own = self.hands[self.seat]
        self.knowing = KNOWING if self.view.caller is None else 0
        # People keep their low cards, so an opponent's unseen card gets better as the round goes on.
        self.their_card = max(3.5, self.kinds.average - 0.5 * self.laps)

    def guess(self, slot: Slot) -> float:
        if slot in self.known:
            return self.kinds.worth(self.known[slot])
        return self.kinds.average if slot.seat == self.seat else self.their_card

    def burden(self, slot: Slot) -> float:
        return self.guess(slot) + (0 if slot in self.known else self.knowing)

    def start_turn(self, offered: dict[str, Move]) -> Move:
        if "cambio" in offered and self._should_call():
            return offered["cambio"]
        top = self.view.top
        if top and max(self.placing(top, slot) for slot in self.own) >= WORTH_TAKING + self.knowing / 2:
            return offered["take"]
        return offered.get("draw", offered["take"])

    def _should_call(self) -> bool:
        rivals = [sum(map(self.guess, hand)) for hand in self.hands if hand is not self.own]
        mine = sum(map(self.burden, self.own))
        # It grows bolder with every lap, so that a round always ends.
        boldness = 2 * max(0, self.laps - BOLDER_FROM_LAP)
        lead = SAFE_LEAD + WARINESS * self.kinds.rules.call_stakes
        return min(rivals) - mine + boldness >= lead and mine <= 8 + boldness

    def placing(self, card: Card, slot: Slot | None = None) -> float:
        """Putting a card in a slot, or with no slot discarding it."""
        if slot is None:
            return self._snaps(card, None) + (1 if self.view.ability else 0)
        gain = self.burden(slot) - self.kinds.worth(card)
        old = self.known.get(slot)
        if old is None:
            return gain
        return gain + self._snaps(old, slot) + (self.kinds.worth(card) if old.rank == card.rank else 0)

    def _snaps(self, thrown: Card, source: Slot | None) -> float:
        matches = [slot for slot in self.own if slot != source and self._matches(slot, thrown)]
        return sum(self.guess(slot) + self.knowing for slot in matches)

    def _matches(self, slot: Slot, card: Card | None) -> bool:
        return card is not None and slot in self.known and self.known[slot].rank == card.rank

    def is_theirs(self, move: Move) -> bool:
        return move.places[0].seat != self.seat

    def should_snap(self, move: Move) -> bool:
        (slot,) = move.places
        if not self._matches(slot, self.view.top):
            return False
        if slot.seat == self.seat:
            return self.guess(slot) >= 0
        # The snap takes a card off an opponent, so it must have a fair one left to give in its place.
        owed = sum(debt.giver == self.seat for debt in self.view.debts)
        gifts = sorted(map(self.guess, self.own), reverse=True)[owed:]
        return bool(gifts) and 2 * gifts[0] + self.knowing >= self.guess(slot)

    def looking(self, move: Move) -> float:
        if not move.places:
            return 0
        news = sum(slot not in self.known for slot in move.places)
        forced = self.kinds.rules.swaps == "forced"
        match self.view.ability:
            case "king":
                return self.swapping(*move.places) + (news - 1 if forced else 2 * news)
            case "jack":
                return self.burden(move.places[0])
            case "queen" if forced and max(map(self.burden, self.own), default=0) < self.their_card:
                return -1
        return news - self.guess(move.places[0]) / 100

    def swapping(self, one: Slot, other: Slot) -> float:
        if (one.seat == self.seat) == (other.seat == self.seat):
            return 0
        mine, theirs = (one, other) if one.seat == self.seat else (other, one)
        gain = self.burden(mine) - self.burden(theirs)
        return gain * 1.5 if theirs.seat == self.view.caller else gain
