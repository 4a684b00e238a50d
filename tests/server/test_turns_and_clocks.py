"""Nobody can stall a table, and no tap or timer lands on the wrong turn."""

import json

import pytest

from cardnight.games.errors import RefusalError
from cardnight.tables.actions import BotMove, Expire
from tests.server.scenes import cambio, kinds, whot, window


def test_the_table_names_a_shape_for_someone_whose_time_runs_out(rig):
    ada, bayo = whot(rig, "whot star-3 star-4", "cross-3 cross-1", turn_seconds=15)
    assert ada.round["countdown"]["kind"] == "turn"
    rig.wait(14.9)
    assert bayo.view["turn"] == 0
    rig.wait(0.2)
    assert (bayo.view["top"], bayo.view["turn"]) == ("whot", 1)
    assert "demand" in bayo.view


def test_a_turn_that_has_timed_out_is_finished_without_timing_out_again(rig):
    _, bayo, _ = cambio(rig, deck="KD 5D", turn_seconds=10)
    rig.wait(10 + 13)
    assert (bayo.view["phase"], bayo.view["turn"]) == ("choosing", 1)


def test_two_quick_taps_make_one_move_even_where_the_player_goes_again(rig):
    ada, _ = whot(rig, "circle-1 circle-3 star-4 star-3", "cross-3 cross-1")
    step = ada.round["step"]
    taps = [("a", "0 play circle-1"), ("b", "0 play circle-3")]
    rig.run(*(ada.sending({"type": "move", "id": id, "move": move, "step": step}) for id, move in taps))
    assert (ada.answers["a"], ada.answers["b"]) == ("ok", "too-late")
    assert (ada.view["top"], ada.legal) == ("circle-1", ["0 play circle-3"])


def test_a_timer_of_an_earlier_turn_does_nothing(rig):
    ada, bayo = whot(rig, "circle-3 star-4 star-5", "cross-3 cross-1 cross-7", turn_seconds=10)
    step = ada.round["step"]
    rig.wait(9)
    ada.move("0 play circle-3")
    rig.wait(9)
    assert bayo.legal == ["1 play cross-3"]
    with pytest.raises(RefusalError, match="moved on"):
        rig.run(rig.tables.open[ada.code].act(BotMove(step, 1, "1 play cross-3", overdue=True)))


def test_a_timer_or_a_snap_of_an_earlier_window_does_nothing(rig):
    ada, bayo, chi = window(rig)
    step = ada.round["step"]
    rig.wait(4)
    bayo.move("1 draw")
    bayo.move("1 discard")
    assert chi.move("2 snap 2.0", step=step) == "too-late"
    with pytest.raises(RefusalError, match="moved on"):
        rig.run(rig.tables.open[ada.code].act(Expire(step)))
    assert (chi.view["phase"], chi.view["slots"][2]) == ("snapping", [True] * 4)


def test_the_clock_gives_a_card_for_a_snapper_who_does_not_and_nobody_plays_on_before(rig):
    _, bayo, chi = window(rig)
    chi.move("2 snap 1.0")
    rig.wait(4 + 40)
    assert bayo.move("1 draw") == "awaiting-give"
    rig.wait(5)
    assert "give" in kinds(bayo)
    assert bayo.move("1 draw") == "ok"


def test_the_clock_finishes_an_ability(rig):
    _, bayo, _ = window(rig, deck="QD 5D")
    rig.wait(4 + 40)
    assert bayo.move("1 draw") == "not-your-turn"
    rig.wait(15)
    assert kinds(bayo)[-2:] == ["look", "swap"]
    assert bayo.move("1 draw") == "ok"


def test_the_clock_makes_the_opening_look_and_the_player_sees_it(rig):
    ada, bayo = rig.table("cambio")
    ada.move(ada.legal[0])
    rig.wait(40)
    assert ada.move("0 draw") == "awaiting-looks"
    rig.wait(8)
    assert sum(event["kind"] == "look" and "card" in event for event in bayo.events) == 2
    assert ada.move("0 draw") == "ok"


