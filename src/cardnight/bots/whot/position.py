"""A round as one seat knows it, now or after some moves of its own."""

from collections.abc import Hashable
from functools import lru_cache
from typing import Self

from msgspec import Struct, structs

from cardnight.bots.bot import Seen
from cardnight.games.whot.cards import CARDS, Card, Shape
from cardnight.games.whot.effects import answers_to, effect_of, may_finish_on
from cardnight.games.whot.moves import Move, decks, plays, read_move
from cardnight.games.whot.options import Rules
from cardnight.games.whot.rules import playable
from cardnight.games.whot.view import WhotView


@lru_cache(maxsize=1024)
def playable_on(top: Card, demand: Shape | None, owing: bool, rules: Rules) -> frozenset[Card]:
    """Every card that may be played on `top`, as the rules judge it."""
    answers = answers_to(top, rules) if owing else None
    return frozenset(card for card in CARDS.values() if playable(card, top, demand, answers))


def gist(move: Move) -> Hashable:
    """The same for moves that come to the same thing: the same cards, with the same one on top."""
    return (frozenset(move.cards), move.cards[-1]) if len(move.cards) > 1 else move


class Position(Struct):
    rules: Rules
    seat: int
    hand: list[Card]
    counts: list[int]  # this seat's is more than its hand once it has drawn cards that it has yet to see
    top: Card
    demand: Shape | None
    debt: int
    turn: int
    market: int  # cards left to draw before the round ends by count, and below 0 once it has

    @classmethod
    def of(cls, seen: Seen) -> Self:
        rules = Rules(**{name: seen.rules[name] for name in Rules.__struct_fields__})
        view: WhotView = seen.view
        market = view.deck + (view.pile - 1 if rules.empty_market == "reshuffle" else 0)
        hand, counts = list(view.hand), list(view.counts)
        return cls(rules, seen.seat, hand, counts, view.top, view.demand, view.debt, view.turn, market)

    @property
    def players(self) -> int:
        return len(self.counts)

    @property
    def won(self) -> bool:
        return self.counts[self.seat] == 0 and self.market >= 0

    @property
    def score(self) -> int:
        """Of the cards that it has seen."""
        return sum(card.score for card in self.hand)

    @property
    def goes_on(self) -> bool:
        """Whether this seat moves next, knowing all its cards."""
        return self.turn == self.seat and 0 < len(self.hand) == self.counts[self.seat] and self.market >= 0

    def next_seat(self, places: int = 1) -> int:
        return (self.seat + places) % self.players

    @property
    def takes(self) -> frozenset[Card]:
        return playable_on(self.top, self.demand, self.debt > 0, self.rules)

    def moves(self) -> list[Move]:
        """The legal moves, with only the first of those that have one gist."""
        takes = self.takes
        distinct: dict[Hashable, Move] = {}
        for card in self.hand:
            if card in takes:
                several = decks(self.seat, card, self.hand) if self.rules.decking else ()
                for move in (*plays(self.seat, card), *several):
                    distinct.setdefault(gist(move), move)
        moves = list(distinct.values())
        if not moves or self.debt or not self.rules.must_play:
            moves.append(read_move(f"{self.seat} draw"))
        return moves

    def after(self, move: Move) -> Self:
        """The position after a move of this seat's. A pick that nothing can answer is paid at once."""
        if not move.cards:
            return self.after_draw()
        position = structs.replace(self, hand=self.hand.copy(), counts=self.counts.copy())
        position._play(move.cards, move.shape)
        return position

    def after_draw(self) -> Self:
        """The position once the seat whose turn it is has gone to market."""
        position = structs.replace(self, counts=self.counts.copy())
        position._go_to_market()
        return position

    def _play(self, cards: tuple[Card, ...], shape: Shape | None) -> None:
        rules = self.rules
        for card in cards:
            self.hand.remove(card)
        self.counts[self.seat] -= len(cards)
        self.top, self.demand, self.turn = cards[-1], shape, self.next_seat()
        if rules.empty_market == "reshuffle":
            self.market += len(cards)
        if not self.hand:
            if may_finish_on(self.top, rules):
                return
            self._draw(self.seat, 1)

        effect = effect_of(cards, rules, self.players, self.debt)
        self.turn, self.debt = self.next_seat(1 + effect.skips), effect.debt
        for _ in range(effect.markets):
            for places in range(1, self.players):
                self._draw(self.next_seat(places), 1)
        if self.debt and not answers_to(self.top, rules):
            self._go_to_market()

    def _go_to_market(self) -> None:
        self._draw(self.turn, self.debt or 1)
        self.debt = 0
        self.turn = (self.turn + 1) % self.players

    def _draw(self, seat: int, count: int) -> None:
        """A draw that the market cannot fill takes what there is, and ends the round."""
        self.counts[seat] += min(count, max(0, self.market))
        self.market -= count
