"""A poor link shows, and the time that it takes is not its player's."""

import pytest

from tests.server.scenes import cambio, kinds, whot

TWO_LEFT = ("circle-3 star-4", "cross-3 cross-1 cross-7")


def beat(rig, player, times):
    for _ in range(times):
        player.session.heartbeat()
        rig.run()
        rig.wait(5)


def cut(rig, player, seconds):
    """Nothing passes for that long. What is sent next arrives before the answer to the ping that was held."""
    player.round_trip = None
    rig.wait(seconds)
    player.round_trip = 0
    return lambda: player.send({"type": "pong", "nonce": player.nonce})


def test_a_slow_link_is_marked_for_everyone_until_it_recovers(rig):
    ada, bayo = rig.table()
    marks = []
    for round_trip in (0.24, 0.4, 0.22, 0.05):
        bayo.round_trip = round_trip
        beat(rig, bayo, 3)
        marks.append(ada.member(bayo)["poor_link"])
    assert marks == [False, True, True, False]
    assert sum('"rate-link"' in entry for entry in rig.store.logs[ada.code]) == 2


def test_one_late_answer_from_a_busy_phone_is_not_marked_but_a_stall_is(rig):
    ada, bayo = rig.table()
    bayo.pong_after(1.4)
    assert not ada.member(bayo)["poor_link"]
    bayo.round_trip = None
    bayo.session.heartbeat()
    heard = len(ada.wire.messages)
    rig.wait(1.5)
    assert ada.member(bayo)["poor_link"]
    assert [set(message) for message in ada.wire.messages[heard:]] == [{"type", "table"}]
    bayo.disconnect()
    assert not ada.member(bayo)["poor_link"]


def test_a_call_has_its_whole_time_from_when_the_player_was_told(rig):
    ada, _ = whot(rig, *TWO_LEFT)
    ada.round_trip = None
    ada.move("0 play circle-3")
    cut(rig, ada, 3)()
    rig.wait(2.9)
    assert ada.move("0 last-card") == "ok"


def test_a_call_that_was_made_in_time_counts_however_late_it_comes(rig):
    ada, _ = whot(rig, *TWO_LEFT)
    ada.move("0 play circle-3")
    rig.wait(2.9)
    cut(rig, ada, 3)
    assert ada.move("0 last-card") == "ok"


@pytest.mark.parametrize(("round_trip", "seconds"), [(0, 3.25), (0.4, 3.25 + 0.4 + 0.65), (None, 13.25)])
def test_a_call_that_is_not_made_is_penalised_and_no_network_puts_that_off_for_long(rig, round_trip, seconds):
    ada, bayo = whot(rig, *TWO_LEFT)
    ada.round_trip = round_trip
    ada.move("0 play circle-3")
    rig.wait(seconds - 0.01)
    assert bayo.view["counts"][0] == 1
    rig.wait(0.01)
    assert bayo.view["counts"][0] > 1


def test_a_call_waits_for_a_dropped_player_who_then_has_its_whole_time(rig):
    ada, _ = whot(rig, *TWO_LEFT)
    ada.move("0 play circle-3"), ada.disconnect()
    rig.wait(6)
    ada.connect()
    assert ada.round["countdown"]["left_ms"] == 3000
    rig.wait(2.9)
    assert ada.move("0 last-card") == "ok"


def test_reconnecting_again_and_again_gains_ten_seconds_at_most(rig):
    ada, bayo = whot(rig, *TWO_LEFT)
    ada.move("0 play circle-3")
    for _ in range(6):
        rig.wait(1), ada.disconnect(), rig.wait(1), ada.connect()
    assert bayo.view["counts"][0] == 1
    rig.wait(1.25)
    assert bayo.view["counts"][0] > 1


def test_a_move_made_just_before_the_turn_timer_ends_is_the_players_own(rig):
    ada, _ = whot(rig, "circle-3 circle-4 star-4", TWO_LEFT[1], turn_seconds=10)
    step = ada.round["step"]
    rig.wait(9.9)
    cut(rig, ada, 3)
    assert ada.move("0 play circle-4", step=step) == "ok"


def test_with_time_in_hand_reconnecting_adds_none(rig):
    ada, _ = whot(rig, *TWO_LEFT, turn_seconds=10)
    ada.disconnect(), rig.wait(4), ada.connect()
    assert ada.round["countdown"]["left_ms"] == 6000


def stall(rig, ada):
    cut(rig, ada, 3)()


def drop(rig, ada):
    ada.disconnect(), rig.wait(3), ada.connect()


@pytest.mark.parametrize("upset", [stall, drop])
def test_a_bot_waits_for_a_look_that_showed_late(rig, upset):
    (ada,) = cambio(rig, hands=("AS 2S 3S 4S", "5H 6H 8H KH"), bots=["easy"], deck="7D 9D")
    rig.join(ada.code, "W", watch=True)
    ada.move("0 draw"), ada.move("0 discard")
    rig.wait(3.25)
    ada.round_trip = None if upset is stall else 0
    assert ada.move("0 look 0.2") == "ok"
    step = ada.round["step"]
    upset(rig, ada)
    rig.wait(5)
    assert (ada.round["step"], kinds(ada)[-1]) == (step, "look")
    rig.wait(1.5)
    assert ada.round["step"] > step


def test_each_player_who_is_told_late_of_the_opening_look_has_their_whole_time(rig):
    ada, bayo = rig.table("cambio", start=False, turn_seconds=10)
    bayo.round_trip = None
    ada.do("start", after=0)
    cut(rig, bayo, 1.8)()
    rig.wait(9.5)
    assert ada.move(ada.legal[0]) == "ok"
    rig.wait(2.4)
    assert bayo.move(bayo.legal[0]) == "ok"


def test_one_players_return_does_not_use_up_the_wait_for_another(rig):
    ada, bayo, _ = players = rig.table("cambio", ["Ada", "Bayo", "Chi"], turn_seconds=10)
    rig.stack(ada, ("AS 2S 3S 4S", "2H 6H 7H KH", "2C 9C 10C JC"), "9S", "5D 6D")
    for player in players:
        player.move(player.legal[0])
    bayo.disconnect(), rig.wait(9), ada.disconnect(), bayo.connect(), rig.wait(5), ada.connect()
    assert ada.move("0 draw") == "ok"


def test_a_snap_window_does_not_wait_for_a_stall_and_a_late_snap_costs_nothing(rig):
    ada, bayo, _ = cambio(rig)
    bayo.round_trip = None
    ada.move("0 draw"), ada.move("0 discard")
    step = ada.round["step"]
    rig.wait(3.5)
    assert (bayo.move("1 snap 1.1", step=step), "penalty" in kinds(ada)) == ("too-late", False)


def test_a_server_without_the_callers_socket_leaves_the_penalty_to_the_one_that_has_it(rig):
    ada, bayo = whot(rig, *TWO_LEFT)
    ada.move("0 play circle-3")
    live = rig.tables.open[ada.code]
    del live.clients[rig.state(ada).member(ada.you).connection]
    rig.wait(13.24)
    assert bayo.view["counts"][0] == 1
    rig.wait(0.01)
    assert bayo.view["counts"][0] > 1
