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


@lru_cache(maxsize=256)
def keepers(rules: Rules, players: int) -> frozenset[Card]:
    """The cards after which the turn comes straight back, if a pick goes unanswered."""
    effects = {card: effect_of((card,), rules, players) for card in CARDS.values()}
    return frozenset(card for card, one in effects.items() if one.skips + (one.debt > 0) == players - 1)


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

    def run_from(index: int, left: int) -> int:
        nonlocal steps
        if left == 1:
            return int(may_finish_on(hand[index], rules))
        if index not in followers or (steps := steps + 1) > MOST_STEPS:
            return 1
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
    while any(line.end.goes_on for line in lines):
        deeper = []
        for first, end in lines:
            ends = map(end.after, end.moves()) if end.goes_on else [end]
            deeper += [Line(first, further) for further in ends]
        if len(deeper) > MOST_LINES:
            break
        lines = deeper
    return lines
