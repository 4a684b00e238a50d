"""Keeping score, settling ties, and what the host can change when."""

import pytest

from cardnight.games.protocol import Outcome
from cardnight.tables import matches
from cardnight.tables.settings import Settings
from cardnight.tables.views import Match


def after(kind, target, *rounds, winners=None):
    """A match of rounds, each given by its scores; the lowest wins unless `winners` says otherwise."""
    settings, members = Settings("whot", match=kind, target=target), range(len(rounds[0]))
    match = matches.entered(Match(), members)
    for scores in rounds:
        seats = tuple(standing.member for standing in match.standings if not standing.out)
        lowest = tuple(seat for seat, score in enumerate(scores) if score == min(scores))
        match = matches.scored(match, kind, seats, Outcome(winners or lowest, scores), "", "", members)
        match = matches.decided(match, settings, members)
    return match


@pytest.mark.parametrize(
    ("kind", "target", "rounds", "champions"),
    [
        ("tally", 1, [(0, 500)] * 5, ()),
        ("wins", 2, [(0, 9), (9, 0)], ()),
        ("wins", 2, [(0, 9), (9, 0), (9, 0)], (1,)),
        ("wins", 1, [(4, 4, 9)], ()),  # level at the target, so they play on
        ("wins", 1, [(4, 4, 9), (5, 4, 9)], (1,)),
        ("points", 100, [(0, 99, 5)], ()),
        ("points", 100, [(0, 99, 5), (9, 1, 0)], (2,)),
        ("points", 100, [(0, 5, 50), (0, 5, 40), (10, 0, 10)], (0,)),  # level on points: more wins
        ("points", 100, [(0, 5, 50), (5, 0, 50)], (0, 1)),
        ("knockout", 1, [(0, 5, 9)], ()),
        ("knockout", 1, [(0, 5, 9), (3, 0)], (1,)),
        ("knockout", 1, [(9, 0, 9)], (1,)),  # all who tie for the highest score leave
        ("knockout", 1, [(7, 7)], ()),  # but not the winners of the round
    ],
)
def test_who_wins_a_match(kind, target, rounds, champions):
    assert after(kind, target, *rounds).champions == champions


def test_a_caller_who_loses_a_tie_is_knocked_out():
    assert after("knockout", 1, (9, 9), winners=(1,)).champions == (1,)


def test_the_starting_seat_rotates(rig):
    players, starters = rig.table(people="ABC"), []
    for number in range(1, 5):
        starters.append(players[0].view["turn"])
        rig.play_round(*players)
        players[1].do("start", after=number)
    assert starters == [0, 1, 2, 0]


def test_a_knockout_runs_to_a_champion_and_the_next_game_needs_no_rejoining(rig):
    players = rig.table(people="ABC", bots=["easy"], match="knockout", rules={"preset": "naija"})
    host, seats = players[0], []
    late = rig.join(host.code, "Late")
    while not host.table["match"]["champions"]:
        host.do("start", after=host.table["rounds"])
        seats.append(len(host.table["seats"]))
        rig.play_round(*players)
    assert seats[0] == 4
    assert seats == sorted(seats, reverse=True)
    assert host.configure(game="cambio", rules={}) == "match-in-play"
    assert host.do("end-match") == host.configure(game="cambio", rules={}, match="points") == "ok"
    assert host.do("start", after=host.table["rounds"]) == "ok"
    assert (late.view["phase"], len(late.table["seats"]), late.table["match"]["rounds"]) == ("opening", 5, [])


def test_a_knockout_is_won_by_whoever_stays(rig):
    players = rig.table(people="ABC", match="knockout")
    rig.play_round(*players)
    alive = [players[one["member"]] for one in players[0].table["match"]["standings"] if not one["out"]]
    for player in alive[1:]:
        player.do("leave")
    assert alive[0].table["match"]["champions"] == [alive[0].you]


def test_a_deal_that_cannot_be_made_is_explained_before_the_start(rig):
    (ada,) = rig.table(people=["Ada"], bots=["easy"] * 5, start=False, rules={"hand": 8})
    assert "leaves 6 cards" in ada.table["problem"]["reason"]
    assert ada.do("start", after=0) == "too-few-cards"
    assert ada.configure(rules={"hand": 7}) == "ok"
    assert ada.table["problem"] is None


def test_the_timer_can_be_set_in_the_middle_of_a_round(rig):
    ada, bayo = rig.table()
    rig.wait(100)
    assert ada.configure(turn_seconds=15) == "ok"
    assert bayo.round["countdown"]["left_ms"] == 15_000
