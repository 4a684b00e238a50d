"""Why a Cambio move is not legal. A reason draws only on what the mover may know."""

from cardnight.games.cambio.moves import Move
from cardnight.games.cambio.state import (
    Choosing,
    Giving,
    Holding,
    Looking,
    Opening,
    Snapping,
    State,
    Swapping,
)
from cardnight.games.errors import IllegalMoveError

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


def why_not(state: State, move: Move) -> IllegalMoveError:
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
