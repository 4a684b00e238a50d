"""The organiser's jobs, doing without an organiser, and what is refused."""

import pytest

from cardnight.games.errors import RefusalError
from cardnight.server import limits
from cardnight.store.protocol import TOURNAMENT, FullError
from tests.tournaments.guests import SHORT, enter, gather, play, play_stage, visit


def table_of(guest):
    return next(n for n, table in enumerate(guest.progress["seating"], 1) if guest.you in table)


def test_only_the_organiser_does_the_organisers_jobs(rig):
    ada, bola, *_ = guests = gather(rig, 8)
    play_stage(rig, guests)
    jobs = {
        "start": {"after": 1},
        "plan": {"plan": ada.state["plan"]},
        "let-in": {"member": 2},
        "rename": {"member": 2, "name": "X"},
        "remove": {"member": 2},
        "reseat": {"member": 2, "table": 1},
        "correct": {"table": ada.tables()[0]["code"], "places": [0, 0, 0, 1]},
        "call-time": {"stage": 1},
        "appoint": {"member": bola.you},
    }
    stranger, entries = visit(rig, ada.code), len(rig.store.logs[TOURNAMENT + ada.code])
    assert {bola.do(job, **fields) for job, fields in jobs.items()} == {"organiser-only"}
    assert {stranger.do(job, **fields) for job, fields in jobs.items()} == {"join-first"}
    assert bola.do("join", name="Another") == "organiser-only"
    assert len(rig.store.logs[TOURNAMENT + ada.code]) == entries

    assert ada.do("appoint", member=bola.you) == "ok"
    assert (ada.start(), bola.start(), bola.do("start", after=1)) == (
        "organiser-only",
        "ok",
        "already-started",
    )


def test_what_cannot_be_seated_is_explained_before_the_start(rig):
    ada, *_ = gather(rig, 3, watch=True)
    assert ada.progress["problem"]["reason"] == "A tournament needs 4 players, and has 3."
    assert ada.start() == "too-few-players"
    assert ada.do("join", name="Ada") == "ok"
    assert "problem" not in ada.progress
    ada.replan(table_size=6, settings=SHORT | {"rules": {"hand": 8, "whots": 0}})
    assert ada.progress["problem"]["reason"].startswith("A table of 6 cannot be dealt.")
    assert ada.start() == "too-few-cards"
    assert {ada.replan(table_size=7), ada.replan(stages=0), ada.replan(minutes=61)} == {"bad-message"}
    assert ada.replan(settings={"game": "poker"}) == "unknown-game"
    assert (ada.replan(table_size=4), ada.start()) == ("ok", "ok")


def test_after_the_start_only_the_length_and_the_breaks_change(rig):
    ada, *_ = guests = gather(rig, 8, stages=3)
    play_stage(rig, guests)
    assert {ada.replan(table_size=3), ada.replan(settings={"game": "cambio"})} == {"already-started"}
    assert ada.replan(stages=1, minutes=5, automatic=True) == "ok"
    rig.wait(40)
    assert (ada.tables()[0]["final"], ada.progress["ends_at"] - rig.clock.time) == (True, 300_000)
    assert ada.replan(stages=2) == "already-started"


def test_a_full_finished_or_unknown_tournament_says_which(rig):
    ada, *_ = guests = gather(rig, 64, table_size=6, stages=1)
    extra = visit(rig, ada.code)
    assert (extra.progress["door"], extra.do("join", name="X")) == ("full", "tournament-full")
    play_stage(rig, guests)
    assert extra.do("join", name="X") == "entries-closed"
    play_stage(rig, guests)
    assert (extra.progress["door"], extra.do("join", name="X")) == ("finished", "tournament-finished")
    assert ada.start() == "tournament-finished"
    assert {visit(rig, code).bye for code in ("000000", "nonsense", ada.tables()[0]["code"])} == {
        "unknown-tournament"
    }


def test_a_room_of_64_that_types_the_code_is_well_inside_its_addresss_limits(rig):
    ada, *_ = guests = gather(rig, 64)
    for _ in range(2 * limits.WRONG_CODES.burst):
        assert rig.visit(ada.code.lower()).wire.messages[0]["tournament"] == ada.code
    play_stage(rig, guests)
    left = sum(rig.tables.limits.new_tables.take(ada.address) for _ in range(limits.NEW_TABLES.burst))
    assert 0.9 * limits.NEW_TABLES.burst < left < limits.NEW_TABLES.burst - 50
    assert visit(rig, ada.code).do("join", name="One too many") == "too-many-tables"


