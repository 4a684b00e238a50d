"""People reload, drop out, come back, arrive late and leave, and the table carries on."""

import os
from dataclasses import replace

import pytest

from cardnight.games.records import read_record
from cardnight.server.codes import read_code
from cardnight.server.page import build_of
from tests.server.rig import Player
from tests.server.scenes import cambio, whot, window

HANDS = ("circle-3 star-4 star-5", "cross-3 cross-1 cross-7", "circle-4 star-1 star-2")


def test_a_reload_with_a_drawn_card_comes_back_to_it(rig):
    ada, _, _ = cambio(rig)
    ada.move("0 draw")
    before = ada.round
    ada.disconnect()
    assert rig.visit(ada.code, ada.token).round == before
    assert before["view"]["held"] == "2D"


def test_a_reload_in_an_ability_comes_back_to_it(rig):
    ada, _, _ = window(rig, deck="KD")
    rig.wait(4)
    ada.move("0 look 0.0 1.3")
    ada.disconnect()
    rig.wait(20)
    again = rig.visit(ada.code, ada.token)
    assert (again.legal, again.view["lifted"]) == (["0 swap 0.0 1.3"], {"0.0": "AS", "1.3": "KH"})


def test_a_reload_shows_a_look_only_while_it_lasts(rig):
    ada, _, _ = window(rig, deck="7D 5D")
    rig.wait(4)
    ada.move("0 look 0.3")
    ada.connect()
    assert [look["card"] for look in ada.round["looks"]] == ["4S"]
    rig.wait(5)
    ada.connect()
    assert "looks" not in ada.round


def test_a_new_socket_takes_the_seat_and_the_old_ones_late_closing_changes_nothing(rig):
    old, bayo = whot(rig, *HANDS[:2])
    new = rig.visit(old.code, old.token)
    assert (old.bye, old.wire.closed) == ("replaced", True)
    assert old.move("0 play circle-3") != "ok"
    old.disconnect()
    assert bayo.member(new)["presence"] == "here"
    assert new.move("0 play circle-3") == "ok"


def test_a_socket_that_stops_answering_is_closed(rig):
    ada, _ = rig.table()
    ada.round_trip = None
    ada.session.heartbeat()
    rig.wait(10)
    ada.session.heartbeat()
    assert not ada.wire.closed
    rig.wait(5)
    ada.session.heartbeat()
    assert ada.wire.closed


@pytest.mark.parametrize("going", [lambda one: one.disconnect(), lambda one: one.do("leave")])
def test_someone_going_out_of_turn_leaves_the_turn_and_its_timer_alone(rig, going):
    ada, _, chi = whot(rig, *HANDS, turn_seconds=20)
    rig.wait(12)
    going(chi)
    assert (ada.legal, ada.round["countdown"]["left_ms"]) == (["0 play circle-3"], 8000)
    assert ada.member(chi)["presence"] in ("away", "gone")


def test_a_bot_stands_in_after_45_seconds_and_gives_the_seat_back(rig):
    ada, bayo = whot(rig, *HANDS[:2])
    ada.disconnect()
    rig.wait(44.9)
    assert (bayo.member(ada)["presence"], bayo.view["turn"]) == ("away", 0)
    rig.wait(1)
    assert (bayo.member(ada)["presence"], bayo.view["turn"]) == ("stand-in", 1)
    ada.connect()
    bayo.move("1 play cross-3")
    rig.wait(100)
    assert (bayo.member(ada)["presence"], ada.legal) == ("here", ["0 draw"])


def test_when_the_host_leaves_another_player_is_host_and_a_bot_finishes_the_round(rig):
    ada, bayo = rig.table()
    assert (ada.do("leave"), ada.bye) == ("ok", "left")
    assert bayo.table["host"] == bayo.you
    rig.play_round(bayo)
    assert bayo.table["problem"]["code"] == "too-few-players"
    assert bayo.do("add-bot") == bayo.do("start", after=1) == "ok"
    assert ada.you not in bayo.table["seats"]


def test_a_host_who_is_away_lends_the_job_and_has_it_back(rig):
    ada, bayo = rig.table(start=False)
    ada.disconnect()
    rig.wait(9)
    assert bayo.table["host"] == ada.you
    rig.wait(1)
    assert bayo.table["host"] == bayo.you
    ada.connect()
    assert bayo.table["host"] == ada.you


def test_with_everybody_gone_the_table_pauses_and_leaves_memory(rig):
    ada, bayo = rig.table(bots=["easy"], turn_seconds=10)
    ada.disconnect()
    bayo.disconnect()
    entries = len(rig.store.logs[ada.code])
    assert rig.clock.pending == 0
    rig.wait(3600)
    rig.tables.sweep()
    assert (len(rig.store.logs[ada.code]), rig.tables.open) == (entries, {})
    ada.connect()
    assert ada.round["countdown"]["left_ms"] >= 10_000
    assert ada.member(bayo)["presence"] == "away"