def test_snaps_of_different_cards_at_one_instant_both_count(rig):
    ada, bayo, chi = window(rig)
    bayo.move("1 snap 1.0")
    chi.move("2 snap 2.0")
    rig.wait(0.25)
    assert bayo.last_answer == chi.last_answer == "ok"
    assert kinds(ada).count("snap") == 2


def test_the_slower_snap_of_one_card_is_told_so_and_pays_nothing_even_if_the_gap_was_filled(rig):
    ada, bayo, chi = window(rig)
    step = chi.round["step"]
    bayo.move("1 snap 1.0")
    ada.move("0 snap 1.0")
    rig.wait(0.25)
    assert (bayo.last_answer, ada.last_answer) == ("ok", "card-gone")
    bayo.move("1 snap 1.1")  # wrong, so a penalty card fills slot 1.0
    rig.wait(0.25)
    assert chi.view["slots"][1] == [True] * 4
    assert chi.move("2 snap 1.0", step=step) == "card-gone"
    assert chi.view["slots"][0] == chi.view["slots"][2] == [True] * 4


def test_no_bot_snaps_before_a_person_could(rig):
    quickest = []
    for _ in range(12):
        (ada,) = window(rig, hands=("AS 3S", "2H 2C"), bots=["easy"])
        for tenth in range(30):
            if "snap" in kinds(ada):
                quickest.append(tenth / 10)
                break
            rig.wait(0.1)
        ada.disconnect()
    assert len(quickest) > 3
    assert min(quickest) >= 0.8


def test_bots_wait_while_a_person_looks_at_a_card(rig):
    (ada,) = window(rig, hands=("AS 3S", "5H 6H"), deck="7D 4D", bots=["easy"])
    rig.wait(3.3)
    assert ada.move("0 look 0.0") == "ok"
    rig.wait(4)
    assert ada.view["phase"] == "choosing"
    ada.do("looked")
    rig.wait(0.01)
    assert ada.view["phase"] == "holding"


def test_a_game_alone_against_bots_has_no_turn_timer(rig):
    (ada,) = whot(rig, "circle-3 star-4 star-5", "cross-3 cross-1", bots=["easy"], turn_seconds=10)
    rig.wait(600)
    assert "countdown" not in ada.round
    assert (ada.legal, rig.clock.pending) == (["0 play circle-3"], 0)


def test_with_no_timer_the_others_can_hurry_someone_who_sits_there(rig):
    _, bayo = whot(rig, "circle-3 star-4 star-5", "cross-3 cross-1")
    assert bayo.round["hurry_in_ms"] >= 45_000
    assert bayo.do("hurry", step=bayo.round["step"]) == "too-soon"
    rig.wait(600)
    assert bayo.view["turn"] == 0
    assert bayo.do("hurry", step=bayo.round["step"]) == "ok"
    rig.wait(0)
    assert bayo.legal == ["1 play cross-3"]


def test_silence_costs_the_last_card_penalty(rig):
    ada, _ = whot(rig, "circle-3 star-4", "cross-3 cross-1")
    ada.move("0 play circle-3")
    assert ada.round["countdown"] == {"kind": "call", "left_ms": 3000, "total_ms": 3000}
    rig.wait(3)
    assert ada.legal == ["0 last-card"]
    rig.wait(0.25)
    assert ada.view["counts"] == [3, 2]


def test_the_window_runs_its_full_time_when_nothing_matches_and_bots_pass_unseen(rig):
    (ada,) = window(rig, hands=("AS 3S", "5H 6H"), deck="4D 8D", bots=["easy"])
    heard = len(ada.heard)
    rig.wait(3)
    assert [json.loads(text) for text in ada.heard[heard:]] == []
    rig.wait(0.25)
    assert ada.view["phase"] == "choosing"
