"""Cambio rounds that agree with what one seat knows.

Everyone sees where each card goes, so a card can be followed from its place in the deck. Its face is then
known, or it is one of that deck's unseen cards, of no rank that it was wrongly snapped for.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from random import Random
from typing import Any

from cardnight.games.cambio.cards import CARDS, Card, full_deck
from cardnight.games.cambio.moves import Slot, slot_at
from cardnight.games.cambio.options import Rules
from cardnight.games.cambio.state import (
    Choosing,
    Giving,
    Holding,
    Looking,
    Opening,
    Phase,
    Snapping,
    State,
    Swapping,
)
from cardnight.games.cambio.view import CambioView
from cardnight.games.events import DECK, HANDS, PILE, SWAP, GameEvent
from cardnight.games.matching import Matching
from cardnight.games.protocol import Past
from cardnight.games.sightings import Sightings


class Sampler:
    def __init__(self, rules: Rules, _seat: int, view: CambioView, history: Sequence[GameEvent]) -> None:
        self._rules, self._view, self._history = rules, view, history
        self._seen = seen = Sightings(full_deck(rules))
        self._table: dict[str, int] = {}  # where each slot's card, and the held one, lay in a deck
        self._pile: list[int] = []
        self._missed: dict[str, set[int]] = defaultdict(set)  # by rank, the places that are not of it
        self._follow()
        self._cards: list[Card] = []
        options = []
        for deck, unseen in enumerate(seen.unseen):
            hidden = seen.hidden(deck)
            for card in unseen:
                missed = self._missed.get(card.rank)
                options.append(tuple([at for at in hidden if at not in missed]) if missed else hidden)
                self._cards.append(card)
        self._matching = Matching(options)
        self._hands = [
            [self._table[slot_at(seat, number)] if filled else None for number, filled in enumerate(slots)]
            for seat, slots in enumerate(view.slots)
        ]

    def __call__(self, random: Random, seed: str) -> tuple[State, Past]:
        faces: list[Any] = self._seen.faces.copy()
        for place, item in self._matching.draw(random).items():
            faces[place] = self._cards[item]
        view = self._view
        state = State(
            rules=self._rules,
            seed=seed,
            hands=tuple([tuple([None if at is None else faces[at] for at in hand]) for hand in self._hands]),
            pile=tuple([faces[place] for place in self._pile]),
            deck=tuple(faces[self._seen.undrawn(view.deck)]),
            turn=view.turn,
            phase=self._phase(faces),
            caller=view.caller,
            final_turns=view.final_turns,
        )
        return state, partial(self._seen.filled_in, self._history, faces)

    def _follow(self) -> None:
        seen, table, pile = self._seen, self._table, self._pile
        for number, event in enumerate(self._history):
            source, target = event.source, event.target
            if source is None:
                continue
            if event.kind == "reshuffle":
                seen.shuffle([self._face(place) for place in pile[:-1]])
                del pile[:-1]
                continue
            if target is None:  # a look or a miss
                place = table[source]
            elif event.kind == SWAP:
                table[source], table[target] = table[target], table[source]
                continue
            else:
                place = seen.draw() if source == DECK else pile.pop() if source == PILE else table.pop(source)
                if target == PILE:
                    pile.append(place)
                else:
                    table[target] = place
            if event.card:
                seen.show(place, CARDS[event.card])
            elif event.kind == "miss":
                self._missed[self._face(pile[-1]).rank].add(place)
            elif event.seen_by is not None:
                seen.show_another(place, number)

    def _face(self, place: int) -> Card:
        return CARDS[self._seen.faces[place] or ""]

    def _phase(self, faces: Sequence[Card]) -> Phase:
        view = self._view
        match view.phase:
            case "opening":
                return Opening(view.waiting)
            case "holding" if view.held_from:
                return Holding(faces[self._table[HANDS[view.turn]]], view.held_from)
            case "snapping":
                return Snapping(faces[self._pile[-1]].rank, view.ability, view.barred, view.debts)
            case "giving":
                return Giving(view.debts, view.ability)
            case "looking" if view.ability:
                return Looking(view.ability)
            case "swapping" if view.ability:
                return Swapping(view.ability, tuple(map(Slot, view.lifted)))
            case _:
                return Choosing()