def test_a_latecomer_watches_and_is_dealt_in_next_round(rig):
    ada, bayo = rig.table()
    chi = rig.join(ada.code, "Chi")
    assert (chi.round["seat"], chi.view["hand"], chi.member(chi)["watching"]) == (None, [], True)
    assert chi.move("0 draw") == "not-seated"
    rig.play_round(ada, bayo)
    assert {event["kind"] for event in chi.events if "card" in event} <= {"play", "turn-up"}
    ada.do("start", after=1)
    assert (chi.round["seat"], len(chi.view["hand"])) == (2, 5)


def test_a_latecomer_takes_a_bots_place(rig):
    (ada,) = rig.table(people=["Ada"], bots=["easy"] * 5, start=False)
    bayo = rig.join(ada.code, "Bayo")
    ada.do("start", after=0)
    assert ada.table["seats"] == [0, 1, 2, 3, 4, bayo.you]


def test_a_full_a_locked_and_a_finished_table_each_say_so(rig):
    players = rig.table(people="ABCDEF", start=False)
    host = players[0]
    late = rig.visit(host.code)
    assert (late.preview["door"], late.do("join", name="G")) == ("full", "table-full")
    assert late.do("join", name="G", watch=True) == "ok"
    host.do("lock", locked=True)
    later = rig.visit(host.code)
    assert (later.preview["door"], later.do("join", name="H", watch=True)) == ("locked", "table-locked")
    for player in [*players, late]:
        player.do("leave")
    last = rig.visit(host.code)
    assert (last.preview["door"], last.do("join", name="I")) == ("closed", "table-closed")


def test_a_removed_player_is_told_and_their_token_holds_no_seat(rig):
    ada, bayo, _ = rig.table(people="ABC")
    assert bayo.do("remove", member=ada.you) == "host-only"
    assert ada.do("remove", member=bayo.you) == "ok"
    assert bayo.bye == rig.visit(ada.code, bayo.token).bye == "removed"


def test_another_players_id_or_name_gets_no_seat(rig):
    ada, _ = rig.table()
    for claim in ("Ada", str(ada.you), rig.state(ada).members[0].token_hashes[0]):
        guest = rig.visit(ada.code, claim)
        assert guest.you is None
        assert guest.token != claim
    assert rig.join(ada.code, "Ada").round["seat"] is None


def test_names_take_any_script_and_two_alike_are_told_apart(rig):
    names = ["Ada", " ada ", "\uff21da", "Ọlámidé", "مریم", "👩‍👩‍👧"]
    host, *_ = rig.table(people=names, start=False)
    assert [one["name"] for one in host.table["members"]] == ["Ada", "ada 2", "\uff21da 3", *names[3:]]


def test_names_and_lines_lose_what_could_steer_a_layout_or_a_terminal(rig):
    ada, _ = rig.table(people=["\u202e<b>Ada</b>\x1b[2J\n", "B" + "\u0336" * 15])
    assert [one["name"] for one in ada.table["members"]] == ["<b>Ada</b>[2J", "B" + "\u0336" * 4]
    assert ada.do("say", text="a\r\nb\x00\u2066") == "ok"
    assert ada.chat[-1]["text"] == "a b"
    assert (ada.do("say", text="x" * 201), ada.do("join", name="x" * 25)) == ("long-line", "long-name")


UNSEEN = "\u034f\u17b4\u180b\u200b\u200d\u2065\u2800\u3164\ufe0f\ufff0\U000e0041\U000e0100\U000e0fff"


@pytest.mark.parametrize("unseen", UNSEEN, ids=ascii)
def test_what_is_counted_and_compared_is_what_is_seen(rig, unseen):
    twins = [f"Ad{unseen}é O", f"{unseen} Ade{unseen}\u0301 {unseen} O"]
    ada, *_ = rig.table(people=["Adé O", *twins], start=False)
    assert [one["name"][-1] for one in ada.table["members"]] == ["O", "2", "3"]
    assert ada.do("say", text="B" + ("\u0336" * 3 + unseen) * 20) == "ok"
    assert ada.chat[-1]["text"].count("\u0336") == 4
    assert ada.do("say", text=f"{unseen} {unseen}") == "empty-line"


def test_emoji_and_scripts_keep_the_invisible_characters_that_shape_them(rig):
    scotland = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
    line = f"❤\ufe0f 1\ufe0f\u20e3 🏳\ufe0f\u200d🌈 {scotland} می\u200cروم क्\u200dष"
    ada, _ = rig.table(start=False)
    assert (ada.do("say", text=line), ada.chat[-1]["text"]) == ("ok", line)


