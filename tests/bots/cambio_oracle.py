"""What a seat knows in a Cambio round and what it can still win, from the true deal and the rules alone.

Nothing here uses the bots' own beliefs.
"""

from collections import Counter
from functools import cached_property

from msgspec import structs

from cardnight.games.cambio import CAMBIO
from cardnight.games.cambio.cards import CARDS, Card, full_deck, worth
from cardnight.games.cambio.moves import CLOSE
from cardnight.games.cambio.rules import outcome_of
from cardnight.games.cambio.state import Choosing, Giving, Holding, Over, Snapping


class Unseen(Card):
    """A true card that the seat has not seen. The engine moves it about like any other."""

    def __new__(cls, name, shuffle):
        card = super().__new__(cls, name)
        card.shuffle = shuffle  # a seat can tell which cards were in each shuffle, but not their order
        return card


class Oracle:
    def __init__(self, round, seat):
        self.round, self.seat, self.view = round, seat, round.view(seat)
        state = round._state
        self.rules = state.rules
        history = round.history(seat)
        self.turns = sum(event.kind in ("draw", "take") for event in history)
        places = _follow(history)

        def as_seen(card, place):
            return card and (card if places[place]["seen"] else Unseen(card, places[place]["shuffle"]))

        hands = tuple(
            tuple(as_seen(card, f"{owner}.{number}") for number, card in enumerate(hand))
            for owner, hand in enumerate(state.hands)
        )
        deck = tuple(Unseen(card, state.reshuffles) for card in state.deck)
        self.state = structs.replace(state, hands=hands, deck=deck)
        faces = {
            slot: self.state.card_at(slot) for owner in range(round.players) for slot in state.slots(owner)
        }
        self.known = {slot: card for slot, card in faces.items() if not isinstance(card, Unseen)}
        self.unseen = [card for card in (*faces.values(), *deck) if isinstance(card, Unseen)]
        # A staged deal leaves cards out, which the seat cannot tell.
        held = [state.phase.card] if isinstance(state.phase, Holding) else []
        absent = Counter(full_deck(self.rules)) - Counter([*faces.values(), *deck, *state.pile, *held])
        self.unseen += [Unseen(card, 0) for card in absent.elements()]
        self.own = state.slots(seat)
        self.theirs = [slot for slot in state.targets() if slot.seat != seat]

    def draws(self, state):
        """The cards that the next of the deck could be."""
        return _like(state.deck[0], self.unseen) if state.deck else state.pile[:-1]

    def worth(self, card):
        return worth(CARDS[card], self.rules)

    def points(self, slot):
        """Of a card that the seat has seen, or else None."""
        return self.worth(self.known[slot]) if slot in self.known else None

    def true_points(self, slot):
        return self.worth(self.state.card_at(slot))

    @cached_property
    def highest(self):
        return max((self.points(slot) for slot in self.own if slot in self.known), default=-9)

    @cached_property
    def last(self):
        """No other player has a turn, an ability or a gift to come."""
        view = self.view
        if view.caller is None or view.final_turns or any(debt.giver != self.seat for debt in view.debts):
            return False
        return view.turn == self.seat or not view.ability

    def loses(self, move, guessing=False):
        """Whatever the unseen cards are and however it goes on, a move ends in a loss or in a beaten call.

        It goes on by snapping only matches that it knows, or with `guessing` any card.
        """
        self._guessing = guessing
        return not self._hopeful(self.state, move or CLOSE, self.unseen, strict=False)

    def wins(self, move):
        """Whatever the unseen cards are, it can go on to win alone, if rivals do not snap."""
        self._guessing = False
        return self._hopeful(self.state, move or CLOSE, self.unseen, strict=True)

    def _hopeful(self, state, move, unseen, strict):
        return (all if strict else any)(
            self._goes_on(CAMBIO.apply(world, move)[0], left, strict)
            for world, left in self._worlds(state, move, unseen)
        )

    def _worlds(self, state, move, unseen):
        """The state with each face that the move could turn up, and the cards that are then left unseen."""
        if move.verb == "draw":
            slot, faces = None, self.draws(state)
        elif move.verb in ("replace", "snap") and isinstance(state.card_at(move.places[0]), Unseen):
            slot, faces = move.places[0], _like(state.card_at(move.places[0]), unseen)
        else:
            yield state, unseen
            return
        for card in {(card.rank, card.rank == "K" and card.red): card for card in faces}.values():
            world = structs.replace(state)
            if slot:
                world.put(slot, CARDS[card])
            else:
                world.deck = (CARDS[card], *state.deck[1:])
            yield world, [other for other in unseen if other is not card]

    def _goes_on(self, state, unseen, strict):
        phase, seat = state.phase, self.seat
        if isinstance(phase, Over):
            return self._count(state, unseen, strict)
        if isinstance(phase, Choosing):
            called = self.view.caller is None and state.caller == seat
            return not strict and (not called or self._count(state, unseen, strict))
        if (
            not isinstance(phase, Snapping)
            and (phase.debts[0].giver if isinstance(phase, Giving) else state.turn) != seat
        ):
            return not strict
        moves = [
            move
            for move in CAMBIO.legal(state)
            if move == CLOSE
            or (
                move.seat == seat
                and (move.verb != "snap" or self._guessing or _is_match(state, move.places[0]))
            )
        ]
        return any(self._hopeful(state, move, unseen, strict) for move in moves)

    def _count(self, state, unseen, strict):
        """With the luckiest faces for the unseen cards, or if strict the unluckiest."""
        totals = []
        for owner, hand in enumerate(state.hands):
            total = sum(self.worth(card) for card in hand if card and not isinstance(card, Unseen))
            for shuffle, count in Counter(card.shuffle for card in hand if isinstance(card, Unseen)).items():
                worths = (self.worth(card) for card in unseen if card.shuffle == shuffle)
                total += sum(sorted(worths, reverse=strict == (owner == self.seat))[:count])
            totals.append(total)
        winners = outcome_of(totals, state.caller, self.rules).winners
        return winners == (self.seat,) if strict else self.seat in winners


def _is_match(state, slot):
    card = state.card_at(slot)
    return not isinstance(card, Unseen) and card.rank == state.phase.rank


def _like(hidden, unseen):
    return [card for card in unseen if card.shuffle == hidden.shuffle]


def _follow(history):
    """For the card in each place: which shuffle it came from, and whether its face was shown."""
    places, shuffle = {}, 0
    for event in history:
        if event.kind == "reshuffle":
            shuffle += 1
        elif event.source:
            fresh = event.source in ("deck", "pile")
            card = {"shuffle": shuffle, "seen": False} if fresh else places[event.source]
            card["seen"] |= bool(event.card)
            if event.kind == "swap":
                places[event.source] = places[event.target]
            places[event.target] = card
    return places
