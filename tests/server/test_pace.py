"""A table's speed, and the waits that it leaves out. All times are the fake clock's."""

import json

import pytest

from cardnight.tables import saving
from tests.server.rig import Rig
from tests.server.scenes import cambio, kinds, whot, window


def passes(*players):
    for player in players:
        assert player.do("pass", step=player.round["step"]) == "ok"


def ms_until(rig, player, kind, count=1):
    began, before = rig.clock.time, kinds(player).count(kind)
    while kinds(player).count(kind) < before + count:
        rig.wait(0.01)
        assert rig.clock.time < began + 20_000
    return rig.clock.time - began


def bots_answer_ms(speed):
    with Rig() as rig:
        (ada,) = whot(rig, "circle-3 star-4 star-7", "circle-10 cross-1 cross-3", bots=["easy"], speed=speed)
        ada.move("0 play circle-3")
        return ms_until(rig, ada, "play")


def test_the_speed_scales_a_bots_turn():
    normal = bots_answer_ms("normal")
    assert 850 <= normal <= 1250
    assert bots_answer_ms("quick") == pytest.approx(normal / 2, abs=10)
    assert bots_answer_ms("relaxed") == pytest.approx(normal * 1.5, abs=15)


def test_the_host_changes_the_speed_in_a_round_and_it_survives_a_crash(rig):
    ada, bayo = rig.table(turn_seconds=30)
    rig.wait(12)
    assert (bayo.configure(speed="quick"), ada.configure(speed="fast")) == ("host-only", "bad-message")
    assert ada.configure(speed="quick") == "ok"
    assert (bayo.table["settings"]["speed"], bayo.round["countdown"]["left_ms"]) == ("quick", 20_000)
    rig.crash()
    bayo.connect()
    assert bayo.table["settings"]["speed"] == "quick"


def test_no_speed_changes_a_reaction_or_the_window():
    def timings(speed):
        with Rig() as rig:
            (ada,) = cambio(rig, hands=("AS 3S", "2H 2C"), bots=["medium"])
            assert ada.configure(speed=speed) == ada.move("0 draw") == ada.move("0 discard") == "ok"
            return ms_until(rig, ada, "snap"), ms_until(rig, ada, "close")

    assert timings("quick") == timings("normal") == timings("relaxed")


def test_at_quick_a_swap_can_still_be_followed(rig):
    (ada,) = window(rig, hands=("AS 3S", "6H 7H"), deck="JD 5D 6D", bots=["easy"], speed="quick")
    passes(ada)
    ms_until(rig, ada, "close")
    assert ada.move("0 look 0.0") == ada.do("looked") == ada.move("0 swap 0.0 1.0") == "ok"
    rig.wait(0.84)
    assert kinds(ada)[-1] == "swap"
    rig.wait(0.02)
    assert kinds(ada)[-1] != "swap"


def test_a_window_closes_when_the_last_person_passes(rig):
    ada, bayo, chi = window(rig)
    passes(ada, bayo)
    rig.wait(1)
    assert (ada.legal, ada.round.get("can_pass"), chi.round["can_pass"]) == ([], None, True)
    passes(chi)
    assert ms_until(rig, ada, "close") == 150


def test_a_pass_is_told_to_nobody_else_at_a_timed_table(rig):
    ada, bayo, _ = window(rig)
    heard = len(bayo.heard)
    passes(ada)
    assert len(bayo.heard) == heard
    bayo.connect()
    assert bayo.round["waiting"] == [0, 1, 2]


def test_someone_who_cannot_snap_is_not_waited_for(rig):
    ada, bayo, chi = window(rig)
    passes(ada, bayo)
    rig.wait(1)
    assert chi.move("2 snap 2.1") == "ok"  # a miss, which is not held for those who have passed
    assert ms_until(rig, ada, "close") == 600  # once the miss and its penalty have been seen


def test_someone_whose_network_has_dropped_still_has_the_whole_window(rig):
    ada, bayo, chi = window(rig)
    chi.disconnect()
    passes(ada, bayo)
    assert ms_until(rig, ada, "close") == 3250


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("untimed", [False, True])
def test_after_the_last_pass_the_bots_snap_at_once_and_the_same_one_wins(seed, untimed):
    def winner(passing):
        with Rig(seed) as rig:
            hands = ("AS 3S", "2H 6H", "2C 9C", "2S 8C")
            (ada,) = window(
                rig, hands=hands, bots=["medium"] * 3, rules={"snaps": "first"}, untimed=untimed and passing
            )
            rig.wait(0.3)
            if passing:
                passes(ada)
            rig.wait(0 if passing else 3)
            (snap,) = [event for event in ada.events if event["kind"] == "snap"]
            return snap["seat"]

    assert winner(passing=True) == winner(passing=False)


def test_a_pass_gives_a_bot_no_snap_that_it_would_have_been_too_slow_for(rig):
    (ada,) = window(rig, hands=("AS 3S", "2H 2C"), bots=["medium"], rules={"snap_seconds": 1})
    passes(ada)
    ms_until(rig, ada, "close")
    assert "snap" not in kinds(ada)


@pytest.mark.parametrize("untimed", [False, True])
def test_a_windows_length_says_nothing_of_who_holds_a_match(untimed):
    def length(bots_hand, bayos_hand):
        with Rig() as rig:
            hands = ("AS 3S 4S", bots_hand, bayos_hand)
            ada, bayo = window(rig, hands=hands, bots=["medium"], untimed=untimed)  # a 2 is discarded
            rig.wait(0.5)
            passes(ada, bayo)
            return ms_until(rig, ada, "close"), kinds(ada)

    plain = length("9C 10C JC", "6H 7H KH")
    assert length("9C 10C JC", "2H 7H KH") == plain
    # The bot has looked at two of its cards, so in one of these it holds a match that it does not know of.
    lengths = [length(hand, "6H 7H KH") for hand in ("2C 10C JC", "9C 2C JC", "9C 10C 2C")]
    assert [one for one in lengths if "snap" not in one[1]] == [plain]


def test_a_log_of_version_2_still_holds_a_snap_for_someone_who_had_passed(rig):
    """Its `settle` entry would otherwise find no claim, and the table would be called damaged."""
    for version, held in ((2, True), (3, False)):
        ada, bayo, chi = cambio(rig)
        rig.state(ada).version = version
        table = rig.state(ada)
        for member, action in (
            (ada, {"type": "move", "move": "0 draw"}),
            (ada, {"type": "move", "move": "0 discard"}),
            (ada, {"type": "pass"}),
            (chi, {"type": "pass"}),
            (bayo, {"type": "move", "move": "1 snap 1.0"}),
        ):
            action |= {"id": str(table.seq), "step": table.step}
            entry = json.dumps({"at": rig.clock.time, "member": member.you, "action": action})
            table = saving.restore(table.code, table, [entry])
        assert bool(table.turn.claims) == held


@pytest.mark.parametrize(("people", "skipped"), [(["Ada"], True), (["Ada", "Bayo"], False)])
def test_skipping_the_deal_starts_play_only_in_a_game_alone(rig, people, skipped):
    ada, *_ = rig.table("cambio", people, ["easy"])
    rig.wait(0.2)
    assert ada.do("looked") == "ok"
    assert (ms_until(rig, ada, "look") <= 950) == skipped
