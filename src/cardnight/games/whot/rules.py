"""The rules of Whot: what may be played, and what each card does."""

from typing import Final

from msgspec import structs

from cardnight.games.events import ALL, DECK, PILE, Events, GameEvent
from cardnight.games.protocol import Clock, Outcome
from cardnight.games.whot.cards import GENERAL_MARKET, HOLD_ON, PICK_THREE, PICK_TWO, SUSPENSION, Card, Shape
from cardnight.games.whot.moves import Move, plays, read_move
from cardnight.games.whot.options import Answer, Rules
from cardnight.games.whot.state import State

LAST_CARD_SECONDS: Final = 3


def is_special(card: Card, rules: Rules) -> bool:
    if card.number == SUSPENSION:
        return rules.suspension
    return card.is_whot or card.number in (HOLD_ON, PICK_TWO, PICK_THREE, GENERAL_MARKET)


def answer_to(pick: Card, rules: Rules) -> Answer:
    return rules.two_answer if pick.number == PICK_TWO else rules.five_answer


def playable(card: Card, state: State) -> bool:
    top = state.pile[-1]
    if state.debt:
        return card.number == top.number and answer_to(top, state.rules) != "none"
    if card.is_whot:
        return True
    if state.demand:
        return card.shape == state.demand
    # A Whot with no demand opened the pile, and takes anything.
    return card.shape == top.shape or card.number == top.number or top.is_whot


def legal(state: State) -> list[Move]:
    if state.outcome:
        return []
    if state.announcing is not None:
        return [read_move(f"{state.announcing} last-card"), read_move(f"{state.announcing} forget")]
    moves: list[Move] = []
    for card in dict.fromkeys(state.hands[state.turn]):
        if playable(card, state):
            moves += plays(state.turn, card)
    if not moves or state.debt or not state.rules.must_play:
        moves.append(read_move(f"{state.turn} draw"))
    return moves


def clock(state: State) -> Clock | None:
    if state.announcing is None:
        return None
    return Clock(read_move(f"{state.announcing} forget"), LAST_CARD_SECONDS)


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
    hand = list(state.hands[seat])
    hand.remove(card)
    state.set_hand(seat, tuple(hand))
    state.pile += (card,)
    state.demand = None
    events.append(GameEvent("play", seat, str(seat), PILE, card, ALL))

    if not hand:
        if state.rules.finish_on_special or not is_special(card, state.rules):
            events.append(GameEvent("check-up", seat))
            _end(state, winners=(seat,))
            return
        _draw(state, events, seat, 1, "pick")
    if not state.outcome:
        _take_effect(state, events, seat, card, shape)
    if not state.outcome and len(state.hands[seat]) == 1:
        if state.rules.last_card_penalty:
            state.announcing = seat
        else:
            events.append(GameEvent("last-card", seat))


def _take_effect(state: State, events: Events, seat: int, card: Card, shape: Shape | None) -> None:
    rules = state.rules
    following = state.turn = state.after(seat)
    if card.is_whot:
        state.demand = shape
        events.append(GameEvent("demand", seat, shape=shape))
    elif card.number == HOLD_ON:
        events.append(GameEvent("hold-on", seat, target=str(following)))
        state.turn = seat if rules.hold_on == "again" else state.after(seat, 2)
    elif card.number == SUSPENSION and rules.suspension:
        events.append(GameEvent("suspension", seat, target=str(following)))
        state.turn = state.after(seat, 2)
    elif card.number in (PICK_TWO, PICK_THREE):
        state.debt = _debt_after(card, state)
        call = "pick-two" if card.number == PICK_TWO else "pick-three"
        events.append(
            GameEvent(call if state.debt else "cancel", seat, None, str(following), count=state.debt)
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
    for _ in range(count):
        if state.outcome:
            return
        if state.deck or (state.can_draw and state.rules.empty_market == "reshuffle"):
            card = state.draw(events)
            state.set_hand(seat, (*state.hands[seat], card))
            events.append(GameEvent(kind, seat, DECK, str(seat), card, seat))
        else:
            events.append(GameEvent("tender"))
            _end(state, winners=None)


def _end(state: State, winners: tuple[int, ...] | None) -> None:
    """With no winner named, the round ends by count."""
    scores = tuple(sum(card.score for card in hand) for hand in state.hands)
    lowest = tuple(seat for seat, score in enumerate(scores) if score == min(scores))
    state.outcome = Outcome(winners or lowest, scores)
    state.debt = 0