def test_guessing_at_tournaments_is_limited_but_a_player_still_gets_in(rig):
    ada, *_ = gather(rig, 4)
    for _ in range(limits.WRONG_CODES.burst):
        visit(rig, "000000")
    with pytest.raises(RefusalError, match="Too many wrong"):
        rig.run(rig.tournaments.find(ada.code, ada.address))
    assert visit(rig, ada.code, ada.token).you == ada.you


def test_onlookers_are_limited_but_never_keep_a_player_out(rig):
    ada, *_ = gather(rig, 4)
    ada.start()
    for look in (lambda: visit(rig, ada.code), lambda: rig.visit(ada.own["table"]["code"])):
        answers = [look().answers for _ in range(limits.ONLOOKERS + 1)]
        assert answers[-2:] == [{}, {None: "too-many-watchers"}]
    ada.connect()
    ada.sit_down()
    assert (ada.wire.closed, ada.seat.you) == (False, ada.you)


def test_a_latecomer_waits_to_be_let_in_and_starts_on_nothing(rig):
    ada, *_ = guests = gather(rig, 4)
    ada.start()
    late, later = enter(rig, ada.code, "Late"), enter(rig, ada.code, "Late")
    assert (later.entrant()["role"], later.entrant()["name"]) == ("latecomer", "Late 2")
    assert ada.do("let-in", member=late.you) == "ok"
    play(rig, guests, until=lambda: ada.status != "playing")
    assert (late.entrant()["place"], late.entrant().get("points", 0)) == (5, 0)
    ada.start()
    assert (bool(late.own["table"]), later.own["table"], later.entrant()["role"]) == (True, None, "watcher")


def test_a_new_name_and_a_removal_reach_the_table(rig):
    ada, bola, chidi, dayo = guests = gather(rig, 4)
    ada.start()
    for guest in guests:
        guest.sit_down()
    assert ada.do("rename", member=bola.you, name=" Bọ́lá\u202e ") == "ok"
    assert ada.do("rename", member=bola.you, name="\u200b") == "empty-name"
    assert ada.seat.member(bola)["name"] == "Bọ́lá"
    assert ada.do("remove", member=chidi.you) == "ok"
    assert (chidi.bye, chidi.seat.bye, visit(rig, ada.code, chidi.token).bye) == ("removed",) * 3
    play(rig, [ada, bola, dayo], until=lambda: ada.status != "playing")
    assert (ada.line(chidi)["place"], ada.entrant(chidi)["place"]) == (0, 4)


def test_someone_removed_before_playing_leaves_no_trace_but_is_told(rig):
    ada, bola, *_ = gather(rig, 5)
    ada.do("remove", member=bola.you)
    assert (bola.bye, visit(rig, ada.code, bola.token).bye) == ("removed", "removed")
    assert [len(ada.state["members"]), *map(len, ada.progress["seating"])] == [4, 4]


def test_a_move_keeps_the_tables_even_and_outlasts_a_newcomer(rig):
    ada, *_ = guests = gather(rig, 10)
    assert list(map(len, ada.progress["seating"])) == [4, 3, 3]
    mover = next(one for one in guests if table_of(one) == 1)
    assert ada.do("reseat", member=mover.you, table=3) == "ok"
    assert (table_of(mover), list(map(len, ada.progress["seating"]))) == (3, [3, 3, 4])
    other = next(one for one in guests if table_of(one) == 2)
    assert ada.do("reseat", member=mover.you, table=1, swap=other.you) == "no-such-member"
    assert ada.do("reseat", member=mover.you, table=4) == "no-such-table"
    assert ada.do("reseat", member=mover.you, table=2, swap=other.you) == "ok"
    before = [table_of(one) for one in guests]
    enter(rig, ada.code, "Newcomer")
    assert [table_of(one) for one in guests] == before
    ada.start()
    assert mover.own["table"]["code"] == ada.tables()[1]["code"]
    assert ada.do("reseat", member=mover.you, table=1) == "already-started"


