"""What the hard bot would do next, so that a hint promises only what the next hint will advise."""

from msgspec import structs

from cardnight.bots.cambio.beliefs import Beliefs
from cardnight.bots.cambio.weighing import Scales
from cardnight.games.cambio import CAMBIO
from cardnight.games.cambio.cards import CARDS, JOKER
from cardnight.games.cambio.moves import CLOSE, Move
from cardnight.games.cambio.state import Choosing, Holding, State
from cardnight.games.events import seen_from


def plan(table: Beliefs, move: Move) -> list[Move]:
    """A take, replace or discard, and its next moves if no rival snaps, until an unseen card would show."""
    seen, state, moves = table.seen, _as_known(table), [move]
    while True:
        reveals = move.verb in ("replace", "snap") and not table.at[move.places[0]].card
        if reveals or move.verb in ("look", "swap", "skip"):
            return moves
        state, events = CAMBIO.apply(state, move)
        if isinstance(state.phase, Choosing) or CAMBIO.outcome(state):
            return moves
        seen = structs.replace(
            seen,
            view=CAMBIO.view(state, seen.seat),
            legal=[one for one in CAMBIO.legal(state) if one.seat == seen.seat],
            history=seen.history + seen_from(events, seen.seat),
            may_pass=CAMBIO.clock(state) is not None,
        )
        table = Beliefs(seen)
        move = (Scales(table).best() if seen.legal else None) or CLOSE
        if move != CLOSE:
            moves.append(move)


def _as_known(table: Beliefs) -> State:
    """A joker stands in for each unseen card. A plan stops before any of those is turned over."""
    view = table.view
    faces = {slot: CARDS[one.card or JOKER] for slot, one in table.at.items()}
    return State(
        rules=table.kinds.rules,
        seed="",
        hands=tuple(
            tuple(faces.get(f"{seat}.{number}") for number in range(len(slots)))
            for seat, slots in enumerate(view.slots)
        ),
        pile=(view.top,) * view.pile if view.top else (),
        deck=(JOKER,) * view.deck,
        turn=view.turn,
        phase=Holding(view.held, view.held_from) if view.held and view.held_from else Choosing(),
        caller=view.caller,
        final_turns=view.final_turns,
    )
