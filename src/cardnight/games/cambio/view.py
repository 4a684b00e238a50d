"""What a seat may know of a Cambio round. A face is here while the look lasts, and never after.

Events that move a card: `deal`, `turn-up`, `draw`, `take`, `discard` (from the held card, or from the
slot being replaced), `replace`, `snap`, `penalty`, `give`, `swap` (both ways) and `reshuffle`. A seat's
held card is at the place named by its number. Others: `look` and `miss`, each with the slot as its
source; `close`, `skip`, `cambio` and `reveal`.
"""

from typing import Literal

from msgspec import Struct, structs

from cardnight.games.cambio.abilities import ability_of
from cardnight.games.cambio.cards import Card, worth
from cardnight.games.cambio.state import (
    Ability,
    Choosing,
    Debt,
    Giving,
    Holding,
    Looking,
    Opening,
    Over,
    Snapping,
    State,
    Swapping,
)

PhaseName = Literal["opening", "choosing", "holding", "snapping", "giving", "looking", "swapping", "over"]


class Shown(Struct, frozen=True):
    """A card that is face up, and what it counts."""

    card: Card
    worth: int


class CambioView(Struct, omit_defaults=True, gc=False):
    phase: PhaseName
    turn: int
    slots: tuple[tuple[bool, ...], ...]  # for each seat, whether each slot holds a card
    top: Card | None
    pile: int
    deck: int
    caller: int | None = None
    final_turns: tuple[int, ...] = ()  # the seats still to play after this turn
    waiting: tuple[int, ...] = ()  # opening: the seats that have not looked
    held: Card | None = None  # holding: the face, if this seat may see it
    held_from: Literal["deck", "pile"] | None = None
    ability: Ability | None = None  # that of the held card if it were discarded, or the one to come or in use
    barred: tuple[int, ...] = ()  # snapping: the seats that may snap no more
    debts: tuple[Debt, ...] = ()  # snapping and giving: the first is paid first
    lifted: dict[str, Card | None] = {}  # swapping: the slots looked at, with faces for the player alone
    hands: tuple[tuple[Shown | None, ...], ...] | None = None  # everyone's, once the round is over


def view(state: State, seat: int | None) -> CambioView:
    seen = CambioView(
        phase="choosing",
        turn=state.turn,
        slots=tuple([tuple(map(bool, hand)) for hand in state.hands]),
        top=state.pile[-1] if state.pile else None,
        pile=len(state.pile),
        deck=len(state.deck),
        caller=state.caller,
        final_turns=state.final_turns,
    )
    playing = seat == state.turn
    match state.phase:
        case Choosing():
            pass
        case Opening(waiting):
            seen.phase, seen.waiting = "opening", waiting
        case Holding(card, source):
            seen.phase, seen.held_from = "holding", source
            if playing or source == "pile":
                seen.held, seen.ability = card, ability_of(card, state.rules)
        case Snapping(_, ability, barred, debts):
            seen.phase, seen.ability, seen.barred, seen.debts = "snapping", ability, barred, debts
        case Giving(debts, ability):
            seen.phase, seen.ability, seen.debts = "giving", ability, debts
        case Looking(ability):
            seen.phase, seen.ability = "looking", ability
        case Swapping(ability, slots):
            seen.phase, seen.ability = "swapping", ability
            seen.lifted = {str(slot): state.card_at(slot) if playing else None for slot in slots}
        case Over():
            seen.phase, seen.hands = "over", _face_up(state)
    return seen


def open_view(state: State) -> CambioView:
    return structs.replace(view(state, state.turn), hands=_face_up(state))


def _face_up(state: State) -> tuple[tuple[Shown | None, ...], ...]:
    return tuple(
        tuple(Shown(card, worth(card, state.rules)) if card else None for card in hand)
        for hand in state.hands
    )
