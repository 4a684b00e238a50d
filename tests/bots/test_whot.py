from random import Random

import pytest
from msgspec import structs

from cardnight.bots.bot import seen_by
from cardnight.bots.coach import Advice, review
from cardnight.bots.whot import LEVELS
from cardnight.bots.whot.hard import Hard, guesses_from
from cardnight.bots.whot.memory import ID, Memory
from cardnight.bots.whot.position import Position, gist
from cardnight.bots.whot.runs import MOST_DECKING_LINES, MOST_LINES, lines_from
from cardnight.bots.whot.weighing import FULL_HAND
from cardnight.games.protocol import Deal
from cardnight.games.records import Record
from cardnight.games.round import replay, unfold
from cardnight.games.whot.cards import CARDS, DECKS
from tests.offline.test_parity import random_start

MARKET = "cross-10 cross-11 cross-13 square-10 square-11 square-13 triangle-10 triangle-11 triangle-12"
FIVE_CARDS = "triangle-3 triangle-4 triangle-7 triangle-8 triangle-13"
both = pytest.mark.parametrize("level", ["medium", "hard"])


def record_of(hands, top, moves=(), market=MARKET, **rules):
    deal = Deal(tuple(tuple(hand.split()) for hand in hands), (top,), tuple(market.split()))
    return Record(game="whot", players=len(hands), rules=rules, deal=deal, moves=tuple(moves))


def staged(hands, top, moves=(), **rules):
    round = replay(record_of(hands, top, moves, **rules))
    return seen_by(round, round.seats_to_move[0])


def choice(level, seen):
    return LEVELS[level]().choose(seen, Random(0))


def played_out(round, levels, random):
    for _ in range(2000):
        if round.over:
            return round
        (seat,) = round.seats_to_move
        round = round.apply(LEVELS[levels[seat % len(levels)]]().choose(seen_by(round, seat), random))
    raise AssertionError(f"The round does not end: {round.record()}")


@pytest.fixture(scope="module")
def records():
    """Rounds at every size of table, under random house rules."""
    tables = [["hard"], ["medium"], ["hard", "medium", "easy"]]
    randoms = [Random(number) for number in range(12, 42)]
    return [played_out(random_start(one)[0], one.choice(tables), one).record() for one in randoms]


def turns(records):
    for record in records:
        for round, move in zip(unfold(record), record.moves, strict=False):
            yield round, round.check(move)


def test_the_bots_finish_rounds_at_every_table(records):
    assert {record.players for record in records} == {2, 3, 4, 5, 6}
    assert {len(move.cards) for _, move in turns(records)} >= {0, 1, 2, 3}


def test_a_position_foresees_what_the_rules_do(records):
    for round, move in turns(records):
        if move.verb == "last-card":
            continue
        position = Position.of(seen_by(round, move.seat))
        assert set(position.moves()) <= set(round.legal(move.seat))
        assert list(map(gist, position.moves())) == list(dict.fromkeys(map(gist, round.legal(move.seat))))
        foreseen, after = position.after(move), round.apply(move)
        if after.view(None).announcing is not None:
            after = after.apply(f"{move.seat} last-card")
        if not after.over and after.view(None).debt and not foreseen.debt:
            (forced,) = after.legal()
            after = after.apply(forced)
        if after.over:
            assert foreseen.won or foreseen.market < 0
        else:
            actual = Position.of(seen_by(after, move.seat))
            assert foreseen == structs.replace(actual, hand=actual.hand[: len(foreseen.hand)])


def test_a_seed_gives_the_same_game():
    start = replay(Record(game="whot", players=3, seed="again"))
    first, second = (played_out(start, ["hard", "medium", "easy"], Random(1)) for _ in range(2))
    assert first.record() == second.record()


@both
def test_a_run_that_goes_out_is_played_in_its_order(level):
    seen = staged(["circle-1 circle-5 star-1 star-4", FIVE_CARDS], "circle-7")
    assert choice(level, seen) == "0 play circle-5"


