from random import Random
from string import Formatter

import pytest
from msgspec import structs

from cardnight.bots.bot import seen_by
from cardnight.bots.coach import Advice, Coach
from cardnight.bots.whot import LEVELS
from cardnight.bots.whot.guess import Guess
from cardnight.bots.whot.hard import Hard
from cardnight.bots.whot.memory import Memory
from cardnight.bots.whot.position import Position
from cardnight.bots.whot.reasons import REASONS
from cardnight.bots.whot.runs import MOST_LINES, lines_from
from cardnight.games.protocol import Deal
from cardnight.games.records import Record
from cardnight.games.round import replay, unfold
from cardnight.games.whot.cards import CARDS, DECKS
from tests.offline.test_parity import random_start

MARKET = "cross-10 cross-11 cross-13 square-10 square-11 square-13 triangle-10 triangle-11 triangle-12"
FIVE_CARDS = "triangle-3 triangle-4 triangle-7 triangle-8 triangle-13"
both = pytest.mark.parametrize("level", ["medium", "hard"])


def staged(hands, top, moves=(), **rules):
    deal = Deal(tuple(tuple(hand.split()) for hand in hands), (top,), tuple(MARKET.split()))
    round = replay(Record(game="whot", players=len(hands), rules=rules, deal=deal, moves=tuple(moves)))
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
    randoms = [Random(number) for number in range(30)]
    return [played_out(random_start(one)[0], one.choice(tables), one).record() for one in randoms]


def turns(records):
    for record in records:
        for round, move in zip(unfold(record), record.moves, strict=False):
            yield round, round.check(move)


def test_the_bots_finish_rounds_at_every_table(records):
    assert {record.players for record in records} == {2, 3, 4, 5, 6}


def test_a_position_foresees_what_the_rules_do(records):
    for round, move in turns(records):
        if move.verb == "last-card":
            continue
        position = Position.of(seen_by(round, move.seat))
        assert position.moves() == round.legal(move.seat)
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


def test_advice_is_the_move_that_hard_makes_with_the_facts_of_its_sentence(records):
    assert isinstance(Hard(), Coach)
    for round, move in turns(records[:6]):
        seen = seen_by(round, move.seat)
        advice = Hard().advise(seen, Random(0))
        assert advice.move == choice("hard", seen)
        assert set(advice.facts) == {name for _, name, _, _ in Formatter().parse(REASONS[advice.why]) if name}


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
def test_a_whot_names_the_long_shape(level):
    seen = staged(["whot cross-3 square-3 square-7 square-14", FIVE_CARDS], "circle-12")
    assert choice(level, seen) == "0 play whot square"


def test_medium_holds_a_two_back_until_the_next_player_is_nearly_out():
    hand = "circle-2 circle-3 star-4 star-7"
    assert choice("medium", staged([hand, FIVE_CARDS], "circle-10")) == "0 play circle-3"
    assert choice("medium", staged([hand, "cross-3"], "circle-10")) == "0 play circle-2"


def after_a_failed_star():
    hands = ["star-3 star-7 circle-3 circle-4 star-4", "cross-7"]
    return staged(hands, "star-8", ["0 play star-3", "1 draw"])


def test_a_draw_bars_the_cards_then_held_but_not_the_one_drawn():
    seen = after_a_failed_star()
    position = Position.of(seen)
    memory = Memory(position.rules, 2).watch(seen.history)
    unseen = memory.unseen(position.hand)
    stars = {card for card in CARDS.values() if card.shape == "star"}
    assert len(unseen) == 48
    assert Guess(memory.tells[1], unseen, 1).holds(stars) == 0
    assert Guess(memory.tells[1], unseen, 2).holds(stars) == pytest.approx(3 / 47)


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
