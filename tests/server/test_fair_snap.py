"""The quicker hand wins, not the quicker network."""

import pytest

from tests.server.scenes import cambio, kinds, whot, window


def race(rig, far_round_trip, **settings):
    """Bayo is far away and Chi is near. Ada discards a 2, which matches slot 1.0."""
    ada, far, near = cambio(rig, **settings)
    for player, round_trip in ((far, far_round_trip), (near, 0.01)):
        player.connect()
        player.pong_after(round_trip, times=3)
    rig.wait(1)
    ada.move("0 draw")
    ada.move("0 discard")
    return ada, far, near


def test_a_slow_network_that_reacts_sooner_wins(rig):
    _, far, near = race(rig, 0.2)
    rig.wait(0.5 + 0.01)
    near.move("2 snap 1.0")
    rig.wait(0.13)  # reacted at 0.44, and lost 0.2 on the way
    far.move("1 snap 1.0")
    rig.wait(0.25)
    assert (far.last_answer, near.last_answer) == ("ok", "card-gone")


def test_a_slow_network_that_reacts_later_loses(rig):
    _, far, near = race(rig, 0.2)
    rig.wait(0.5 + 0.01)
    near.move("2 snap 1.0")
    rig.wait(0.2)
    far.move("1 snap 1.0")
    rig.wait(0.25)
    assert (far.last_answer, near.last_answer) == ("card-gone", "ok")


@pytest.mark.parametrize(("sooner", "answers"), [(0.02, ("ok", "card-gone")), (-0.02, ("card-gone", "ok"))])
def test_a_friend_on_another_continent_races_on_level_terms(rig, sooner, answers):
    ada, far, near = race(rig, 0.4)
    rig.wait(0.7 + 0.01)
    near.move("2 snap 1.0")
    rig.wait(0.39 - sooner)
    far.move("1 snap 1.0")
    rig.wait(0.5)
    assert ((far.last_answer, near.last_answer), ada.member(far)["poor_link"]) == (answers, True)


@pytest.mark.parametrize(("later", "answer"), [(0.48, "ok"), (0.5, "card-gone")])
def test_delaying_pings_gains_half_a_second_at_most_and_shows(rig, later, answer):
    ada, cheat, near = race(rig, 1.2)
    step = ada.round["step"]
    rig.wait(0.7)
    near.move("2 snap 1.0")
    rig.wait(later)
    cheat.move("1 snap 1.0", step=step)
    rig.wait(0.5)
    assert (cheat.last_answer, ada.member(cheat)["poor_link"]) == (answer, True)


def test_a_far_player_gets_the_full_window(rig):
    _, far, _ = race(rig, 0.4)
    rig.wait(3.39)
    far.move("1 snap 1.0")
    rig.wait(0.5)
    assert far.last_answer == "ok"


@pytest.mark.parametrize(("far_round_trip", "held"), [(0.2, 0.24), (0.9, 0.49)])
def test_no_more_than_the_cap_is_made_up_for_and_no_result_is_held_longer(rig, far_round_trip, held):
    ada, far, near = race(rig, far_round_trip)
    rig.wait(0.5)
    near.move("2 snap 1.0")
    rig.wait(held - 0.001)
    assert "snap" not in kinds(ada)
    rig.wait(0.002)
    assert near.last_answer == "ok"
    assert far.move("1 snap 1.0", step=ada.round["step"] - 1) == "card-gone"


def test_pongs_slowed_after_the_discard_buy_nothing(rig):
    _, far, near = race(rig, 0.01)
    far.pong_after(0.25, times=5)
    near.move("2 snap 1.0")
    rig.wait(0.05)
    far.move("1 snap 1.0")
    rig.wait(0.25)
    assert near.last_answer == "ok"


def test_a_client_cannot_say_when_it_snapped(rig):
    _, bayo, _ = window(rig)
    assert bayo.move("1 snap 1.0", at=0) == bayo.move("1 snap 1.0", lag=250) == "bad-message"


def test_everyone_gets_the_full_window_and_no_more(rig):
    _, far, near = race(rig, 0.2)
    rig.wait(3.19)
    assert near.move("2 snap 2.0") == "too-late"
    far.move("1 snap 1.0")
    rig.wait(0.25)
    assert far.last_answer == "ok"


def test_where_only_the_first_snap_counts_it_is_the_quicker_hands(rig):
    _, far, near = race(rig, 0.2, rules={"snaps": "first"})
    rig.wait(0.51)
    near.move("2 snap 2.0")
    rig.wait(0.13)
    far.move("1 snap 1.0")
    rig.wait(0.25)
    assert (far.last_answer, near.last_answer) == ("ok", "snaps-over")


def test_at_an_untimed_table_each_player_snaps_or_passes(rig):
    ada, bayo, chi = window(rig, untimed=True)
    rig.wait(600)
    assert ("countdown" in ada.round, ada.round["can_pass"]) == (False, True)
    chi.move("2 snap 2.0")
    for player in (ada, chi):
        assert player.do("pass", step=player.round["step"]) == "ok"
    rig.wait(600)
    assert (ada.round["waiting"], ada.legal, chi.view["slots"][2][0]) == ([1], [], False)
    bayo.do("pass", step=bayo.round["step"])
    rig.wait(1)
    assert bayo.view["phase"] == "choosing"


def test_at_an_untimed_table_bots_wait_for_the_people(rig):
    (ada,) = window(rig, hands=("AS 3S", "2H 2C"), bots=["easy"], untimed=True)
    rig.wait(600)
    assert "snap" not in kinds(ada)
    ada.do("pass", step=ada.round["step"])
    rig.wait(3)
    assert "close" in kinds(ada)


def test_at_an_untimed_table_last_card_has_no_countdown(rig):
    ada, _ = whot(rig, "circle-3 star-4", "cross-3 cross-1", untimed=True)
    ada.move("0 play circle-3")
    rig.wait(600)
    assert ("countdown" in ada.round, ada.move("0 last-card")) == (False, "ok")
