from random import Random

import pytest

from cardnight.arena.contest import Contest
from cardnight.arena.tally import interval, standings


def test_a_shared_win_is_split_and_a_win_goes_to_the_bot_in_that_seat():
    contest = Contest(game="cambio", bots=("a", "b"), rules={}, rounds=4, seed="")
    assert [one.wins for one in standings(contest, [(0,), (1,), (0, 1), (1,)])] == [3.5, 0.5]


def test_a_clean_sweep_claims_no_certainty():
    assert interval([(2, 2)])[0] < 0.2
    assert interval([(2, 2)] * 50) == pytest.approx((0.912, 1), abs=0.001)
    assert interval([(0, 2)] * 50) == pytest.approx((0, 0.088), abs=0.001)


def test_the_spread_is_taken_between_deals():
    cards_decide, bots_decide = interval([(1, 2)] * 100), interval([(0, 2), (2, 2)] * 50)
    assert bots_decide[0] < 0.41 < 0.48 < cards_decide[0] < 0.5


@pytest.mark.parametrize("deals", [2, 10, 60])
@pytest.mark.parametrize("odds", [(50, 0, 50), (25, 50, 25), (0, 80, 20), (3, 0, 97), (10, 30, 60)])
def test_the_interval_holds_the_true_rate(deals, odds):
    random, rate, held = Random(1), (odds[1] / 2 + odds[2]) / 100, 0
    for _ in range(1000):
        low, high = interval([(wins, 2) for wins in random.choices((0, 1, 2), odds, k=deals)])
        held += low <= rate <= high
    assert held >= 930
