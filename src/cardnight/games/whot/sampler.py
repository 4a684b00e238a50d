"""Whot rounds that agree with what one seat knows.

Nobody sees which of an opponent's draws became the card that they played. So every unseen card, played or
not, is matched with a place in a deck that it could have been drawn from. Each such matching is a deal from
which the round would have gone as it did.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Any, Final

from cardnight.games.events import DECK, GameEvent
from cardnight.games.matching import Matching
from cardnight.games.protocol import Past
from cardnight.games.sightings import Sightings
from cardnight.games.whot.cards import CARDS, WHOT_CARD, Card, Shape
from cardnight.games.whot.deal import full_deck
from cardnight.games.whot.options import Rules
from cardnight.games.whot.rules import playable
from cardnight.games.whot.state import State
from cardnight.games.whot.view import WhotView

TRIES: Final = 6


class _Hand:
    """What the seat knows of one player's cards."""

    def __init__(self) -> None:
        self.drawn: list[int] = []  # places, oldest first
        self.played: list[Card] = []
        self.lacked: dict[Card, int] = defaultdict(int)  # how many it had drawn when it last had no such card

    def may_be(self, card: Card) -> list[int]:
        """The places that this card could have come from, if the player holds it now."""
        return self.drawn[self.lacked[card] :]

    def cards(self, faces: Sequence[Card]) -> tuple[Card, ...]:
        cards = [faces[place] for place in self.drawn]
        for card in self.played:
            cards.remove(card)
        return tuple(cards)


class Sampler:
    def __init__(self, rules: Rules, seat: int, view: WhotView, history: Sequence[GameEvent]) -> None:
        self._rules, self._view, self._history = rules, view, history
        self._seen = Sightings(full_deck(rules))
        self._hands = [_Hand() for _ in view.counts]
        self._pile: list[Card] = []
        self._cards: list[Card] = []  # those to be matched: first the played, and then the rest
        self._options: list[tuple[int, ...]] = []
        self._follow(seat)
        self._played = len(self._cards)
        self._add_unplayed(seat)
        self._matching = Matching(self._options)
        self._whot_players = [
            hand for other, hand in enumerate(self._hands) if other != seat and WHOT_CARD in hand.played
        ]

    def __call__(self, random: Random, seed: str) -> tuple[State, Past]:
        # A player who played one of two Whots gives two matchings for one deal. Counting only that in which
        # the older was played keeps such deals from being too likely. Any matching will do in the end.
        for _ in range(TRIES):
            item_at = self._matching.draw(random)
            if all(self._kept_newest_whots(hand, item_at) for hand in self._whot_players):
                break
        faces: list[Any] = self._seen.faces.copy()
        for place, item in item_at.items():
            faces[place] = self._cards[item]
        view = self._view
        state = State(
            rules=self._rules,
            seed=seed,
            hands=tuple([hand.cards(faces) for hand in self._hands]),
            pile=tuple(self._pile),
            deck=tuple(faces[self._seen.undrawn(view.deck)]),
            turn=view.turn,
            debt=view.debt,
            demand=view.demand,
            announcing=view.announcing,
        )
        return state, partial(self._seen.filled_in, self._history, faces)

    def _follow(self, seat: int) -> None:
        seen, pile = self._seen, self._pile
        demand: Shape | None = None
        for number, event in enumerate(self._history):
            card = CARDS[event.card] if event.card else None
            if event.kind == "reshuffle":
                seen.shuffle(pile[:-1])
                del pile[:-1]
            elif event.kind == "demand":
                demand = event.shape  # type: ignore[assignment]
            elif event.kind == "turn-up" and card:
                seen.show(seen.draw(), card)
                pile.append(card)
            elif event.kind == "play" and event.seat is not None and card:
                hand, demand = self._hands[event.seat], None
                if event.seat != seat:
                    self._add_played(card, hand)
                hand.played.append(card)
                pile.append(card)
            elif event.source == DECK and event.seat is not None:
                hand, place = self._hands[event.seat], seen.draw()
                # A forced draw is a `pick`, and proves nothing.
                if event.kind == "draw" and self._rules.must_play and event.seat != seat:
                    matches = (one for one in CARDS.values() if playable(one, pile[-1], demand, None))
                    hand.lacked.update(dict.fromkeys(matches, len(hand.drawn)))
                hand.drawn.append(place)
                if card:
                    seen.show(place, card)
                else:
                    seen.show_another(place, number)

    def _add_played(self, card: Card, hand: _Hand) -> None:
        # Whots are alike, so one may be from any deck that had one. They stay among the unseen for now.
        decks = [deck for deck, unseen in enumerate(self._seen.unseen) if card in unseen]
        if not card.is_whot:
            self._seen.unseen[decks[0]].remove(card)
        self._add(card, hand.may_be(card), decks)

    def _add_unplayed(self, seat: int) -> None:
        seen = self._seen
        drawn = {place for hand in self._hands for place in hand.drawn}
        others = [hand for other, hand in enumerate(self._hands) if other != seat]

        def add(card: Card, decks: list[int]) -> None:
            undrawn = [place for deck in decks for place in seen.hidden(deck) if place not in drawn]
            self._add(card, undrawn + [place for hand in others for place in hand.may_be(card)], decks)

        whots = [deck for deck, unseen in enumerate(seen.unseen) for card in unseen if card.is_whot]
        for _ in range(len(whots) - self._cards.count(WHOT_CARD)):
            add(WHOT_CARD, sorted(set(whots)))
        for deck, unseen in enumerate(seen.unseen):
            for card in unseen:
                if not card.is_whot:
                    add(card, [deck])

    def _add(self, card: Card, places: list[int], decks: list[int]) -> None:
        within = [self._seen.decks[deck] for deck in decks]
        self._cards.append(card)
        self._options.append(tuple([place for deck in within for place in places if place in deck]))

    def _kept_newest_whots(self, hand: _Hand, item_at: dict[int, int]) -> bool:
        items = map(item_at.__getitem__, hand.drawn)
        kept = [item >= self._played for item in items if self._cards[item].is_whot]
        return kept == sorted(kept)
