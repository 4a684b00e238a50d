"""A pause stops everything for everyone, buys no time in a race, and cannot last for ever."""

import pytest

from tests.server.scenes import cambio, kinds, whot, window

HANDS = ("circle-3 star-4 star-7", "cross-3 cross-1 cross-7", "square-3 square-1 square-7")


def test_everyone_sees_who_paused_and_the_clock_goes_on_from_where_it_stopped(rig):
    ada, bayo, chi = whot(rig, *HANDS, turn_seconds=10)
    rig.wait(4)
    left, step = 10_000 - (rig.clock.time - rig.state(ada).turn.began), ada.round["step"]
    assert bayo.do("pause-table") == "ok"
    assert chi.table["pause"] == {"by": bayo.you, "begun": True, "resumers": [ada.you, bayo.you]}
    rig.wait(200)
    assert (ada.round["step"], ada.legal, "countdown" in ada.round) == (step, [], False)
    assert ada.move("0 play circle-3") == chi.do("hurry", step=step) == "paused"
    assert chi.do("say", text="Tea?") == "ok"
    assert bayo.do("resume-table") == "ok"
    assert (chi.table["pause"], ada.round["countdown"]["left_ms"]) == (None, left)
    assert ada.move("0 play circle-3") == "ok"


def test_only_the_host_or_whoever_paused_resumes_until_five_minutes_have_gone(rig):
    ada, bayo, chi = whot(rig, *HANDS)
    bayo.do("pause-table")
    assert (chi.do("resume-table"), ada.do("resume-table")) == ("not-your-pause", "ok")
    ada.do("pause-table")
    rig.wait(299)
    assert chi.do("resume-table") == "not-your-pause"
    rig.wait(3600)
    assert chi.table["pause"]["resumers"] == [ada.you, bayo.you, chi.you]
    assert (chi.do("resume-table"), chi.table["pause"]) == ("ok", None)


def test_anyone_resumes_once_whoever_paused_has_left(rig):
    _, bayo, chi = whot(rig, *HANDS)
    bayo.do("pause-table"), bayo.do("leave")
    assert chi.table["pause"]["begun"]
    assert chi.do("resume-table") == "ok"


def test_a_host_who_pauses_and_drops_out_is_replaced(rig):
    ada, bayo, _ = whot(rig, *HANDS)
    ada.do("pause-table"), ada.disconnect()
    rig.wait(10)
    assert bayo.do("resume-table") == "ok"


def test_a_player_has_three_pauses_in_a_round_and_a_watcher_none(rig):
    ada, bayo = rig.table(rules={"hand": 3})
    for _ in range(3):
        assert ada.do("pause-table") == ada.do("resume-table") == "ok"
    assert ada.do("pause-table") == "too-many-pauses"
    assert rig.join(ada.code, "W", watch=True).do("pause-table") == "not-seated"
    rig.play_round(ada, bayo)
    assert ada.do("pause-table") == "no-round"
    assert ada.do("start", after=1) == ada.do("pause-table") == "ok"


def test_a_second_pause_changes_nothing(rig):
    _, bayo, chi = whot(rig, *HANDS)
    assert bayo.do("pause-table") == chi.do("pause-table") == "ok"
    assert chi.table["pause"]["by"] == bayo.you


def test_no_bot_plays_or_stands_in_and_someone_away_has_their_whole_time_after(rig):
    ada, bayo = whot(rig, *HANDS, bots=["easy"])
    ada.move("0 play circle-3"), bayo.move("1 play cross-3")
    step = ada.round["step"]
    ada.do("pause-table"), bayo.disconnect()
    rig.wait(200)
    assert (ada.round["step"], ada.member(bayo)["presence"]) == (step, "away")
    ada.do("resume-table")
    rig.wait(44)
    assert (ada.round["step"] > step, ada.member(bayo)["presence"]) == (True, "away")
    rig.wait(1)
    assert ada.member(bayo)["presence"] == "stand-in"


def test_nothing_but_resuming_ends_it_or_adds_to_a_clock(rig):
    ada, bayo, _ = whot(rig, *HANDS, turn_seconds=10)
    ada.do("step-away"), bayo.do("pause-table")
    rig.wait(100)
    ada.connect(), bayo.connect(), bayo.do("resume"), rig.join(ada.code, "Late")
    rig.wait(100)
    assert ada.table["pause"]["begun"]
    bayo.do("resume-table")
    assert ada.round["countdown"]["left_ms"] == 10_000


@pytest.mark.parametrize("upset", [lambda rig: rig.crash(down_for=60), lambda rig: rig.jump(-3600)])
def test_it_outlasts_a_restart_or_a_change_of_clock(rig, upset):
    ada, bayo, chi = players = rig.table(people=["Ada", "Bayo", "Chi"], turn_seconds=10)
    bayo.do("pause-table")
    upset(rig)
    for player in players:
        player.connect()
    rig.wait(200)
    assert (chi.table["pause"]["by"], ada.round["step"]) == (bayo.you, 1)
    rig.wait(102)
    assert chi.do("resume-table") == "ok"
    assert 10_000 <= ada.round["countdown"]["left_ms"] <= 12_000


def test_a_snap_window_runs_out_before_the_pause_begins(rig):
    ada, bayo, chi = window(rig)
    rig.wait(1)
    assert bayo.do("pause-table") == "ok"
    assert (ada.table["pause"]["begun"], bayo.round["countdown"]["left_ms"]) == (False, 2000)
    chi.move("2 snap 2.0")
    rig.wait(2.25)
    assert (chi.last_answer, "close" in kinds(ada), ada.table["pause"]["begun"]) == ("ok", True, True)
    bayo.do("resume-table")
    assert bayo.move("1 snap 1.0") == "window-closed"


def test_so_does_the_time_to_call_last_card(rig):
    ada, _ = whot(rig, "circle-3 star-4", "cross-3 cross-1")
    ada.move("0 play circle-3"), ada.do("pause-table")
    rig.wait(3.25)
    assert (ada.view["counts"][0] > 1, ada.table["pause"]["begun"]) == (True, True)


def test_an_untimed_window_pauses_at_once(rig):
    ada, bayo, _ = window(rig, untimed=True)
    bayo.do("pause-table")
    assert (ada.table["pause"]["begun"], ada.do("pass", step=ada.round["step"])) == (True, "paused")


def test_a_look_is_not_kept_through_a_pause(rig):
    ada, _, _ = cambio(rig, deck="7D")
    ada.move("0 draw"), ada.move("0 discard")
    rig.wait(3.25)
    assert ada.move("0 look 0.2") == ada.do("pause-table") == "ok"
    rig.wait(6)
    ada.connect()
    assert "looks" not in ada.round


def test_a_pause_that_is_still_waiting_ends_with_the_round(rig):
    ada, bayo = cambio(rig, hands=("AS 3S", "4H 6H"))
    assert ada.move("0 cambio") == bayo.move("1 draw") == bayo.move("1 discard") == "ok"
    assert ada.do("pause-table") == "ok"
    rig.wait(4)
    assert (ada.table["status"], ada.table["pause"]) == ("result", None)


def test_a_game_alone_stays_paused_when_its_menu_closes(rig):
    (ada,) = whot(rig, *HANDS[:2], bots=["easy"])
    ada.move("0 play circle-3")
    step = ada.round["step"]
    assert ada.do("pause") == ada.do("pause-table") == ada.do("resume") == "ok"
    rig.wait(60)
    assert ada.round["step"] == step
    ada.do("resume-table")
    rig.wait(3)
    assert ada.round["step"] > step
