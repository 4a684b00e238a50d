"""A player's evening, and the clocks that keep it moving."""

import json

import pytest

from cardnight.games.errors import RefusalError
from cardnight.server.messages import ONLOOKER
from cardnight.tables.actions import DealRound
from tests.tournaments.guests import SHORT, enter, gather, play, play_stage, visit

CAMBIO = {"game": "cambio", "turn_seconds": 30}
SLOW = SHORT | {"turn_seconds": 0}


@pytest.mark.parametrize("settings", [SHORT, CAMBIO], ids=["whot", "cambio"])
def test_stages_follow_by_themselves_and_the_top_players_meet_in_the_final(rig, settings):
    ada, *_ = guests = gather(rig, 9, settings, table_size=3, rounds=2, automatic=True)
    assert ada.start() == "ok"
    play(rig, guests, until=lambda: ada.progress["stage"] == 2 and ada.status == "between")
    tables = [{line["member"] for line in table["lines"]} for table in ada.state["tables"]]
    assert all(len(one & other) == 1 for one in tables[:3] for other in tables[3:])
    top = {one["id"] for one in ada.state["members"] if one["place"] <= 3}
    assert set(*ada.progress["seating"]) == top

    play(rig, guests, until=lambda: ada.status == "finished")
    (final,) = ada.tables()
    assert final["final"] and final["rounds"] == 2
    champion = next(one for one in guests if one.entrant()["place"] == 1)
    assert champion.line()["place"] == 1
    assert [len(one.own["rounds"]) for one in guests] == [6 if one.you in top else 4 for one in guests]


def test_a_whole_room_watches_a_table_without_a_seat_a_card_or_an_entry(rig):
    ada, *_ = guests = gather(rig, 4, CAMBIO)
    ada.start()
    code = ada.own["table"]["code"]
    entries = len(rig.store.logs[code])
    onlookers = [rig.visit(code) for _ in range(64)]
    assert len(rig.store.logs[code]) == entries
    one = onlookers[0]
    assert (one.you, one.round["seat"], one.table["tournament"]) == (ONLOOKER, None, ada.code)
    assert {one.do("join", name="Eve"), one.do("say", text="hi"), one.move("0 draw")} == {"onlooker"}

    play(rig, guests, until=lambda: ada.status != "playing")
    assert "outcome" in one.round
    private = [event for event in one.events if event["kind"] in ("look", "draw")]
    assert private and not any("card" in event for event in private)


def test_a_seat_at_a_table_is_told_to_its_own_player_alone(rig):
    ada, bola, *_ = gather(rig, 4)
    screen = visit(rig, ada.code)
    ada.start()
    secrets = ada.own["table"]["token"], ada.token, rig.tournaments.open[ada.code].live.tournament.secret
    heard = b"".join(bola.heard + screen.heard).decode()
    assert not any(secret in heard for secret in secrets)
    assert not any(secret in json.dumps(rig.store.logs) for secret in secrets[:2])


def test_nobody_at_a_tournaments_table_is_its_host_or_can_stop_its_clock(rig):
    ada, *_ = guests = gather(rig, 4, rounds=2)
    ada.start()
    play(rig, guests, until=lambda: ada.tables()[0].get("rounds"))
    seat = ada.seat
    assert (seat.table["host"], seat.table["dealers"]) == (None, [])
    tries = seat.do("start", after=1), seat.do("pause-table"), seat.do("add-bot"), seat.do("join", name="X")
    assert set(tries) == {"tournament-table"}
    rig.wait(15)
    assert (seat.table["status"], seat.table["rounds"]) == ("playing", 2)


def test_a_place_moves_to_another_device_with_its_seat(rig):
    ada, bola, *_ = gather(rig, 4)
    ada.start()
    bola.sit_down()
    assert bola.do("move-seat") == "ok"
    tablet = visit(rig, ada.code, bola.handover, tab="tablet")
    tablet.sit_down()
    assert (bola.bye, bola.seat.bye) == ("replaced", "replaced")
    assert (tablet.you, tablet.seat.view) == (bola.you, bola.seat.view)
    assert visit(rig, ada.code, bola.handover).you is None
    assert visit(rig, ada.code, bola.token, tab="phone", resume=True).bye == "replaced"


def test_a_no_show_is_stood_in_for_forfeits_and_sits_out_until_back(rig):
    *here, gone = gather(rig, 5, table_size=5, stages=3)
    ada = here[0]
    gone.go_away()
    rig.wait(60)
    ada.start()
    ada.sit_down()
    assert ada.seat.member(gone)["presence"] == "stand-in"
    play(rig, here, until=lambda: ada.status != "playing")
    assert (ada.line(gone)["place"], ada.entrant(gone)["place"]) == (0, 5)
    play_stage(rig, here)
    assert ada.line(gone) is None
    gone.connect()
    assert len(gone.own["rounds"]) == 1
    assert gone.you in ada.progress["seating"][0]


