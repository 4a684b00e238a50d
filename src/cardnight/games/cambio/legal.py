"""The moves that each phase of Cambio allows."""

from itertools import combinations

from cardnight.games.cambio.abilities import looks, must_swap, swaps
from cardnight.games.cambio.moves import CLOSE, Move, move_of
from cardnight.games.cambio.state import (
    Choosing,
    Giving,
    Holding,
    Looking,
    Opening,
    Over,
    Snapping,
    State,
    Swapping,
)
from cardnight.games.protocol import Clock


def legal(state: State) -> list[Move]:
    seat = state.turn
    match phase := state.phase:
        case Opening(waiting):
            return [
                move_of(who, "look", *two) for who in waiting for two in combinations(state.slots(who), 2)
            ]
        case Choosing():
            offered = {"draw": state.can_draw, "take": True, "cambio": state.caller is None}
            return [move_of(seat, verb) for verb, allowed in offered.items() if allowed]
        case Holding(_, source):
            moves = [move_of(seat, "replace", slot) for slot in state.slots(seat)]
            if source == "pile" and state.rules.take_must_replace:
                return moves
            return [*moves, move_of(seat, "discard")]
        case Snapping():
            targets = state.targets()
            return [
                *(move_of(who, "snap", slot) for who in snappers(state, phase) for slot in targets),
                CLOSE,
            ]
        case Giving(debts):
            return [move_of(debts[0].giver, "give", slot) for slot in state.slots(debts[0].giver)]
        case Looking(ability):
            return [
                *(move_of(seat, "look", *slots) for slots in looks(state, ability)),
                move_of(seat, "skip"),
            ]
        case Swapping(ability):
            moves = [move_of(seat, "swap", *slots) for slots in swaps(state, phase)]
            return moves if must_swap(ability, state.rules) else [*moves, move_of(seat, "skip")]
        case Over():
            return []


def snappers(state: State, window: Snapping) -> list[int]:
    return [
        seat
        for seat, hand in enumerate(state.hands)
        if any(hand) and seat not in window.barred and not state.locked(seat)
    ]


def clock(state: State) -> Clock | None:
    return Clock(CLOSE, state.rules.snap_seconds, race=True) if isinstance(state.phase, Snapping) else None


def simultaneous(state: State) -> bool:
    return isinstance(state.phase, Opening | Snapping)


def side_step(state: State) -> bool:
    return isinstance(state.phase, Opening | Giving | Looking | Swapping)
