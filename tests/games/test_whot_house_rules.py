from collections import Counter

import pytest

from cardnight.games.errors import IllegalMoveError, UnreadableError
from cardnight.games.whot.moves import read_move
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


SEVENS = "circle-7 triangle-7 cross-7 square-7 star-7"


def told(game):
    return [(event.kind, event.count) for event in game.round.events(None)]


def test_five_of_a_number_can_be_played_in_165_ways():
    assert len(whot([SEVENS, PLAIN], "whot", decking=True).round.legal()) == 165


def test_the_cards_between_the_first_and_the_last_are_laid_in_the_decks_order():
    game = whot([f"{SEVENS} star-3", PLAIN], "star-4", decking=True)
    game.play("0 PLAY star-7 square-7  Circle-7 cross-7 triangle-7")
    laid = ("star-7", "circle-7", "cross-7", "square-7", "triangle-7")
    (move,) = map(read_move, game.round.record().moves)
    assert (move, move.card, move.cards) == (f"0 play {' '.join(laid)}", "star-7", laid)
    assert tuple(event.card for event in game.round.events(1)) == laid


@pytest.mark.parametrize(
    ("cards", "decking", "code"),
    [
        ("circle-7 star-7", False, "no-decking"),
        ("circle-7 circle-3", True, "mixed-numbers"),
        ("circle-7 whot", True, "whot-alone"),
        ("circle-7 circle-7", True, "card-twice"),
        ("circle-7 cross-7", True, "not-in-hand"),
        ("star-7 circle-7", True, "no-match"),
    ],
)
def test_cards_that_cannot_go_together_have_a_reason(cards, decking, code):
    with pytest.raises(IllegalMoveError) as refusal:
        whot(["circle-7 star-7 circle-3 whot", PLAIN], "circle-4", decking=decking).play(f"0 play {cards}")
    assert refusal.value.code == code


@pytest.mark.parametrize(
    ("number", "rules", "calls"),
    [
        (2, {}, [("pick-two", 4)]),
        (1, {}, [("hold-on", 2), ("continue", None)]),
        (1, {"hold_on": "again"}, [("hold-on", None), ("continue", None)]),
        (14, {}, [("general-market", 2), *[("pick", None)] * 4]),
    ],
)
def test_the_calls_of_several_cards_add_up_to_one(number, rules, calls):
    cards = f"circle-{number} triangle-{number}"
    game = whot([f"{cards} star-3 star-4", "cross-3", "cross-7"], "circle-4", decking=True, **rules)
    assert told(game.play(f"0 play {cards}")) == [("play", None)] * 2 + calls


def test_several_specials_that_cannot_finish_draw_one_card_and_all_act():
    game = whot(["circle-2 star-2", PLAIN], "circle-4", decking=True, finish_on_special=False)
    assert sizes(game.play("0 play circle-2 star-2", "0 last-card", "1 draw")) == [1, 7]


def test_a_whot_that_blocks_ends_the_whole_pick():
    game = whot(["circle-2 star-2 star-3 star-4", "whot cross-3 cross-7"], "circle-4", preset="party")
    game.play("0 play circle-2 star-2")
    with pytest.raises(IllegalMoveError, match="Answer with a 2 or a Whot, or draw 4"):
        game.play("1 play cross-3")
    assert told(game.play("1 play whot cross")) == [("play", None), ("cancel", 0), ("demand", None)]
    assert sizes(game.play("0 draw")) == [3, 2]


def test_a_plain_five_can_open_the_pile_and_end_a_round():
    opened = {True: set(), False: set()}
    for special, tops in opened.items():
        tops.update(dealt(seed=str(seed), pick_three=special).top[-2:] for seed in range(60))
    assert opened[False] - opened[True] == {"-5"}
    game = whot(["circle-5", PLAIN], "circle-4", pick_three=False, finish_on_special=False)
    assert game.play("0 play circle-5").winners == [0]


@pytest.mark.parametrize(
    ("cards", "call"), [("circle-7", "semi-last-card"), ("circle-7 star-7", "last-card")]
)
def test_only_the_hand_that_is_left_decides_the_call(cards, call):
    hands, rules = ["circle-7 star-7 star-3", PLAIN], {"decking": True, "semi_last_card": True}
    assert told(whot(hands, "circle-4", **rules).play(f"0 play {cards}", "0 last-card")) == [(call, None)]
    unforced = whot(hands, "circle-4", last_card_penalty=0, **rules)
    assert told(unforced.play(f"0 play {cards}"))[-1] == (call, None)