def test_someone_who_is_there_forfeits_only_once_a_bot_has_taken_their_seat(rig):
    for seconds, forfeits in (45, False), (400, True):
        ada, *_ = guests = gather(rig, 4, {"game": "whot", "turn_seconds": 30, "rules": {"hand": 8}})
        ada.start()
        for guest in guests:
            guest.sit_down()
        rig.wait(seconds)
        ada.do("call-time", stage=1)
        rig.wait(60)
        assert [ada.line(guest)["place"] == 0 for guest in guests] == [forfeits] * 4


def test_a_deal_that_two_servers_ask_for_is_dealt_once(rig):
    ada, *_ = guests = gather(rig, 4, rounds=3)
    ada.start()
    play(rig, guests, until=lambda: ada.tables()[0].get("rounds") == 2)
    with pytest.raises(RefusalError, match="dealt already"):
        rig.run(rig.tables.open[ada.seat.code].act(DealRound(after=1)))


def test_someone_who_misses_a_round_but_is_back_for_the_last_forfeits_nothing(rig):
    *here, late = guests = gather(rig, 4, rounds=2)
    here[0].start()
    play(rig, here, until=lambda: late.tables()[0].get("rounds"))
    assert late.own["rounds"][0]["absent"] == [late.you]
    play(rig, guests, until=lambda: late.status != "playing")
    assert late.line()["place"] > 0


@pytest.mark.parametrize("settings", [SLOW, {"game": "cambio"}], ids=["whot", "cambio"])
def test_when_time_is_up_bots_finish_the_round_and_it_counts(rig, settings):
    ada, *_ = guests = gather(rig, 4, settings, minutes=5, rounds=3)
    ada.start()
    for guest in guests:
        guest.sit_down()
    rig.wait(299)
    assert ada.seat.table["status"] == "playing"
    rig.wait(1)
    (table,) = ada.tables()
    assert (ada.status, table["rounds"], table["played_out"]) == ("between", 1, True)
    assert all(line["place"] for line in table["lines"])
    assert list(ada.seat.round["outcome"]["scores"]) == [line.get("score", 0) for line in table["lines"]]
    assert json.loads(rig.store.rounds[ada.own["rounds"][0]["replay"]])["bot_moves"]


def test_no_round_is_dealt_in_the_last_fifth_of_a_stage(rig):
    ada, *_ = guests = gather(rig, 4, SLOW, minutes=30, rounds=3)
    ada.start()
    for guest in guests:
        guest.sit_down()
    rig.wait(24 * 60)
    play(rig, guests, until=lambda: ada.status != "playing")
    assert (ada.tables()[0]["rounds"], "played_out" in ada.tables()[0]) == (1, False)


def test_a_table_with_nobody_at_it_keeps_the_others_two_minutes(rig):
    ada, *_ = guests = gather(rig, 8)
    here = [
        one for one in guests if one.you in next(table for table in ada.progress["seating"] if 0 in table)
    ]
    began = rig.clock.time
    play_stage(rig, here)
    assert 120 <= (rig.clock.time - began) / 1000 <= 131
    assert sorted(ada.line(one)["place"] > 0 for one in guests) == [False] * 4 + [True] * 4


def test_with_everyone_gone_it_still_ends_on_time(rig):
    ada, *_ = guests = gather(rig, 6, minutes=5, automatic=True)
    screen = visit(rig, ada.code)
    ada.start()
    for guest in guests:
        guest.go_away()
    rig.wait(3 * 300 + 2 * 40)
    assert (screen.status, screen.progress["stage"]) == ("finished", 3)


@pytest.mark.parametrize("lost", ["crash", "sleep", "set back"])
def test_time_that_the_server_loses_is_given_back(rig, lost):
    ada, *_ = guests = gather(rig, 4, SLOW, minutes=5)
    ada.start()
    rig.wait(100)
    if lost == "crash":
        rig.crash(down_for=3600)
        for guest in guests:
            guest.connect()
    else:
        rig.jump(3600 if lost == "sleep" else -3600)
    rig.wait(10)
    assert 190 <= (ada.progress["ends_at"] - rig.clock.time) / 1000 <= 200


def test_when_all_but_one_leave_a_table_it_is_theirs_and_with_one_left_the_tournament_ends(rig):
    ada, *others = gather(rig, 4)
    ada.start()
    ada.sit_down()
    for other in others:
        assert (other.do("leave"), other.bye) == ("ok", "left")
    assert (ada.status, ada.line()["points"], ada.entrant()["place"]) == ("finished", 120, 1)


def test_a_command_that_is_sent_again_acts_once(rig):
    ada, bola, *_ = gather(rig, 4)
    for name, id in ("One", "a"), ("Two", "b"), ("One", "a"):
        assert ada.do("rename", id=id, member=bola.you, name=name) == "ok"
    assert bola.entrant()["name"] == "Two"
    late = enter(rig, ada.code, "Late")
    late.answers.clear()
    late.connect()
    assert (late.do("join", id=late.last_id, name="Late"), len(ada.state["members"])) == ("ok", 5)
