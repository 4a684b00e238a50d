"""Table sizes, the draw, points and tie-breaks."""

from itertools import permutations, product
from random import Random

import pytest

from cardnight.tables.roster import Member
from cardnight.tables.settings import Settings
from cardnight.tournaments.draw import draw, meetings, table_sizes
from cardnight.tournaments.plan import Plan
from cardnight.tournaments.scoring import places_at, points_for, ranked, standings
from cardnight.tournaments.state import PlayedRound, TableMatch, Tournament


@pytest.mark.parametrize(
    ("players", "size", "sizes"),
    [(4, 6, [4]), (4, 3, [2, 2]), (5, 2, [3, 2]), (9, 4, [3, 3, 3]), (13, 6, [5, 4, 4]), (64, 4, [4] * 16)],
)
def test_tables_are_as_even_as_can_be(players, size, sizes):
    assert table_sizes(players, size) == sizes


def repeats(met, seating):
    return sum(met[pair] for pair in meetings(seating)) // 2


@pytest.mark.parametrize(
    ("players", "size", "stages"), [(9, 3, 4), (8, 2, 7), (16, 4, 3), (36, 6, 3), (64, 4, 8)]
)
def test_nobody_meets_twice_where_there_is_room(players, size, stages):
    past, random = [], Random(1)
    for _ in range(stages):
        seating = draw(range(players), size, meetings(past), random)
        assert sorted(one for table in seating for one in table) == list(range(players))
        assert repeats(meetings(past), seating) == 0
        past += seating


@pytest.mark.parametrize(("players", "size"), [(6, 3), (7, 3), (7, 4), (5, 2)])
def test_where_repeats_cannot_be_helped_they_are_the_fewest_possible(players, size):
    past, random = [], Random(2)
    for _ in range(4):
        met = meetings(past)
        seating = draw(range(players), size, met, random)
        orders = map(iter, permutations(range(players)))
        every = ([[next(order) for _ in table] for table in seating] for order in orders)
        assert repeats(met, seating) == min(repeats(met, other) for other in every)
        past += seating


def test_a_kept_draw_changes_no_more_than_it_must():
    kept = (0, 1, 2), (3, 4, 5), (6, 7, 8)
    assert draw(range(10), 4, meetings([]), Random(0), kept) == ((0, 1, 2, 9), (3, 4, 5), (6, 7, 8))
    assert draw(range(7), 3, meetings([]), Random(0), kept, moved=[5]) == ((0, 1, 2), (3, 5), (6, 4))


@pytest.mark.parametrize(
    ("places", "points"),
    [
        ((1, 2), [120, 0]),
        ((2, 1, 3), [60, 120, 0]),
        ((1, 2, 3, 4), [120, 80, 40, 0]),
        ((1, 2, 2, 4, 5), [120, 75, 75, 30, 0]),
        ((1, 2, 3, 4, 5, 6), [120, 96, 72, 48, 24, 0]),
        ((1, 0, 2, 0), [120, 0, 80, 0]),
        ((0, 0), [0, 0]),
    ],
)
def test_points_by_place(places, points):
    assert points_for(places) == points


@pytest.mark.parametrize("size", range(2, 7))
def test_every_table_gives_sixty_a_head_whatever_its_size_and_ties(size):
    for marks in product(range(3), repeat=size):
        assert sum(points_for(ranked([(mark,) for mark in marks]))) == 60 * size


def match(*rounds, members=(0, 1, 2), absent=(), **fields):
    """Each round is its scores. The lowest wins it."""
    winners = [
        tuple(one for one, score in zip(members, row, strict=True) if score == min(row)) for row in rounds
    ]
    played = tuple(
        PlayedRound("", members, row, won, absent) for row, won in zip(rounds, winners, strict=True)
    )
    found = TableMatch("T", 1, 1, members, rounds=played)
    return TableMatch("T", 1, 1, members, rounds=played, places=places_at(found, ()), **fields)


def test_places_go_by_rounds_won_and_then_by_the_lowest_total():
    assert match((0, 5, 9), (0, 5, 9), (90, 0, 9)).places == (1, 2, 3)
    assert match((0, 5, 9), (7, 0, 9)).places == (2, 1, 3)
    assert match((0, 5, 5)).places == (1, 2, 2)
    assert match((0, 5, 9), absent=(0,)).places == (0, 1, 2)


def order(*matches, secret="s", removed=()):
    members = tuple(Member(id, str(id), gone="removed" if id in removed else None) for id in range(6))
    plan = Plan(Settings("whot"))
    return list(
        standings(Tournament(code="", secret=secret, plan=plan, version=1, members=members, matches=matches))
    )


def test_level_on_points_goes_by_rounds_won_then_by_average_and_then_by_lot():
    others = {"members": (3, 4, 5)}
    assert order(match((3, 5, 9), (3, 5, 9)), match((0, 4, 10), **others)) == [0, 3, 4, 1, 2, 5]
    level = match((0, 5, 9)), match((0, 5, 9), **others)
    assert {order(*level, secret=str(n))[0] for n in range(20)} == {0, 3}
    assert order(*level) == order(*level)


def test_the_final_decides_the_first_places_and_a_tie_in_it_goes_by_the_stages():
    stage = match((0, 5, 9)), match((1, 4, 10), members=(3, 4, 5))
    assert order(*stage) == [0, 3, 4, 1, 2, 5]
    assert order(*stage, match((7, 7, 0), members=(3, 0, 4), final=True)) == [4, 0, 3, 1, 2, 5]
    assert order(*stage, match((0, 7, 8), members=(0, 3, 4), final=True, absent=(0,))) == [3, 4, 0, 1, 2, 5]
    assert order(*stage, removed=[0]) == [3, 4, 1, 2, 5, 0]