@both
def test_a_whot_is_kept_for_the_end(level):
    assert choice(level, staged(["whot circle-3", FIVE_CARDS], "circle-7")) == "0 play circle-3"


@both
def test_a_whot_names_the_shape_that_is_held(level):
    seen = staged(["whot square-3 square-7 square-14", FIVE_CARDS], "circle-12")
    assert choice(level, seen) == "0 play whot square"


def test_medium_names_its_long_shape():
    seen = staged(["whot cross-3 square-3 square-7 square-14", FIVE_CARDS], "circle-12")
    assert choice("medium", seen) == "0 play whot square"


def test_medium_holds_a_two_back_until_the_next_player_is_nearly_out():
    hand = "circle-2 circle-3 star-4 star-7"
    assert choice("medium", staged([hand, FIVE_CARDS], "circle-10")) == "0 play circle-3"
    assert choice("medium", staged([hand, "cross-3"], "circle-10")) == "0 play circle-2"


def after_a_failed_star():
    hands = ["star-3 star-7 circle-3 circle-4 star-4", "cross-7"]
    return staged(hands, "star-8", ["0 play star-3", "1 draw"])


def of_shape(shape):
    return frozenset(card for card in CARDS.values() if card.shape == shape)


def test_a_draw_rules_out_the_cards_then_held_but_not_the_one_drawn():
    guesses = guesses_from(after_a_failed_star())
    old, new = guesses.hands[1]
    assert guesses.unseen == 48
    assert (old[ID["star-1"]], old[ID["whot"]], old[ID["cross-3"]]) == (0, 0, 0)
    assert new[ID["star-1"]] == pytest.approx(1 / 47, rel=0.05)


def test_a_draw_proves_nothing_where_a_player_may_bluff():
    hands, moves = ["star-3 star-7 circle-3 circle-4 star-4", "cross-7"], ["0 play star-3", "1 draw"]
    old, _ = guesses_from(staged(hands, "star-8", moves, must_play=False)).hands[1]
    assert 0 < old[ID["star-1"]] < old[ID["cross-1"]]


def test_the_one_card_that_could_match_is_spent_once_it_is_played():
    hands = ["cross-3 cross-7 circle-3 circle-4 star-4", "square-5 triangle-4"]
    moves = ["0 play cross-3", "1 draw", "0 play cross-7", "1 play cross-10"]
    assert guesses_from(staged(hands, "cross-1", moves)).at(1, 2).lacks(of_shape("cross"))


def test_a_whot_that_blocks_tells_of_the_shape_that_it_names_and_the_next_draw_is_no_payment():
    hands = ["circle-2 star-2 triangle-3 triangle-4 triangle-7", "whot square-3 square-7"]
    moves = ["0 play circle-2 star-2", "1 play whot square", "0 draw"]
    seen = staged(hands, "circle-12", moves, preset="party", must_play=True)
    payer, blocker = Memory(Position.of(seen).rules, 2, [0, 1]).watch(seen.history).hands
    assert (len(payer), len(blocker)) == (4, 2)
    assert blocker[0][ID["square-5"]] > blocker[0][ID["cross-5"]]
    assert payer[0][ID["square-5"]] == 0 < payer[0][ID["cross-2"]]


def test_no_card_that_a_rival_holds_is_ruled_out(records):
    for round, move in list(turns(records))[::7]:
        guesses = guesses_from(seen_by(round, move.seat))
        for seat, hand in enumerate(round.position().hands):
            if seat != move.seat:
                assert not any(guesses.at(seat, len(hand)).lacks(frozenset({card})) for card in hand)


def test_hard_stops_reading_hands_after_the_third_reshuffle():
    hands = ["circle-3 circle-4 circle-7 circle-10 circle-11", "star-8"]
    moves = [move for card in hands[0].split()[:4] for move in (f"0 play {card}", "1 draw")]
    rounds = [staged(hands, "circle-12", moves[:made], market="", must_play=False) for made in (4, 6)]
    assert [guesses_from(seen).informed for seen in rounds] == [True, False]
    assert choice("hard", rounds[1]) in rounds[1].legal


