"""The rules of Whot: what may be played, and how a move is carried out. `effects.py` has the specials."""

from functools import cache, lru_cache
from typing import Final

from msgspec import Struct, structs

from cardnight.games.errors import IllegalMoveError
from cardnight.games.events import ALL, DECK, HANDS, PILE, Events, GameEvent
from cardnight.games.protocol import Clock, Outcome
from cardnight.games.whot.cards import BY_CODE, WHOT_NUMBER, Card, Shape
from cardnight.games.whot.effects import answers_to, effect_of, may_finish_on
from cardnight.games.whot.moves import DRAW, FORGET, LAST_CARD, PLAYS, Move, decks
from cardnight.games.whot.options import Rules
from cardnight.games.whot.state import State

LAST_CARD_SECONDS: Final = 3


def playable(card: Card, top: Card, demand: Shape | None, answers: tuple[int, ...] | None) -> bool:
    """`answers` are the numbers that answer the pick that is owed, if one is."""
    if answers is not None:
        return card.number in answers
    if card.is_whot:
        return True
    if demand:
        return card.shape == demand
    # A Whot with no demand opened the pile, and takes anything.
    return card.shape == top.shape or card.number == top.number or top.is_whot


@cache
def _playable_codes(top: int, demand: Shape | None, answers: tuple[int, ...] | None) -> bytes:
    """There are few situations, so `playable` is asked of every card once for each."""
    return bytes(playable(card, BY_CODE[top], demand, answers) for card in BY_CODE)


def legal(state: State) -> list[Move]:
    if state.outcome:
        return []
    if state.announcing is not None:
        return [LAST_CARD[state.announcing], FORGET[state.announcing]]
    seat, top = state.turn, state.pile[-1]
    fits = _playable_codes(top.code, state.demand, answers_to(top, state.rules) if state.debt else None)
    moves: list[Move] = []
    for card in state.hands[seat]:
        if fits[card.code]:
            ways = PLAYS[seat][card.code]
            if not (card.is_whot and ways[0] in moves):  # two Whots offer the same moves
                moves += ways
            if state.rules.decking:
                moves += decks(seat, card, state.hands[seat])
    if not moves or state.debt or not state.rules.must_play:
        moves.append(DRAW[seat])
    return moves


def why_not(state: State, move: Move) -> IllegalMoveError:
    """A reason draws only on what the mover may know."""
    top = state.top
    if state.announcing is not None:
        call = "Last card!" if len(state.hands[state.announcing]) == 1 else "Semi last card!"
        return IllegalMoveError("awaiting-last-card", f'Play waits for a call of "{call}".')
    if move.verb in ("last-card", "forget"):
        return IllegalMoveError("nothing-to-announce", "Nobody has a last card to announce.")
    if move.seat != state.turn:
        return IllegalMoveError("not-your-turn", "It is not your turn.")
    if move.card is None:
        return IllegalMoveError("must-play", "You have a card that can be played, so you must play.")
    if refusal := _why_not_these(move.cards, state):
        return refusal
    if state.debt:
        answers = ["a Whot" if one == WHOT_NUMBER else f"a {one}" for one in answers_to(top, state.rules)]
        if not answers:
            return IllegalMoveError("must-pick", f"Nothing answers this pick. Draw {state.debt}.")
        return IllegalMoveError(
            "answer-or-pick", f"Answer with {' or '.join(answers)}, or draw {state.debt}."
        )
    if state.demand:
        return IllegalMoveError("wrong-shape", f"The Whot asks for a {state.demand}.")
    return IllegalMoveError("no-match", f"{move.card} matches {top} in neither shape nor number.")


def _why_not_these(cards: tuple[Card, ...], state: State) -> IllegalMoveError | None:
    """What is wrong with playing these cards together, whatever lies on the pile."""
    if len(cards) > 1 and not state.rules.decking:
        return IllegalMoveError("no-decking", "At this table you play one card at a time.")
    for card in cards:
        if card not in state.hands[state.turn]:
            return IllegalMoveError("not-in-hand", f"You do not hold {card}.")
    for place, card in enumerate(cards[1:], 1):
        if card.is_whot:
            return IllegalMoveError("whot-alone", "A Whot is played on its own.")
        if card in cards[:place]:
            return IllegalMoveError("card-twice", f"You named {card} twice, and you hold only one.")
        if card.number != cards[0].number:
            return IllegalMoveError("mixed-numbers", f"{cards[0]} and {card} do not have the same number.")
    return None


def clock(state: State) -> Clock | None:
    if state.announcing is None:
        return None
    return Clock(FORGET[state.announcing], LAST_CARD_SECONDS)


