"""Whoever comes back is told what they missed, and is shown each face once."""

import pytest

from cardnight.games.cambio.cards import CARDS
from cardnight.tables import saving
from tests.server.scenes import cambio, whot, window


def back(player, seen=0, **hello):
    """The story on a new socket. A `seen` of 0 is a page that remembers nothing."""
    player.connect(seen=seen, tab="tab", **hello)
    return player.wire.messages[1]["story"]


def saw(player):
    player.send({"type": "saw", "step": player.round["step"]})


def missed(story):
    return [
        event["kind"] for move in story["moves"] if move["step"] > story["seen"] for event in move["events"]
    ]


def faces_told(story):
    return [event["card"] for move in story["moves"] for event in move["events"] if "card" in event]


def look_with_a_seven(rig):
    """Ada has looked at the 4 of spades. Gives the players, and the step before the look."""
    players = window(rig, deck="7D JD 5D 6D")
    rig.wait(4)
    step = players[0].round["step"]
    assert players[0].move("0 look 0.3") == "ok"
    return players, step


def bayo_swaps(rig, bayo, slot):
    assert bayo.move("1 draw") == bayo.move("1 discard") == "ok"
    rig.wait(4)
    assert bayo.move("1 look 1.0") == bayo.move(f"1 swap 1.0 {slot}") == "ok"


def test_a_client_that_asks_for_no_story_is_sent_none(rig):
    (ada, _, _), _ = look_with_a_seven(rig)
    ada.connect()
    assert "story" not in ada.wire.messages[1]


def test_a_reconnect_is_told_only_what_it_missed_and_a_reload_the_whole_round(rig):
    (_, bayo, chi), _ = look_with_a_seven(rig)
    seen = chi.round["step"]
    back(chi, seen)
    bayo_swaps(rig, bayo, "2.1")
    resumed, reloaded = back(chi, seen, resume=True), back(chi, seen)
    assert missed(resumed) == missed(reloaded) == ["draw", "discard", "close", "look", "swap"]
    assert resumed["moves"] == reloaded["moves"][-5:]
    assert resumed["moves"][-1]["events"] == [{"kind": "swap", "seat": 1, "source": "1.0", "target": "2.1"}]
    assert reloaded["moves"][0]["events"][0]["kind"] == "deal"


def test_a_look_that_never_arrived_is_shown_however_late_and_then_never_again(rig):
    (ada, *others), step = look_with_a_seven(rig)
    for player in (ada, *others):
        player.disconnect()
    rig.wait(3600)
    assert back(ada, step)["faces"] == back(ada, step)["faces"] == {"0.3": "4S"}
    assert back(ada, step)["moves"][-1]["own"]
    saw(ada)
    assert "faces" not in back(ada, step)


@pytest.mark.parametrize("word", ["saw", "saw, and left", "looked", "hello"])
def test_a_look_that_arrived_is_not_shown_afresh_to_a_page_that_remembers_nothing(rig, word):
    (ada, _, _), step = look_with_a_seven(rig)
    if word == "looked":
        ada.do("looked")
    elif word == "hello":
        back(ada, step + 1)
    else:
        saw(ada)
    if word == "saw, and left":
        ada.disconnect()
    rig.wait(5)
    back(ada)
    assert set(str(ada.wire.messages).split("'")) & set(CARDS) == {"9S", "7D"}


def test_what_was_seen_outlives_the_server(rig):
    ada, _ = rig.table("cambio")
    ada.move(ada.legal[0])
    saw(ada)
    ada.disconnect()
    rig.crash(down_for=10)
    assert "faces" not in back(ada)
    assert saving.restore(ada.code, None, rig.store.logs[ada.code]).seen == rig.state(ada).seen != {}


def test_a_reload_gets_only_the_rest_of_a_look_and_a_reconnect_none_of_it(rig):
    (ada, _, _), step = look_with_a_seven(rig)
    rig.wait(2)
    story = back(ada, step + 1)
    assert (story["looks_ms"], "faces" in story, len(ada.round["looks"])) == (3000, False, 1)
    back(ada, step + 1, resume=True)
    assert "looks" not in ada.round


def test_a_players_own_move_shows_that_they_saw_all_before_it(rig):
    ada, bayo = rig.table("cambio")
    assert ada.move(ada.legal[0]) == bayo.move(bayo.legal[0]) == ada.move("0 draw") == "ok"
    rig.wait(6)
    assert "faces" not in back(ada)


def test_an_unseen_face_is_shown_where_its_card_has_gone(rig):
    (ada, bayo, _), step = look_with_a_seven(rig)
    bayo_swaps(rig, bayo, "0.3")
    assert back(ada, step)["faces"] == {"1.0": "4S"}


def test_a_card_taken_from_the_pile_is_shown_only_to_whoever_missed_it(rig):
    ada, bayo, chi = cambio(rig)
    assert ada.move("0 take") == "ok"
    saw(bayo)
    assert ada.move("0 replace 0.2") == "ok"
    assert faces_told(back(bayo)) == faces_told(back(chi)) == ["3S"]
    assert (back(bayo).get("faces"), back(chi)["faces"]) == (None, {"0.2": "9S"})


def test_a_stand_ins_moves_are_marked_and_its_looks_are_shown_on_return(rig):
    ada, _ = rig.table("cambio")
    ada.disconnect()
    rig.wait(46.5)
    story = back(ada)
    hand = rig.state(ada).round.position().hands[0]
    assert [move.get("by_bot") for move in story["moves"]] == [None, True]
    assert len(story["faces"]) == 2
    assert all(hand[int(place[2])] == card for place, card in story["faces"].items())


def test_a_timed_out_player_is_told_that_the_table_moved_and_sees_its_card(rig):
    ada, _, _ = cambio(rig, turn_seconds=10)
    heard = len(ada.wire.messages)
    rig.wait(9.5)
    (update,) = (message for message in ada.wire.messages[heard:] if "events" in message)
    assert (update["by_bot"], update["events"][0]["card"]) == (True, "2D")
    assert ada.move("0 discard") == "ok"
    assert "by_bot" not in ada.wire.messages[-1]


def test_a_whot_player_is_told_their_own_cards_and_nobody_elses(rig):
    ada, bayo = whot(rig, "star-3 star-4", "cross-3 cross-5")
    assert ada.move("0 draw") == bayo.move("1 draw") == "ok"
    assert faces_told(back(ada)) == ["star-3", "star-4", "circle-7", "square-10"]


def test_a_newcomer_has_missed_nothing(rig):
    (ada, _, _), _ = look_with_a_seven(rig)
    story = back(rig.join(ada.code, "Late"))
    assert (missed(story), faces_told(story)) == ([], ["9S", "7D"])


def test_a_long_round_is_told_from_its_latest_moves(rig, monkeypatch):
    (ada, _, _), step = look_with_a_seven(rig)
    monkeypatch.setattr("cardnight.tables.projection.MOVES_TOLD", 2)
    assert [move["step"] for move in back(ada)["moves"]] == [step, step + 1]


def test_a_step_that_has_not_come_is_not_believed(rig):
    ada, _ = rig.table("cambio")
    back(ada)
    story = back(ada, 1000, resume=True)
    assert (story["seen"], len(story["moves"])) == (0, 1)
