"""Win rates, and how sure they are."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from math import sqrt
from typing import Final

from msgspec import Struct

from cardnight.arena.contest import Contest

Z: Final = 1.96


class Standing(Struct, frozen=True):
    wins: float
    rate: float
    interval: tuple[float, float]


def standings(contest: Contest, winners: Sequence[Sequence[int]]) -> list[Standing]:
    """How each bot did, from the winning seats of each round. A shared win is split."""
    result = []
    for bot in range(len(contest.bots)):
        deals: dict[int, list[Fraction]] = defaultdict(list)
        for number, seats in enumerate(winners):
            won = contest.seating(number).index(bot) in seats
            deals[contest.deal_of(number)].append(Fraction(won, len(seats)))
        wins = sum(map(sum, deals.values()))
        samples = [(float(sum(shares)), len(shares)) for shares in deals.values()]
        result.append(Standing(float(wins), float(wins / len(winners)), interval(samples)))
    return result


def interval(deals: Sequence[tuple[float, int]]) -> tuple[float, float]:
    """The 95% interval of a win rate, from the wins and the rounds of each deal.

    Rounds on the same cards are not independent, so the spread is taken between deals. Two deals won
    and two lost are added, after Agresti and Coull, so that a short or one-sided run claims no certainty.
    """
    size = max(rounds for _, rounds in deals)
    padded = [*deals, (0, size), (0, size), (size, size), (size, size)]
    total = sum(rounds for _, rounds in padded)
    centre = sum(wins for wins, _ in padded) / total
    squares = sum((wins - centre * rounds) ** 2 for wins, rounds in padded)
    margin = Z * sqrt(squares * len(padded) / (len(padded) - 1)) / total
    return max(0.0, centre - margin), min(1.0, centre + margin)
