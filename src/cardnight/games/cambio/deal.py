"""The start of a Cambio round."""

from typing import Final

from cardnight.games.cambio.cards import CARDS, Card, full_deck
from cardnight.games.cambio.options import Rules
from cardnight.games.cambio.state import Opening, State
from cardnight.games.errors import UnreadableError
from cardnight.games.events import ALL, DECK, PILE, Events, GameEvent
from cardnight.games.protocol import Deal
from cardnight.games.shuffle import shuffled

HAND: Final = 4


def check_deal(_rules: Rules, _players: int, deal: Deal | None) -> None:
    for seat, hand in enumerate(deal.hands if deal else ()):
        if len(hand) < 2:
            raise UnreadableError("bad-record", f"`deal.hands[{seat}]` needs two cards for the opening look.")


def start(rules: Rules, players: int, first: int, seed: str, deal: Deal | None) -> tuple[State, Events]:
    deal = deal or _deal(rules, players, seed)
    state = State(
        rules=rules,
        seed=seed,
        hands=tuple(_cards(hand) for hand in deal.hands),
        pile=_cards(deal.pile),
        deck=_cards(deal.deck),
        turn=first,
        phase=Opening(tuple(range(players))),
    )
    events = [GameEvent("deal", slot.seat, DECK, slot) for slot in state.targets()]
    events += [GameEvent("turn-up", None, DECK, PILE, card, ALL) for card in state.pile]
    return state, events


def _deal(rules: Rules, players: int, seed: str) -> Deal:
    cards = shuffled(full_deck(rules), seed, 0)
    hands = tuple(cards[seat * HAND : (seat + 1) * HAND] for seat in range(players))
    rest = cards[players * HAND :]
    return Deal(hands, pile=rest[:1], deck=rest[1:])


def _cards(names: tuple[str, ...]) -> tuple[Card, ...]:
    return tuple([CARDS[name] for name in names])
