"""What a seat may know of a Whot round.

Events that move a card: `deal`, `turn-up`, `play`, `draw`, `pick` (a forced draw) and `reshuffle`.
Calls: `hold-on`, `suspension`, `pick-two`, `pick-three` and `cancel`, each with the next seat as its
target and a pick with the running total as its count; `general-market`, `demand`, `continue`,
`last-card`, `semi-last-card`, `forget`, `check-up` and `tender`.

A play of several cards has a `play` for each, and one call. A skip or a general market has a count when it
is more than one. A Whot that blocks a pick is a `cancel`, and then a `demand`.
"""

from msgspec import Struct, structs

from cardnight.games.whot.cards import Card, Shape
from cardnight.games.whot.state import State


class WhotView(Struct, frozen=True, omit_defaults=True, gc=False):
    hand: tuple[Card, ...]  # this seat's cards, oldest first
    counts: tuple[int, ...]  # how many cards each seat holds
    top: Card
    pile: int
    deck: int
    turn: int
    debt: int = 0
    demand: Shape | None = None
    announcing: int | None = None  # the seat that play waits on for "Last card!" or "Semi last card!"
    hands: tuple[tuple[Card, ...], ...] | None = None  # everyone's, once the round is over


def view(state: State, seat: int | None) -> WhotView:
    return WhotView(
        hand=() if seat is None else state.hands[seat],
        counts=tuple(map(len, state.hands)),
        top=state.pile[-1],
        pile=len(state.pile),
        deck=len(state.deck),
        turn=state.turn,
        debt=state.debt,
        demand=state.demand,
        announcing=state.announcing,
        hands=state.hands if state.outcome else None,
    )


def open_view(state: State) -> WhotView:
    return structs.replace(view(state, None), hands=state.hands)
