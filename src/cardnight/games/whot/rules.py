"""The rules of Whot: what may be played, and what each card does."""

from functools import cache
from typing import Final

from msgspec import structs

from cardnight.games.events import ALL, DECK, HANDS, PILE, Events, GameEvent
from cardnight.games.protocol import Clock, Outcome
from cardnight.games.whot.cards import (
    CARDS,
    GENERAL_MARKET,
    HOLD_ON,
    PICK_THREE,
    PICK_TWO,
    SUSPENSION,
    WHOT_NUMBER,
    Card,
    Shape,
)
from cardnight.games.whot.moves import DRAW, FORGET, LAST_CARD, Move, plays
from cardnight.games.whot.options import Answer, Rules
from cardnight.games.whot.state import State

LAST_CARD_SECONDS: Final = 3
_ALWAYS_SPECIAL: Final = frozenset({HOLD_ON, PICK_TWO, PICK_THREE, GENERAL_MARKET, WHOT_NUMBER})


def is_special(card: Card, rules: Rules) -> bool:
    return card.number in _ALWAYS_SPECIAL or (card.number == SUSPENSION and rules.suspension)


def answer_to(pick: Card, rules: Rules) -> Answer:
    return rules.two_answer if pick.number == PICK_TWO else rules.five_answer


def playable(card: Card, top: Card, demand: Shape | None, answer: Answer | None) -> bool:
    """`answer` is what the house rules say of answering the pick that is owed, if one is."""
    if answer:
        return card.number == top.number and answer != "none"
    if card.is_whot:
        return True
    if demand:
        return card.shape == demand
    # A Whot with no demand opened the pile, and takes anything.
    return card.shape == top.shape or card.number == top.number or top.is_whot


@cache
def _ways_to_play(
    seat: int, top: Card, demand: Shape | None, answer: Answer | None
) -> dict[Card, tuple[Move, ...]]:
    """There are few situations, so `playable` is asked of the whole deck once for each."""
    return {card: plays(seat, card) for card in CARDS.values() if playable(card, top, demand, answer)}


def legal(state: State) -> list[Move]:
    if state.outcome:
        return []
    if state.announcing is not None:
        return [LAST_CARD[state.announcing], FORGET[state.announcing]]
    seat, top = state.turn, state.pile[-1]
    ways = _ways_to_play(seat, top, state.demand, answer_to(top, state.rules) if state.debt else None)
    moves: list[Move] = []
    for card in state.hands[seat]:
        if card in ways and not (card.is_whot and ways[card][0] in moves):  # two Whots offer the same moves
            moves += ways[card]
    if not moves or state.debt or not state.rules.must_play:
        moves.append(DRAW[seat])
    return moves


def clock(state: State) -> Clock | None:
    if state.announcing is None:
        return None
    return Clock(FORGET[state.announcing], LAST_CARD_SECONDS)


def apply(before: State, move: Move) -> tuple[State, Events]:
    state = structs.replace(before)  # a copy
    events: Events = []
    if state.announcing is not None:
        _announce(state, events, state.announcing, forgot=move.verb == "forget")
    elif move.card:
        _play(state, events, move.card, move.shape)
    else:
        _go_to_market(state, events)
    return state, events


def _go_to_market(state: State, events: Events) -> None:
    seat, owed = state.turn, state.debt
    state.debt = 0
    state.turn = state.after(seat)
    _draw(state, events, seat, owed or 1, "pick" if owed else "draw")


def _play(state: State, events: Events, card: Card, shape: Shape | None) -> None:
    seat = state.turn
    hand = state.hands[seat]
    place = hand.index(card)
    hand = hand[:place] + hand[place + 1 :]
    state.set_hand(seat, hand)
    state.pile += (card,)
    state.demand = None
    events.append(GameEvent("play", seat, HANDS[seat], PILE, card, ALL))

    special = is_special(card, state.rules)
    if not hand:
        if state.rules.finish_on_special or not special:
            events.append(GameEvent("check-up", seat))
            _end(state, winners=(seat,))
            return
        _draw(state, events, seat, 1, "pick")
        if state.outcome:
            return
    state.turn = state.after(seat)
    if special:
        _take_effect(state, events, seat, card, shape)
    if not state.outcome and len(state.hands[seat]) == 1:
        if state.rules.last_card_penalty:
            state.announcing = seat
        else:
            events.append(GameEvent("last-card", seat))


def _take_effect(state: State, events: Events, seat: int, card: Card, shape: Shape | None) -> None:
    rules, following = state.rules, state.turn
    if card.is_whot:
        state.demand = shape
        events.append(GameEvent("demand", seat, shape=shape))
    elif card.number == HOLD_ON:
        events.append(GameEvent("hold-on", seat, target=HANDS[following]))
        state.turn = seat if rules.hold_on == "again" else state.after(seat, 2)
    elif card.number == SUSPENSION:
        events.append(GameEvent("suspension", seat, target=HANDS[following]))
        state.turn = state.after(seat, 2)
    elif card.number in (PICK_TWO, PICK_THREE):
        state.debt = _debt_after(card, state)
        call = "pick-two" if card.number == PICK_TWO else "pick-three"
        events.append(
            GameEvent(call if state.debt else "cancel", seat, None, HANDS[following], count=state.debt)
        )
    elif card.number == GENERAL_MARKET:
        events.append(GameEvent("general-market", seat))
        for places in range(1, len(state.hands)):
            _draw(state, events, state.after(seat, places), 1, "pick")
        if rules.market_again:
            state.turn = seat
    if state.turn == seat and not state.outcome:
        events.append(GameEvent("continue", seat))


def _debt_after(pick: Card, state: State) -> int:
    cards = 2 if pick.number == PICK_TWO else 3
    if not state.debt:
        return cards
    return {"stack": state.debt + cards, "pass": state.debt, "cancel": 0}[answer_to(pick, state.rules)]


def _announce(state: State, events: Events, seat: int, *, forgot: bool) -> None:
    state.announcing = None
    if forgot:
        events.append(GameEvent("forget", seat, count=state.rules.last_card_penalty))
        _draw(state, events, seat, state.rules.last_card_penalty, "pick")
    else:
        events.append(GameEvent("last-card", seat))


def _draw(state: State, events: Events, seat: int, count: int, kind: str) -> None:
    """Draw one card at a time: the market can run out, and the round end, in the middle of a pick."""
    while count and not state.outcome:
        count -= 1
        if state.deck or (state.can_draw and state.rules.empty_market == "reshuffle"):
            card = state.draw(events)
            state.set_hand(seat, state.hands[seat] + (card,))
            events.append(GameEvent(kind, seat, DECK, HANDS[seat], card, seat))
        else:
            events.append(GameEvent("tender"))
            _end(state, winners=None)


def _end(state: State, winners: tuple[int, ...] | None) -> None:
    """With no winner named, the round ends by count."""
    scores = tuple(sum(card.score for card in hand) for hand in state.hands)
    lowest = tuple(seat for seat, score in enumerate(scores) if score == min(scores))
    state.outcome = Outcome(winners or lowest, scores)
    state.debt = 0