def test_chat_reaches_everyone_and_the_latest_lines_wait_for_whoever_returns(rig):
    ada, bayo = rig.table()
    for number in range(60):
        ada.do("say", text=f"line {number}")
        rig.wait(1)
    assert len(bayo.chat) == 60
    bayo.connect()
    assert [line["text"] for line in bayo.chat] == [f"line {number}" for number in range(10, 60)]


@pytest.mark.parametrize("typed", ["10C58V", "10c58v", " 1 0 c-5 8 v ", "IOCSBU", "lo\uff43sbv"])
def test_a_code_is_forgiving_to_type(typed):
    assert read_code(typed) == "10C58V"


def handover(player):
    assert player.do("move-seat") == "ok"
    return player.wire.messages[-2]["token"]


def test_a_seat_moves_to_another_device_by_a_link_that_works_once(rig):
    old, _ = rig.table()
    link = handover(old)
    new = rig.visit(old.code, link)
    assert (new.you, new.view["hand"], old.bye) == (old.you, old.view["hand"], "replaced")
    assert rig.visit(old.code, link).you is None
    assert rig.visit(old.code, new.token).you == rig.visit(old.code, old.token).you == old.you


def test_a_link_to_move_a_seat_lapses(rig):
    ada, _ = rig.table(start=False)
    link = handover(ada)
    rig.wait(601)
    assert rig.visit(ada.code, link).you is None


@pytest.mark.parametrize("by_link", [True, False])
def test_a_reconnect_leaves_a_moved_seat_where_it_is_and_a_deliberate_visit_takes_it(rig, by_link):
    old, _ = rig.table()
    old.connect(tab="old")
    token = handover(old) if by_link else old.token
    old.disconnect()
    new = Player(rig, old.code, token)
    new.connect(tab="new")
    rig.crash()
    old.connect(tab="old", resume=True)
    new.connect(tab="new", resume=True)
    assert (old.bye, new.bye, new.do("say", text="Still here")) == ("replaced", None, "ok")
    old.connect(tab="old")
    assert (new.bye, old.do("say", text="Back")) == ("replaced", "ok")


def test_the_tab_that_joined_resumes(rig):
    ada, _ = rig.table(start=False)
    chi = Player(rig, ada.code, None)
    chi.connect(tab="chi")
    chi.do("join", name="Chi")
    chi.disconnect()
    chi.connect(tab="chi", resume=True)
    assert (chi.bye, ada.member(chi)["presence"]) == (None, "here")


def test_someone_removed_while_away_is_told_so_after_the_table_has_forgotten_them(rig):
    ada, bayo = rig.table(start=False)
    bayo.disconnect()
    assert ada.do("remove", member=bayo.you) == ada.do("add-bot") == ada.do("start", after=0) == "ok"
    rig.play_round(ada)
    rig.crash()
    bayo.connect()
    assert bayo.you not in [member.id for member in rig.state(ada).members]
    assert bayo.bye == "removed"


def test_a_record_says_which_moves_a_bot_made_for_a_person(rig):
    ada, bayo = rig.table(bots=["easy"], rules={"must_play": False})
    assert ada.move("0 draw") == "ok"
    while not bayo.legal:
        rig.wait(1)
    assert bayo.move("2 draw") == bayo.do("leave") == "ok"
    rig.play_round(ada)
    record = read_record(*rig.store.rounds.values())
    bayos = [n for n, move in enumerate(record.moves) if move.startswith("2 ")]
    assert list(record.bot_moves) == bayos[1:] != []


def test_the_welcome_names_the_build_that_is_served_now(rig, tmp_path):
    rig.tables.services = replace(rig.tables.services, build=lambda: build_of(tmp_path))
    ada, _ = rig.table()
    assert "build" not in ada.wire.messages[0]
    for modified, name in enumerate(["index-one.js", "index-two.js"]):
        (tmp_path / "index.html").write_text(f'<script type="module" src="./assets/{name}"></script>')
        os.utime(tmp_path / "index.html", (modified, modified))
        ada.connect()
        assert ada.wire.messages[0]["build"] == name


def test_someone_who_arrives_during_the_deal_sees_it_but_not_once_a_move_is_made(rig):
    ada, bayo = rig.table()
    bayo.connect()
    assert bayo.wire.messages[1]["events"][0]["kind"] == "deal"

    assert ada.move(ada.legal[0]) == "ok"
    rig.crash()
    ada.connect()
    bayo.connect()
    assert "events" not in bayo.wire.messages[1]