def test_hard_is_more_hopeful_for_knowing_what_the_next_player_could_not_follow():
    seen = after_a_failed_star()
    chances = Hard().chances(seen, Random(0))
    blind = Hard().chances(structs.replace(seen, history=told_nothing(seen.history)), Random(0))
    assert all(chances[move] > blind[move] for move in seen.legal)


def told_nothing(history):
    """As if each card drawn had been dealt."""
    return [structs.replace(event, kind="deal") if event.kind == "draw" else event for event in history]


def test_only_a_sure_win_has_a_chance_of_one():
    seen = staged(["circle-1 circle-3", FIVE_CARDS], "circle-7")
    chances = Hard().chances(seen, Random(0))
    assert chances["0 play circle-1"] == 1 > chances["0 play circle-3"] > 0
    assert Hard().advise(seen, Random(0)) == Advice("0 play circle-1", "chain-out", {"card": "circle-1"})
    assert Hard().chances(staged(["circle-5", FIVE_CARDS], "circle-7"), Random(0)) == {"0 play circle-5": 1}
    barred = staged(["circle-5", FIVE_CARDS], "circle-7", finish_on_special=False)
    assert Hard().chances(barred, Random(0))["0 play circle-5"] < 1


def test_a_hand_full_of_specials_stays_within_the_budget():
    specials = " ".join(card for card in DECKS["standard"] if card.number in (1, 2, 5, 8, 14))
    seen = staged([f"{specials} whot", "triangle-3"], "circle-7", preset="naija")
    assert len(lines_from(Position.of(seen))) <= MOST_LINES
    assert choice("hard", seen) in seen.legal


@both
def test_a_number_is_decked_with_the_long_shape_on_top(level):
    seen = staged(["circle-7 square-7 star-7 square-3 square-5", FIVE_CARDS], "circle-12", preset="party")
    assert choice(level, seen) == "0 play circle-7 star-7 square-7"


@both
def test_a_hand_of_one_number_goes_out_at_once_and_not_in_a_run(level):
    seen = staged(["circle-1 star-1 cross-1", FIVE_CARDS], "circle-12", preset="party")
    assert len(choice(level, seen).cards) == 3


@both
def test_a_run_is_ordered_to_end_in_a_deck(level):
    seen = staged(["circle-1 star-1 star-7 cross-7 square-7", FIVE_CARDS], "circle-12", preset="party")
    assert choice(level, seen) == "0 play circle-1 star-1"


@both
def test_two_eights_keep_the_turn_at_a_table_of_three(level):
    hands = ["circle-8 star-8 star-4 circle-4", "cross-3 cross-7", "square-3 square-7"]
    assert choice(level, staged(hands, "circle-12", preset="party")) == "0 play circle-8 star-8"


def owing_four(hand):
    hands = ["circle-2 star-2 triangle-3 triangle-4 triangle-7", hand]
    return staged(hands, "circle-12", ["0 play circle-2 star-2"], preset="party")


@both
def test_a_whot_blocks_a_pick_unless_a_two_can_pass_it_on(level):
    assert choice(level, owing_four("whot square-3 square-7")) == "1 play whot square"
    assert choice(level, owing_four("whot cross-2 square-3 square-7")) == "1 play cross-2"


def test_medium_holds_no_two_back_when_only_a_whot_answers_one():
    hands = ["circle-2 circle-3 star-4 star-7", FIVE_CARDS]
    assert (
        choice("medium", staged(hands, "circle-10", two_answer="none", whot_blocks=True)) == "0 play circle-2"
    )


def test_orders_that_come_to_the_same_thing_are_judged_once_and_all_have_a_chance():
    seen = staged(["circle-7 triangle-7 cross-7 square-7 star-7 star-4", "cross-3"], "whot", decking=True)
    chances = Hard().chances(seen, Random(0))
    assert (len(seen.legal), len(Position.of(seen).moves())) == (165 + 1, 80 + 1)
    assert list(chances) == seen.legal
    assert chances["0 play circle-7 cross-7 star-7"] == chances["0 play cross-7 circle-7 star-7"]
    assert chances["0 play circle-7 cross-7 star-7"] != chances["0 play circle-7 star-7 cross-7"]


