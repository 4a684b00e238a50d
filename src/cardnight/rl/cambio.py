"""Cambio as numbers. A seat remembers every face that it has seen, and follows it as it moves."""

from collections import Counter
from itertools import combinations
from typing import Final, get_args

from cardnight.bots.bot import Seen
from cardnight.bots.cambio.memory import Memory
from cardnight.games.cambio.cards import CARDS, RANKS
from cardnight.games.cambio.moves import Move, slot_at
from cardnight.games.cambio.rules import PENALTY_LIMIT
from cardnight.games.cambio.state import Ability
from cardnight.games.cambio.view import CambioView, PhaseName
from cardnight.rl.encoding import one_hot, pile_of, seats_from

_MOST_DEBTS: Final = 3  # a rank has four cards, and one of them opened the window
SLOTS: Final = PENALTY_LIMIT + _MOST_DEBTS  # penalties can fill a hand before its gifts arrive
_VERBS: Final = ("draw", "take", "cambio", "discard", "skip", None)
_FACES: Final = (*RANKS, "red K", "JOKER")
_MOST_CARDS: Final = 54


class CambioEncoding:
    """An action that names slots needs no verb, since each phase has only one that does."""

    def __init__(self, players: int) -> None:
        self._players = players
        places = range(players * SLOTS)
        choices = [*_VERBS, *combinations(places, 1), *combinations(places, 2)]
        self._numbers = {choice: number for number, choice in enumerate(choices)}
        self.actions = len(choices)

    def action(self, move: Move | None, seat: int) -> int:
        if move is None or not move.places:
            return self._numbers[move and move.verb]
        places = ((slot.seat - seat) % self._players * SLOTS + slot.number for slot in move.places)
        return self._numbers[tuple(sorted(places))]

    def observe(self, seen: Seen) -> list[float]:
        view: CambioView = seen.view
        seats = seats_from(seen)
        pile = Counter(map(_face, pile_of(seen.history)))
        numbers = [
            *one_hot(view.phase, get_args(PhaseName)),
            *one_hot(view.ability, get_args(Ability)),
            *one_hot(view.held_from, ("deck", "pile")),
            *one_hot(_face(view.held), _FACES),
            *one_hot(_face(view.top), _FACES),
            *(pile[face] / 4 for face in _FACES),
            view.deck / _MOST_CARDS,
        ]
        known = Memory(seen.history).places
        for seat in seats:
            numbers += [
                seat == view.turn,
                seat == view.caller,
                seat in view.final_turns,
                seat in view.barred,
                sum(debt.giver == seat for debt in view.debts) / _MOST_DEBTS,
                bool(view.debts) and view.debts[0].receiver == seat,
            ]
            for number in range(SLOTS):
                slot = slot_at(seat, number)
                numbers += [any(view.slots[seat][number : number + 1]), slot in view.lifted]
                numbers += one_hot(_face(known[slot].card) if slot in known else None, _FACES)
        return numbers


def _face(card: str | None) -> str | None:
    """All that matters of a card: its rank, and of a king its colour."""
    return "red K" if card in ("KH", "KD") else card and CARDS[card].rank
