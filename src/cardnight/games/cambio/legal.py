"""The moves that each phase of Cambio allows, and why any other is refused."""

from collections.abc import Iterable
from itertools import combinations

from cardnight.games.cambio.abilities import looks, must_swap, swaps
from cardnight.games.cambio.moves import CLOSE, Move, Slot, move_of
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
from cardnight.games.errors import IllegalMoveError
from cardnight.games.protocol import Clock

_LOOKS = {
    "look-own": "Look at one of your own cards, or skip.",
    "jack": "Look at one of your own cards, or skip.",
    "look-other": "Look at an opponent's card, or skip.",
    "queen": "Look at an opponent's card, or skip.",
    "king": "Look at one of your own cards and one of an opponent's, or skip.",
}
_SWAPS = {
    "jack": "Swap the card that you saw with an opponent's, or skip.",
    "queen": "Swap any two cards on the table.",
    "king": "Swap the two cards that you saw.",
    "blind-swap": "Swap one of your cards with an opponent's, or skip.",
}


def legal(state: State) -> list[Move]:
    seat = state.turn
    match phase := state.phase:
        case Opening(waiting):
            return [move_of(who, "look", *two) for who in waiting for two in _opening_pairs(state, who)]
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


def _opening_pairs(state: State, seat: int) -> Iterable[tuple[Slot, Slot]]:
    """The near pair of a square of cards is its last two slots."""
    slots = state.slots(seat)
    return combinations(slots[-2:] if state.rules.opening == "nearest" else slots, 2)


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


def contested(state: State, snap: Move) -> bool:
    """Where every right snap counts, nobody has a better right to a card than its owner."""
    return state.rules.snaps == "first" or snap.places[0].seat != snap.seat


def side_step(state: State) -> bool:
    return isinstance(state.phase, Opening | Giving | Looking | Swapping)


def why_not(state: State, move: Move) -> IllegalMoveError:
    """A reason draws only on what the mover may know."""
    return IllegalMoveError(*_reason(state, move))


def _reason(state: State, move: Move) -> tuple[str, str]:
    if move.verb in ("snap", "close") and not isinstance(state.phase, Snapping):
        return "window-closed", "The snap window is closed."
    for slot in move.places:
        if slot.seat >= len(state.hands) or slot not in state.slots(slot.seat):
            return "card-gone", f"There is no card in slot {slot}."
        if state.locked(slot.seat):
            return "caller-locked", "The caller's cards are locked."
    match state.phase:
        case Opening(waiting) if move.seat in waiting and state.rules.opening == "nearest":
            return "look-nearest", "First look at the two cards nearest you."
        case Opening(waiting) if move.seat in waiting:
            return "look-first", "First look at two of your own cards."
        case Opening():
            return "awaiting-looks", "You have had your look. Play starts when everyone has."
        case Snapping() as window:
            return _in_window(state, window, move)
        case Giving(debts) if move.seat == debts[0].giver:
            return "must-give", "Give one of your own cards."
        case Giving():
            return "awaiting-give", "Play waits for a snapper to give a card."
        case _ if move.seat != state.turn:
            return "not-your-turn", "It is not your turn."
        case Choosing() if move.verb == "cambio":
            return "already-called", "Cambio has been called already."
        case Choosing() if move.verb == "draw":
            return "deck-empty", "There is no card to draw. Take the top of the pile."
        case Holding() if move.verb == "discard":
            return "must-replace", "A card taken from the pile must replace one of yours."
        case Holding():
            return "holding", "Put the card that you hold in place of one of yours, or discard it."
        case Looking(ability):
            return "wrong-look", _LOOKS[ability]
        case Swapping(ability):
            return "wrong-swap", _SWAPS[ability]
        case _:
            return "draw-first", "Start your turn at the deck or the pile."


def _in_window(state: State, window: Snapping, move: Move) -> tuple[str, str]:
    if move.verb != "snap" or move.seat is None:
        return "window-open", "Wait for the snap window to close."
    if state.locked(move.seat):
        return "caller-locked", "The caller does not snap."
    if move.seat in window.barred and len(set(window.barred)) < len(state.hands):
        return "already-missed", "You missed, so you cannot snap again in this window."
    if move.seat in window.barred:
        return "snaps-over", "There are no more snaps in this window."
    return "no-cards", "You need a card to snap."