def test_a_correction_is_shown_to_all_and_changes_who_is_in_the_final(rig):
    ada, *_ = guests = gather(rig, 4, table_size=2, stages=1)
    screen = visit(rig, ada.code)
    ada.start()
    code = ada.tables()[0]["code"]
    assert ada.do("correct", table=code, places=[1, 2]) == "table-in-play"
    play(rig, guests, until=lambda: ada.status != "playing")
    lines = ada.tables()[0]["lines"]
    before, loser = [line["place"] for line in lines], max(lines, key=lambda line: line["place"])["member"]
    assert ada.do("correct", table=code, places=before) == "same-places"
    assert ada.do("correct", table=code, places=[1]) == "bad-places"
    assert ada.do("correct", table="000000", places=before) == "no-such-table"
    assert loser not in ada.progress["seating"][0]
    assert ada.do("correct", table=code, places=before[::-1], reason=" A flat\nbattery ") == "ok"
    assert screen.state["corrections"] == [
        {
            "table": code,
            "by": "Organiser",
            "before": before,
            "after": before[::-1],
            "reason": "A flat battery",
        }
    ]
    assert loser in screen.progress["seating"][0]


def test_the_organiser_can_end_a_stage_in_a_minute(rig):
    ada, *_ = gather(rig, 4)
    ada.start()
    assert (ada.do("call-time", stage=2), ada.do("call-time", stage=1)) == ("stage-over", "ok")
    rig.wait(59)
    assert ada.status == "playing"
    rig.wait(1)
    assert ada.status == "between"


def test_an_absent_organiser_stops_nothing_and_has_the_job_when_back(rig):
    ada, bola, *_ = guests = gather(rig, 4, watch=True, stages=3)
    ada.go_away()
    assert bola.start() == "organiser-only"
    rig.wait(90)
    assert (bola.status, bola.start()) == ("lobby", "ok")
    assert enter(rig, ada.code, "Late").entrant()["role"] == "player"
    assert bola.do("remove", member=2) == "organiser-only"
    play(rig, guests[1:], until=lambda: bola.progress["stage"] == 2)
    ada.connect()
    play(rig, guests[1:], until=lambda: bola.status == "between")
    later = enter(rig, ada.code, "Later")
    rig.wait(599)
    assert later.entrant()["role"] == "latecomer"
    assert (bola.status, bola.start()) == ("between", "organiser-only")
    rig.wait(1)
    assert (bola.start(), bool(later.own["table"])) == ("ok", True)


def test_an_organiser_who_leaves_passes_the_job_to_someone_who_is_there(rig):
    ada, bola, chidi, _ = gather(rig, 4)
    bola.go_away()
    ada.do("leave")
    assert chidi.progress["organiser"] == chidi.you


def test_a_full_disk_loses_nothing_and_it_goes_on_by_itself(rig):
    ada, *_ = gather(rig, 4, minutes=1)
    ada.start()
    rig.store.failure = FullError("full")
    assert ada.do("rename", member=1, name="X") == "storage"
    rig.wait(600)
    rig.store.failure = None
    rig.wait(50)
    assert ada.status == "playing"
    rig.wait(12)
    assert ada.status == "between"


def test_a_code_that_another_table_has_is_replaced(rig, monkeypatch):
    (host,) = rig.table(people=["Host"], start=False)
    ada, *_ = gather(rig, 4)
    codes = iter([host.code, "CCCCCC"])
    monkeypatch.setattr("cardnight.server.tournaments.director.new_code", lambda: next(codes))
    ada.start()
    assert (ada.own["table"]["code"], rig.state(host).status) == ("CCCCCC", "lobby")


def test_damage_to_a_table_ends_its_match_and_damage_to_the_log_is_named(rig):
    ada, *_ = gather(rig, 4)
    ada.start()
    code = ada.own["table"]["code"]
    rig.store.logs[code][0], rig.store.snapshots[code] = "{", (0, "{")
    rig.store.snapshots[TOURNAMENT + ada.code] = 0, "{"
    rig.crash()
    ada.connect()
    assert (ada.status, ada.line()["points"]) == ("between", 60)
    rig.store.logs[TOURNAMENT + ada.code][2] = "{"
    rig.crash()
    assert visit(rig, ada.code).bye == "damaged-tournament"


def test_a_database_that_goes_back_is_read_again(rig):
    ada, *_, last = gather(rig, 4)
    del rig.store.logs[TOURNAMENT + ada.code][-2:]
    assert (ada.do("rename", member=1, name="X"), ada.wire.closed, last.wire.closed) == (None, True, True)
    ada.connect()
    assert len(ada.state["members"]) == 3
