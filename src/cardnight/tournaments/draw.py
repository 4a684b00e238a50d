"""Seating a stage: tables as even as can be, with as few repeat opponents as a short search finds."""

from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from itertools import permutations
from math import ceil
from random import Random
from typing import Final, TypeAlias

from cardnight.games.protocol import MIN_PLAYERS
from cardnight.tournaments.state import Seating

SWAPS: Final = 300
_RESTING: Final = 3  # someone who has been swapped sits out this many swaps, or the search would undo them

Meetings: TypeAlias = Counter[tuple[int, int]]


def table_sizes(players: int, size: int) -> list[int]:
    """The largest first. Nobody sits alone, so an odd number at tables of two makes one table of three."""
    tables = min(ceil(players / size), players // MIN_PLAYERS)
    return [(players + tables - 1 - number) // tables for number in range(tables)]


def meetings(tables: Iterable[Sequence[int]]) -> Meetings:
    return Counter(pair for table in tables for pair in permutations(table, 2))


def draw(
    players: Sequence[int],
    size: int,
    met: Meetings,
    random: Random,
    kept: Seating = (),
    moved: Collection[int] = (),
) -> Seating:
    """As much of `kept` stays as can. If someone has to leave a table of it, those in `moved` go last."""
    sizes = table_sizes(len(players), size)
    tables = [[one for one in table if one in players] for table in (*kept, *[()] * len(sizes))][: len(sizes)]
    by_size = list(zip(sorted(tables, key=len, reverse=True), sizes, strict=True))
    for table, seats in by_size:
        for one in sorted(table, key=lambda one: one not in moved)[seats:]:
            table.remove(one)
    loose = [one for one in players if not any(one in table for table in tables)]
    waiting = iter(random.sample(loose, len(loose)))
    for table, seats in by_size:
        table += [next(waiting) for _ in range(seats - len(table))]
    return _with_fewer_repeats(tables, loose, met, random)


def _with_fewer_repeats(tables: list[list[int]], loose: list[int], met: Meetings, random: Random) -> Seating:
    """A tabu search. A pair counts once for each time that it has met, so repeats are spread as well."""
    table_of = {one: table for table in tables for one in table}
    known = {one: {other: met[one, other] for other in table_of} for one in table_of}

    def repeats(one: int, table: list[int]) -> int:
        return sum(map(known[one].__getitem__, table))

    def cost(one: int, other: int) -> int:
        here, there = table_of[one], table_of[other]
        after = repeats(one, there) + repeats(other, here) - 2 * known[one][other]
        return after - repeats(one, here) - repeats(other, there)

    best, over_best = tuple(map(tuple, tables)), 0
    swapped_at = dict.fromkeys(loose, -SWAPS)
    for turn in range(SWAPS):
        repeating = [one for one in loose if repeats(one, table_of[one])]
        if not repeating:
            break
        one = random.choice(repeating)
        rested = (other for other in loose if turn - swapped_at[other] > random.randint(0, _RESTING))
        swaps = [(cost(one, other), random.random(), other) for other in rested if one not in table_of[other]]
        if not swaps:
            continue
        change, _, other = min(swaps)
        here, there = table_of[one], table_of[other]
        here[here.index(one)], there[there.index(other)] = other, one
        table_of[one], table_of[other] = there, here
        swapped_at[one] = swapped_at[other] = turn
        if (over_best := over_best + change) < 0:
            best, over_best = tuple(map(tuple, tables)), 0
    return best