def test_a_search_under_decking_stays_within_its_budget():
    specials = " ".join(card for card in DECKS["standard"] if card.number in (1, 8, 14))
    seen = staged([specials, "triangle-3"], "circle-7", preset="party")
    assert MOST_LINES < len(lines_from(Position.of(seen))) <= MOST_DECKING_LINES


def test_hard_hoards_no_further_than_a_full_hand():
    starts = [Record(game="whot", players=2, rules={"preset": "party"}, seed=str(seed)) for seed in range(4)]
    tempted = 0
    for round, move in turns(played_out(replay(one), ["hard"], Random(0)).record() for one in starts):
        seen = seen_by(round, move.seat)
        if len(seen.view.hand) >= FULL_HAND and len(seen.legal) > 1:
            chances = Hard().chances(seen, Random(0))
            tempted += max(chances, key=chances.get).verb == "draw"
            assert move.cards
    assert tempted


THREE_RIVALS = ["triangle-3 triangle-4", "triangle-7 triangle-8", "square-3 square-7"]


@pytest.mark.parametrize(
    ("hands", "rules", "why", "facts"),
    [
        (["circle-7 star-7", FIVE_CARDS], {}, "deck-out", {"count": 2}),
        # The star 7 cannot be played first, yet the circle 7 is not the only card that can be played.
        (["circle-7 star-7 star-3 star-4", FIVE_CARDS], {}, "deck", {"card": "star-7", "count": 2}),
        (["circle-2 star-2 star-4", "cross-3"], {}, "pick", {"card": "star-2", "seat": 1, "count": 4}),
        (
            ["circle-5 star-5 star-4", *THREE_RIVALS],
            {"five_answer": "none"},
            "pick",
            {"card": "star-5", "seat": 1, "count": 6},
        ),
        (
            ["circle-5 star-5 star-4", *THREE_RIVALS],
            {"five_answer": "none", "whot_blocks": False},
            "sure-pick",
            {"card": "star-5", "seat": 1, "count": 6},
        ),
        (
            ["circle-5 star-5 star-4", *THREE_RIVALS],
            {"pick_three": False},
            "deck",
            {"card": "star-5", "count": 2},
        ),
        (["circle-8 star-8 star-4", *THREE_RIVALS], {}, "skip-several", {"card": "star-8", "count": 2}),
        (
            ["circle-14 cross-14 cross-3", *THREE_RIVALS],
            {"market_again": False},
            "deck",
            {"card": "cross-14", "count": 2},
        ),
    ],
)
def test_a_reason_is_true_of_a_play_of_several_cards(hands, rules, why, facts):
    advice = Hard().advise(staged(hands, "circle-12", preset="party", **rules), Random(0))
    assert (advice.why, advice.facts) == (why, facts)


def test_a_hint_tells_of_a_block_and_of_a_semi_last_card():
    blocking = Hard().advise(owing_four("whot square-3 square-7"), Random(0))
    assert blocking == Advice("1 play whot square", "whot-blocks", {"count": 4})
    seen = staged(
        ["circle-3 star-4 star-7", FIVE_CARDS], "circle-7", ["0 play circle-3"], semi_last_card=True
    )
    assert Hard().advise(seen, Random(0)) == Advice("0 last-card", "announce-semi")


def test_a_review_marks_a_partner_left_behind_in_whatever_order_the_rest_were_played():
    hands = ["circle-7 star-7 cross-7 square-7", "triangle-3 triangle-4"]
    record = record_of(hands, "triangle-7", ["0 play star-7 circle-7 cross-7"], preset="party")
    (mistake,) = review(record, Hard())
    assert replay(structs.replace(record, moves=(mistake.better,))).outcome.winners == (0,)
