from collections import Counter

import pytest

from cardnight.games.errors import UnreadableError
from tests.games.rounds import played, whot

PLAIN = "cross-3 cross-10 cross-11"


def dealt(players=2, seed="", **rules):
    return played(game="whot", players=players, seed=seed, rules=rules).position()


def sizes(game):
    return [len(hand) for hand in game.hands]


def test_the_uniform_deck_has_every_shape_alike():
    hands = [hand for seed in range(20) for hand in dealt(6, str(seed), deck="uniform", hand=8).hands]
    shapes = ["circle", "triangle", "cross", "square", "star"]
    numbers = [1, 2, 3, 5, 7, 8, 10, 11, 12, 13, 14]
    assert {card for hand in hands for card in hand} == {f"{s}-{n}" for s in shapes for n in numbers} | {
        "whot"
    }


@pytest.mark.parametrize("whots", range(6))
def test_the_deck_has_as_many_whots_as_asked(whots):
    deals = [dealt(4, str(seed), whots=whots, hand=8) for seed in range(60)]
    assert max(Counter(card for hand in deal.hands for card in hand)["whot"] for deal in deals) == whots
    assert max(deal.deck for deal in deals) == 49 + whots - 32 - 1


@pytest.mark.parametrize("hand", [3, 8])
def test_hands_are_of_the_size_asked(hand):
    assert [len(cards) for cards in dealt(3, hand=hand).hands] == [hand] * 3


def test_a_deal_must_leave_ten_cards():
    assert len(dealt(5, hand=8, whots=1).hands) == 5
    with pytest.raises(UnreadableError, match="leaves 9 cards"):
        dealt(5, hand=8, whots=0)


@pytest.mark.parametrize(
    ("card", "rules", "seat"),
    [
        ("circle-1", {"hold_on": "skip"}, 2),
        ("circle-1", {"hold_on": "again"}, 0),
        ("circle-8", {"suspension": False}, 1),
        ("circle-8", {"suspension": True}, 2),
        ("circle-14", {"market_again": False}, 1),
        ("circle-14", {"market_again": True}, 0),
        ("circle-1", {"preset": "naija", "hold_on": "skip"}, 2),
    ],
)
def test_who_plays_after_a_special(card, rules, seat):
    game = whot([f"{card} star-3 star-4", PLAIN, "square-3 square-7"], "circle-7", **rules)
    assert game.play(f"0 play {card}").legal == {f"{seat} draw"}


@pytest.mark.parametrize(("number", "option", "pick"), [(2, "two_answer", 2), (5, "five_answer", 3)])
@pytest.mark.parametrize("answer", ["stack", "pass", "cancel", "none"])
def test_answering_a_pick(number, option, pick, answer):
    hands = [f"circle-{number} star-3 star-4", f"cross-{number} cross-10 cross-11"]
    game = whot(hands, "circle-7", **{option: answer}).play(f"0 play circle-{number}")
    if answer == "none":
        assert game.legal == {"1 draw"}
    else:
        game.play(f"1 play cross-{number}", "0 draw")
        assert len(game.hands[0]) == 2 + {"stack": 2 * pick, "pass": pick, "cancel": 1}[answer]


@pytest.mark.parametrize(("pick", "held"), [("circle-2", "circle-5"), ("circle-5", "circle-2")])
def test_neither_the_other_pick_nor_a_whot_answers(pick, held):
    game = whot([f"{pick} star-3 star-4", f"{held} whot cross-3"], "circle-7", five_answer="stack")
    assert game.play(f"0 play {pick}").legal == {"1 draw"}


def test_without_must_play_a_player_may_draw_anyway():
    game = whot(["circle-3 star-4", PLAIN], "circle-7", must_play=False)
    assert game.legal == {"0 play circle-3", "0 draw"}


def test_a_special_that_cannot_finish_draws_first_and_then_acts():
    game = whot(["circle-14", PLAIN], "circle-7", deck="star-3 star-4", finish_on_special=False)
    game.play("0 play circle-14")
    assert game.hands[0] == ["star-3"]
    assert "star-4" in game.hands[1]
    assert game.legal == {"0 last-card", "0 forget"}


@pytest.mark.parametrize(("suspension", "winners"), [(False, [0]), (True, [])])
def test_an_eight_finishes_unless_it_is_special(suspension, winners):
    game = whot(["circle-8", PLAIN], "circle-7", finish_on_special=False, suspension=suspension)
    assert game.play("0 play circle-8").winners == winners


@pytest.mark.parametrize("penalty", [1, 5])
def test_forgetting_costs_the_penalty(penalty):
    game = whot(["circle-3 star-4", PLAIN], "circle-7", last_card_penalty=penalty)
    assert sizes(game.play("0 play circle-3", "0 forget")) == [1 + penalty, 3]


def test_with_no_penalty_there_is_no_wait():
    game = whot(["circle-3 star-4", PLAIN], "circle-7", last_card_penalty=0)
    assert game.play("0 play circle-3").legal == {"1 play cross-3"}


def test_forgetting_leaves_a_pick_standing():
    game = whot(["circle-2 star-4", PLAIN], "circle-7")
    assert sizes(game.play("0 play circle-2", "0 forget", "1 draw")) == [3, 5]


@pytest.mark.parametrize(("empty_market", "winners"), [("reshuffle", []), ("count", [0, 1])])
def test_an_empty_market(empty_market, winners):
    game = whot(["star-4 cross-5", "square-13"], "circle-3 circle-7", deck="", empty_market=empty_market)
    assert game.play("0 draw").winners == winners


def test_the_market_can_run_out_in_the_middle_of_a_pick():
    game = whot(["circle-5 star-7 star-8", "cross-3"], "circle-7", deck="square-1", empty_market="count")
    game.play("0 play circle-5", "1 draw")
    assert (game.winners, game.scores) == ([1], [30, 4])
