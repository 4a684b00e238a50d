"""Looking ahead along runs: cards played one after another, while their player keeps the turn."""

from functools import lru_cache
from typing import Final, NamedTuple

from cardnight.bots.whot.position import Position
from cardnight.games.whot.cards import CARDS, Card
from cardnight.games.whot.effects import effect_of, may_finish_on
from cardnight.games.whot.moves import Move
from cardnight.games.whot.options import Rules
from cardnight.games.whot.rules import playable

MOST_STEPS: Final = 24
"""A hand full of specials has too many runs to try them all."""

MOST_LINES: Final = 24
"""The search goes a move deeper only while there are this few positions to judge."""

MOST_DECKING_LINES: Final = 96
"""The same under `decking`, where a hand has several times as many moves."""


def keeps_turn(cards: tuple[Card, ...], rules: Rules, players: int) -> bool:
    """Whether the turn comes straight back after a play, if a pick goes unanswered."""
    effect = effect_of(cards, rules, players)
    return effect.skips + (effect.debt > 0) == players - 1


@lru_cache(maxsize=256)
def keepers(rules: Rules, players: int) -> frozenset[Card]:
    """The cards that keep the turn when played alone."""
    return frozenset(card for card in CARDS.values() if keeps_turn((card,), rules, players))


def longest_runs(hand: list[Card], rules: Rules, players: int) -> list[int]:
    """For each card of a hand, the most cards that can be shed in one run that starts with it."""
    keeping = keepers(rules, players)
    followers = {
        index: [other for other, follower in enumerate(hand) if playable(follower, card, None, None)]
        for index, card in enumerate(hand)
        if card in keeping
    }
    played = [False] * len(hand)
    steps = 0

    def last_play(first: Card, left: int) -> int:
        """A run ends with a card that gives up the turn, and under `decking` with all of its number."""
        count = 1
        if rules.decking and not first.is_whot:
            count = sum(card.number == first.number and not played[at] for at, card in enumerate(hand))
        return count - (count == left and not may_finish_on(first, rules))

    def run_from(index: int, left: int) -> int:
        nonlocal steps
        if left == 1 or index not in followers or (steps := steps + 1) > MOST_STEPS:
            return last_play(hand[index], left)
        played[index] = True
        longest = 0
        for other in followers[index]:
            if not played[other] and longest < left - 1 and (run := run_from(other, left - 1)) > longest:
                longest = run
        played[index] = False
        return 1 + longest

    runs = []
    for index in range(len(hand)):
        steps = 0
        runs.append(run_from(index, len(hand)))
    return runs


class Line(NamedTuple):
    first: Move
    end: Position


def lines_from(position: Position) -> list[Line]:
    """Where each move can lead. Nobody else has a choice on the way, so a move is worth its best line."""
    lines = [Line(move, position.after(move)) for move in position.moves()]
    most = MOST_DECKING_LINES if position.rules.decking else MOST_LINES
    while any(line.end.goes_on for line in lines):
        deeper = []
        for first, end in lines:
            ends = map(end.after, end.moves()) if end.goes_on else [end]
            deeper += [Line(first, further) for further in ends]
            if len(deeper) > most:
                return lines
        lines = deeper
    return lines
