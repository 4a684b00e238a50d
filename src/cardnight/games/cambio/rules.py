"""The rules of Cambio, in the order of a turn: draw, replace or discard, snap, give, use the ability."""

from collections.abc import Sequence
from typing import Final

from msgspec import structs

from cardnight.games.cambio.abilities import ability_of, looks, swaps
from cardnight.games.cambio.cards import Card, worth
from cardnight.games.cambio.moves import Move, Slot
from cardnight.games.cambio.options import Rules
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
from cardnight.games.events import ALL, DECK, GIVE, LOOK, PILE, SWAP, Events, GameEvent
from cardnight.games.protocol import Outcome

PENALTY_LIMIT: Final = 8
LOST_CALL: Final = 10  # points, under `call_stakes`


def apply(before: State, move: Move) -> tuple[State, Events]:
    state = structs.replace(before)  # a copy
    events: Events = []
    seat = state.turn if move.seat is None else move.seat
    match state.phase, move.verb:
        case Opening(waiting), "look":
            _look(state, events, seat, move.places)
            waiting = tuple(other for other in waiting if other != seat)
            state.phase = Opening(waiting) if waiting else Choosing()
        case Choosing(), "draw":
            card = state.draw(events)
            state.phase = Holding(card, DECK)
            events.append(GameEvent("draw", seat, DECK, str(seat), card, seat))
        case Choosing(), "take":
            card, state.pile = state.pile[-1], state.pile[:-1]
            state.phase = Holding(card, PILE)
            events.append(GameEvent("take", seat, PILE, str(seat), card, ALL))
        case Choosing(), "cambio":
            _call(state, events, seat)
            _end_turn(state, events)
        case Holding(card), "replace":
            (slot,) = move.places
            _discard(state, events, state.remove(slot), slot, ability=None)
            state.put(slot, card)
            events.append(GameEvent("replace", seat, str(seat), slot))
        case Holding(card), "discard":
            _discard(state, events, card, str(seat), ability_of(card, state.rules))
        case Snapping() as window, "snap":
            (slot,) = move.places
            right = state.card_at(slot).rank == window.rank
            state.phase = (_snap if right else _miss)(state, events, window, seat, slot)
        case Snapping(debts=debts, ability=ability), "close":
            events.append(GameEvent("close"))
            _next_debt(state, events, debts, ability)
        case Giving(debts, ability), "give":
            (slot,) = move.places
            events.append(GameEvent(GIVE, seat, slot, state.add(debts[0].receiver, state.remove(slot))))
            _next_debt(state, events, debts[1:], ability)
        case Looking(ability), "look":
            _look(state, events, seat, move.places)
            _offer_swap(state, events, Swapping(ability, move.places))
        case Swapping(), "swap":
            _swap(state, events, *move.places)
            _end_turn(state, events)
        case _, "skip":
            events.append(GameEvent("skip", seat))
            _end_turn(state, events)
    return state, events


def _look(state: State, events: Events, seat: int, slots: tuple[Slot, ...]) -> None:
    events += [GameEvent(LOOK, seat, slot, None, state.card_at(slot), seat) for slot in slots]


def _discard(state: State, events: Events, card: Card, source: str, ability: Ability | None) -> None:
    state.pile += (card,)
    state.phase = Snapping(card.rank, ability)
    events.append(GameEvent("discard", state.turn, source, PILE, card, ALL))


def _snap(state: State, events: Events, window: Snapping, seat: int, slot: Slot) -> Snapping:
    card = state.remove(slot)
    state.pile += (card,)
    events.append(GameEvent("snap", seat, slot, PILE, card, ALL))
    if slot.seat != seat:
        window = structs.replace(window, debts=(*window.debts, Debt(seat, slot.seat)))
    if state.rules.snaps == "first":
        window = structs.replace(window, barred=tuple(range(len(state.hands))))
    return window


def _miss(state: State, events: Events, window: Snapping, seat: int, slot: Slot) -> Snapping:
    if state.rules.show_miss:
        events.append(GameEvent("miss", seat, slot, None, state.card_at(slot), ALL))
    else:
        events.append(GameEvent("miss", seat, slot))
    for _ in range(state.rules.miss_penalty):
        if len(state.slots(seat)) < PENALTY_LIMIT and state.can_draw:
            penalty = state.draw(events)
            events.append(GameEvent("penalty", seat, DECK, state.add(seat, penalty)))
    return structs.replace(window, barred=(*window.barred, seat))


def _next_debt(state: State, events: Events, debts: tuple[Debt, ...], ability: Ability | None) -> None:
    # A debt lapses only when it comes up: an earlier gift may have refilled an empty hand.
    while debts and not any(state.hands[debts[0].giver]):
        debts = debts[1:]
    if debts:
        state.phase = Giving(debts, ability)
    elif ability == "blind-swap":
        _offer_swap(state, events, Swapping(ability, ()))
    elif ability and looks(state, ability):
        state.phase = Looking(ability)
    else:
        _end_turn(state, events)


def _offer_swap(state: State, events: Events, phase: Swapping) -> None:
    if swaps(state, phase):
        state.phase = phase
    else:
        _end_turn(state, events)


def _swap(state: State, events: Events, one: Slot, other: Slot) -> None:
    first, second = state.card_at(one), state.card_at(other)
    state.put(one, second)
    state.put(other, first)
    events.append(GameEvent(SWAP, state.turn, one, other))


def _call(state: State, events: Events, caller: int) -> None:
    state.caller = caller
    state.final_turns = tuple(seat for seat in state.seats_from(state.turn + 1) if seat != caller)
    events.append(GameEvent("cambio", caller))


def _end_turn(state: State, events: Events) -> None:
    state.phase = Choosing()
    if state.caller is None:
        empty = [seat for seat in state.seats_from(state.turn) if not any(state.hands[seat])]
        if not empty:
            state.turn = (state.turn + 1) % len(state.hands)
            return
        _call(state, events, empty[0])
    while state.final_turns:
        seat, state.final_turns = state.final_turns[0], state.final_turns[1:]
        if any(state.hands[seat]):
            state.turn = seat
            return
    totals = [sum(worth(card, state.rules) for card in hand if card) for hand in state.hands]
    state.phase = Over(outcome_of(totals, state.caller, state.rules))
    events.append(GameEvent("reveal"))


def outcome_of(totals: Sequence[int], caller: int | None, rules: Rules) -> Outcome:
    """The hands' totals settle who wins. Only then do the stakes change the caller's score."""
    winners = tuple(seat for seat, total in enumerate(totals) if total == min(totals))
    if caller in winners and len(winners) > 1 and rules.ties != "share":
        winners = tuple(seat for seat in winners if (seat == caller) == (rules.ties == "caller-wins"))
    scores = list(totals)
    if rules.call_stakes and caller is not None:
        scores[caller] = min(0, totals[caller]) if caller in winners else totals[caller] + LOST_CALL
    return Outcome(winners, tuple(scores))