def apply(before: State, move: Move) -> tuple[State, Events]:
    state = structs.replace(before)  # a copy
    events: Events = []
    if state.announcing is not None:
        _announce(state, events, state.announcing, forgot=move.verb == "forget")
    elif move.cards:
        _play(state, events, move.cards, move.shape)
    else:
        _go_to_market(state, events)
    return state, events


def _go_to_market(state: State, events: Events) -> None:
    seat, owed = state.turn, state.debt
    state.debt = 0
    state.turn = (seat + 1) % len(state.hands)
    _draw(state, events, seat, owed or 1, "pick" if owed else "draw")


def _play(state: State, events: Events, cards: tuple[Card, ...], shape: Shape | None) -> None:
    seat, rules = state.turn, state.rules
    play = _play_of(seat, cards, shape, rules, len(state.hands), state.debt)
    hand = [*state.hands[seat]]
    for card in cards:
        hand.remove(card)
    state.set_hand(seat, tuple(hand))
    state.pile += cards
    state.demand = None
    events += play.laid

    if not hand:
        if may_finish_on(cards[0], rules):
            events.append(GameEvent("check-up", seat))
            _end(state, winners=(seat,))
            return
        _draw(state, events, seat, 1, "pick")
        if state.outcome:
            return
    state.turn, state.debt, state.demand = play.turn, play.debt, shape
    events += play.calls
    for other in play.to_market:
        _draw(state, events, other, 1, "pick")
    if state.outcome:
        return
    if play.turn == seat:
        events.append(GameEvent("continue", seat))
    if len(hand) <= (2 if rules.semi_last_card else 1):  # with none, it has drawn one
        if rules.last_card_penalty:
            state.announcing = seat
        else:
            _announce(state, events, seat, forgot=False)


class _Play(Struct, frozen=True, gc=False):
    """The part of a play that depends on nobody's hand."""

    laid: tuple[GameEvent, ...]
    calls: tuple[GameEvent, ...]
    turn: int
    debt: int
    to_market: tuple[int, ...]  # a seat for each card that a general market hands out


@lru_cache(maxsize=8192)
def _play_of(
    seat: int, cards: tuple[Card, ...], shape: Shape | None, rules: Rules, players: int, owed: int
) -> _Play:
    """However many cards are played, their call is made once, with a count of what it adds up to."""
    effect = effect_of(cards, rules, players, owed)
    others = tuple((seat + places) % players for places in range(1, players))
    call, target = effect.call, HANDS[others[0]]
    calls = []
    match call:
        case "demand":
            if owed:
                calls.append(GameEvent("cancel", seat, target=target, count=0))
            calls.append(GameEvent(call, seat, shape=shape))
        case "hold-on" | "suspension":
            again = call == "hold-on" and rules.hold_on == "again"
            calls.append(
                GameEvent(call, seat, target=target, count=None if again else _several(effect.skips))
            )
        case "pick-two" | "pick-three" | "cancel":
            calls.append(GameEvent(call, seat, target=target, count=effect.debt))
        case "general-market":
            calls.append(GameEvent(call, seat, count=_several(effect.markets)))
    return _Play(
        laid=tuple(GameEvent("play", seat, HANDS[seat], PILE, card, ALL) for card in cards),
        calls=tuple(calls),
        turn=(seat + 1 + effect.skips) % players,
        debt=effect.debt,
        to_market=others * effect.markets,
    )


def _several(count: int) -> int | None:
    return count if count > 1 else None


def _announce(state: State, events: Events, seat: int, *, forgot: bool) -> None:
    state.announcing = None
    if forgot:
        events.append(GameEvent("forget", seat, count=state.rules.last_card_penalty))
        _draw(state, events, seat, state.rules.last_card_penalty, "pick")
    else:
        events.append(GameEvent("last-card" if len(state.hands[seat]) == 1 else "semi-last-card", seat))


def _draw(state: State, events: Events, seat: int, count: int, kind: str) -> None:
    """Draw one card at a time: the market can run out, and the round end, in the middle of a pick."""
    hand = state.hands[seat]
    while count and (state.deck or (state.can_draw and state.rules.empty_market == "reshuffle")):
        card = state.draw(events)
        hand += (card,)
        count -= 1
        events.append(GameEvent(kind, seat, DECK, HANDS[seat], card, seat))
    state.set_hand(seat, hand)
    if count and not state.outcome:
        events.append(GameEvent("tender"))
        _end(state, winners=None)


def _end(state: State, winners: tuple[int, ...] | None) -> None:
    """With no winner named, the round ends by count."""
    scores = tuple(sum(card.score for card in hand) for hand in state.hands)
    lowest = tuple(seat for seat, score in enumerate(scores) if score == min(scores))
    state.outcome = Outcome(winners or lowest, scores)
    state.debt = 0
