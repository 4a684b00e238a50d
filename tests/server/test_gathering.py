"""Who is ready for the deal, and in what order they sit."""

import pytest

THREE = ["Ada", "Bayo", "Chi"]


def names(player, ids=None):
    by_id = {one["id"]: one["name"] for one in player.table["members"]}
    return [by_id[id] for id in ids or by_id]


def test_the_lobby_shows_who_is_ready_or_learning_and_the_host_can_still_start(rig):
    ada, bayo, chi = rig.table(people=THREE, start=False, rules={"hand": 3})
    assert bayo.do("ready") == chi.do("ready", learning=True) == "ok"
    shown = [(one["ready"], one["learning"]) for one in ada.table["members"]]
    assert shown == [(False, False), (True, False), (False, True)]
    assert ada.do("start", after=0) == "ok"
    assert (chi.round["seat"], bayo.do("ready")) == (2, "ok")
    rig.play_round(ada, bayo, chi)
    ada.do("end-match")
    assert not any(one["ready"] or one["learning"] for one in ada.table["members"])


def test_someone_is_ready_only_while_they_are_here_and_have_not_taken_it_back(rig):
    ada, bayo = rig.table(start=False)
    bayo.do("ready"), bayo.disconnect()
    assert not ada.member(bayo)["ready"]
    bayo.connect()
    assert ada.member(bayo)["ready"]
    bayo.do("ready", ready=False)
    assert not ada.member(bayo)["ready"]


def test_play_goes_in_the_hosts_order_and_the_lead_moves_along_it(rig):
    ada, bayo, chi = players = rig.table(people=THREE, start=False, rules={"hand": 3})
    assert ada.do("arrange", order=[chi.you, ada.you, bayo.you]) == "ok"
    assert names(bayo) == ["Chi", "Ada", "Bayo"]
    rig.crash()
    for player in players:
        player.connect()
    leaders = []
    for round in range(4):
        assert ada.do("start", after=round) == "ok"
        assert names(ada, ada.table["seats"]) == ["Chi", "Ada", "Bayo"]
        leaders.append(rig.state(ada).round.record().first)
        rig.play_round(*players)
    assert leaders == [0, 1, 2, 0]


def test_a_new_order_in_mid_match_waits_for_the_deal_and_keeps_the_scores(rig):
    ada, bayo, chi = players = rig.table(people=THREE, match="points", target=1000, rules={"hand": 3})
    ada.do("arrange", order=[chi.you, bayo.you])
    assert [player.round["seat"] for player in players] == [0, 1, 2]
    rig.play_round(*players)
    ada.do("start", after=1)
    assert [player.round["seat"] for player in players] == [2, 1, 0]
    rig.play_round(*players)
    first, second = (result["scores"] for result in ada.table["match"]["rounds"])
    totals = {one["member"]: one["points"] for one in ada.table["match"]["standings"]}
    assert [totals[player.you] for player in players] == [first[n] + second[2 - n] for n in range(3)]


def test_latecomers_sit_last_and_those_who_came_first_keep_their_claims(rig):
    ada, bayo, chi = rig.table(people=THREE, bots=["easy"], start=False)
    ada.do("arrange", order=[chi.you, 1, bayo.you, ada.you])
    rig.join(ada.code, "Dayo")
    assert names(ada) == ["Chi", "Tortoise", "Bayo", "Ada", "Dayo"]
    ada.do("leave")
    assert chi.table["host"] == bayo.you


@pytest.mark.parametrize(
    ("order", "refusal"), [([1, 1], "bad-order"), ([1, 7], "no-such-member"), ([0] * 65, "bad-message")]
)
def test_a_bad_order_is_refused(rig, order, refusal):
    ada, bayo = rig.table(start=False)
    assert (ada.do("arrange", order=order), names(bayo)) == (refusal, ["Ada", "Bayo"])


def test_only_the_host_arranges(rig):
    _, bayo = rig.table(start=False)
    assert bayo.do("arrange", order=[1, 0]) == "host-only"
