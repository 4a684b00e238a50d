"""Why a Whot move is not legal. A reason draws only on what the mover may know."""

from cardnight.games.errors import IllegalMoveError
from cardnight.games.whot.moves import Move
from cardnight.games.whot.rules import answer_to
from cardnight.games.whot.state import State


def why_not(state: State, move: Move) -> IllegalMoveError:
    top = state.top
    if state.announcing is not None:
        return IllegalMoveError("awaiting-last-card", 'Play waits for "Last card!" from whoever has one.')
    if move.verb in ("last-card", "forget"):
        return IllegalMoveError("nothing-to-announce", "Nobody has a last card to announce.")
    if move.seat != state.turn:
        return IllegalMoveError("not-your-turn", "It is not your turn.")
    if move.card is None:
        return IllegalMoveError("must-play", "You have a card that can be played, so you must play.")
    if move.card not in state.hands[state.turn]:
        return IllegalMoveError("not-in-hand", f"You do not hold {move.card}.")
    if state.debt and answer_to(top, state.rules) == "none":
        return IllegalMoveError("must-pick", f"Nothing answers this pick. Draw {state.debt}.")
    if state.debt:
        return IllegalMoveError("answer-or-pick", f"Answer with a {top.number}, or draw {state.debt}.")
    if state.demand:
        return IllegalMoveError("wrong-shape", f"The Whot asks for a {state.demand}.")
    return IllegalMoveError("no-match", f"{move.card} matches {top} in neither shape nor number.")
