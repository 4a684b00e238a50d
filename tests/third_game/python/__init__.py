"""High card, the smallest of games, and a model for a new one.

Each player holds three numbered cards, and plays one in turn. The highest takes the trick and leads the next.
Whoever takes the most tricks wins.
"""

import re
from typing import Final, Literal

from msgspec import Struct, structs

from cardnight.games.errors import IllegalMoveError, UnreadableError, quoted
from cardnight.games.events import ALL, DECK, PILE, Events, GameEvent
from cardnight.games.protocol import Deal, Game, Move, Outcome, Position
from cardnight.games.shuffle import shuffled

CARDS: Final = tuple(str(number) for number in range(1, 31))


class Rules(Struct, frozen=True):
    hand: Literal[3, 5] = 3


class State(Struct, frozen=True):
    hands: tuple[tuple[str, ...], ...]
    trick: tuple[str, ...]  # the cards played to it so far
    taken: tuple[int, ...]  # how many tricks each seat has
    turn: int


class HighCardView(Struct, frozen=True):
    hand: tuple[str, ...]
    counts: tuple[int, ...]
    trick: tuple[str, ...]
    taken: tuple[int, ...]
    turn: int
    hands: tuple[tuple[str, ...], ...] | None = None  # everyone's, in a replay


class Play(Move):
    """`0 play 17`."""

    card: str


def read_card(text: str) -> str:
    if text not in CARDS:
        raise UnreadableError("bad-card", f"{quoted(text)} is no card. One is a number from 1 to 30.")
    return text


def read_move(text: str) -> Play:
    parts = re.fullmatch(r"([0-9]) play (\w+)", text)
    if parts is None:
        raise UnreadableError("bad-move", f"{quoted(text)} is no move. One is like '0 play 17'.")
    move = Play(text)
    move.seat, move.verb, move.card, move.places = int(parts[1]), "play", read_card(parts[2]), ()
    return move


def check_deal(rules: Rules, players: int, deal: Deal | None) -> None:
    if deal and len({len(hand) for hand in deal.hands}) > 1:
        raise UnreadableError("bad-deal", "Each hand has the same number of cards.")


def start(rules: Rules, players: int, first: int, seed: str, deal: Deal | None) -> tuple[State, Events]:
    cards = shuffled(CARDS, seed, 0)
    hands = deal.hands if deal else tuple(cards[seat::players][: rules.hand] for seat in range(players))
    events = [
        GameEvent("deal", seat, DECK, str(seat), card, seen_by=seat)
        for seat, hand in enumerate(hands)
        for card in hand
    ]
    return State(hands, trick=(), taken=(0,) * players, turn=first), events


def legal(state: State) -> list[Play]:
    return [read_move(f"{state.turn} play {card}") for card in state.hands[state.turn]]


def why_not(state: State, move: Play) -> IllegalMoveError:
    if move.seat != state.turn:
        return IllegalMoveError("not-your-turn", "It is not your turn.")
    return IllegalMoveError("not-in-hand", "You do not hold that card.")


def apply(state: State, move: Play) -> tuple[State, Events]:
    players = len(state.hands)
    hands = tuple(tuple(card for card in hand if card != move.card) for hand in state.hands)
    trick = (*state.trick, move.card)
    events = [GameEvent("play", state.turn, str(state.turn), PILE, move.card, seen_by=ALL)]
    if len(trick) < players:
        return State(hands, trick, state.taken, (state.turn + 1) % players), events
    leader = state.turn + 1
    taker = (leader + trick.index(max(trick, key=int))) % players
    taken = tuple(count + (seat == taker) for seat, count in enumerate(state.taken))
    return State(hands, (), taken, taker), [*events, GameEvent("trick", taker)]


def outcome(state: State) -> Outcome | None:
    if any(state.hands):
        return None
    winners = tuple(seat for seat, count in enumerate(state.taken) if count == max(state.taken))
    # Low scores are good, so a score is the tricks that were lost.
    return Outcome(winners, scores=tuple(sum(state.taken) - count for count in state.taken))


def view(state: State, seat: int | None) -> HighCardView:
    hand = () if seat is None else state.hands[seat]
    return HighCardView(hand, tuple(map(len, state.hands)), state.trick, state.taken, state.turn)


HIGH_CARD: Game[Rules, State, Play] = Game(
    name="highcard",
    title="High card",
    presets={"classic": Rules()},
    view_type=HighCardView,
    read_card=read_card,
    read_move=read_move,
    deck=lambda _: CARDS,
    check_deal=check_deal,
    start=start,
    legal=legal,
    why_not=why_not,
    apply=apply,
    view=view,
    open_view=lambda state: structs.replace(view(state, None), hands=state.hands),
    position=lambda state: Position(state.hands, state.trick[-1] if state.trick else None, deck=0),
    outcome=outcome,
    open_hand=True,
    words={"play": "{seat} plays {card}.", "trick": "{seat} takes the trick."},
)
