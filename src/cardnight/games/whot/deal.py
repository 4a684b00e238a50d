"""The start of a Whot round."""

from typing import Final

from cardnight.games.errors import UnreadableError
from cardnight.games.events import ALL, DECK, HANDS, PILE, Events, GameEvent
from cardnight.games.protocol import Deal
from cardnight.games.shuffle import shuffled
from cardnight.games.whot.cards import CARDS, DECKS, WHOT_CARD, Card
from cardnight.games.whot.effects import call_of
from cardnight.games.whot.options import Rules
from cardnight.games.whot.state import State

SMALLEST_MARKET: Final = 10


def full_deck(rules: Rules) -> tuple[Card, ...]:
    return DECKS[rules.deck] + (WHOT_CARD,) * rules.whots


def check_deal(rules: Rules, players: int, deal: Deal | None) -> None:
    left = len(full_deck(rules)) - players * rules.hand
    if deal is None and left < SMALLEST_MARKET:
        raise UnreadableError(
            "too-few-cards",
            f"A `hand` of {rules.hand} for {players} players leaves {left} cards, "
            f"and the market needs {SMALLEST_MARKET}. Deal fewer cards.",
        )


def start(rules: Rules, players: int, first: int, seed: str, deal: Deal | None) -> tuple[State, Events]:
    deal = deal or _deal(rules, players, seed)
    hands = tuple(map(_cards, deal.hands))
    state = State(
        rules=rules, seed=seed, hands=hands, pile=_cards(deal.pile), deck=_cards(deal.deck), turn=first
    )
    events = [
        GameEvent("deal", seat, DECK, HANDS[seat], card, seat)
        for seat, hand in enumerate(hands)
        for card in hand
    ]
    events += [GameEvent("turn-up", None, DECK, PILE, card, ALL) for card in state.pile]
    return state, events


def _deal(rules: Rules, players: int, seed: str) -> Deal:
    cards = shuffled(full_deck(rules), seed, 0)
    hands = tuple(cards[seat * rules.hand : (seat + 1) * rules.hand] for seat in range(players))
    market = cards[players * rules.hand :]
    # Cards are turned until a plain one lies on top, or there are no more.
    turned = next((n for n, card in enumerate(market, 1) if not call_of(card, rules)), len(market))
    return Deal(hands, pile=market[:turned], deck=market[turned:])


def _cards(names: tuple[str, ...]) -> tuple[Card, ...]:
    return tuple(map(CARDS.__getitem__, names))
