"""How the bots and the coach play the house rules that change what a card or a call is worth."""

from random import Random

import pytest

from cardnight.arena.playing import Player, play_out
from cardnight.bots.bot import seen_by
from cardnight.bots.cambio import LEVELS
from cardnight.bots.cambio.hard import Hard
from tests.bots.test_cambio_positions import DECK, advice, choice
from tests.games.rounds import Game, cambio, played

every = pytest.mark.parametrize("level", LEVELS)


@every
@pytest.mark.parametrize("worth", ["zero", "minus-one"])
def test_a_cheap_black_king_is_kept_and_a_middling_card_is_thrown(level, worth):
    game = cambio(["KS 8H", "5H 6H"], "6D", "4C 3C", black_king=worth).play("0 draw")
    assert choice(level, game) == "0 replace 0.1"


@every
def test_a_black_king_is_taken_from_the_pile_only_where_it_is_cheap(level):
    hands = ["9S 8S", "5H 2H"]
    assert choice(level, cambio(hands, "KC", DECK, black_king="minus-one")) == "0 take"
    assert choice(level, cambio(hands, "KC", DECK, red_king="minus-one", take_must_replace=True)) == "0 draw"


@every
def test_the_opening_look_is_at_the_near_pair(level):
    game = Game("cambio", ["AS 2S 3S 4S", "5H 6H 7H 8H"], "9C", DECK, {"opening": "nearest"})
    assert choice(level, game) == "0 look 0.2 0.3"
    assert advice(game).why == "opening-nearest"


@pytest.mark.parametrize(
    ("king", "rule", "why"),
    [("KH", "all", "discard-ability"), ("KS", "black", "discard-ability"), ("KH", "black", "discard")],
)
def test_the_coach_counts_on_a_kings_ability_only_where_it_has_one(king, rule, why):
    game = cambio(["9S 2S 3S", "5H 6H 7H"], "6D", f"{king} 3C", king_ability=rule, swaps="optional")
    assert advice(game.play("0 draw")).why == why


@pytest.mark.parametrize(("ties", "chance"), [("caller-loses", 1), ("share", 0.5), ("caller-wins", 0)])
def test_a_tie_with_the_caller_is_worth_what_the_rule_says(ties, chance):
    game = cambio(["KS 5S", "4H 3H"], "6D", "9C 5C 10C 2C", ties=ties, caller_locked=True)
    game.play("0 draw", "0 discard", "close", "0 look 1.0", "1 draw", "1 discard", "close")
    game.play("0 draw", "0 discard", "close", "0 look 1.1", "1 cambio", "0 draw")
    assert Hard().chances(seen_by(game.round, 0), Random(0))["0 replace 0.0"] == pytest.approx(
        chance, abs=0.01
    )


def test_a_call_is_likelier_to_win_where_the_caller_wins_ties():
    games = [cambio(["3S 4S", "5H 6H"], ties=ties) for ties in ("caller-loses", "share", "caller-wins")]
    loses, shares, wins = (Hard().chances(seen_by(game.round, 0), Random(0))["0 cambio"] for game in games)
    assert loses < shares < wins


def test_the_coach_names_the_stakes_of_a_call():
    said = advice(cambio(["AS AH", "5H 6H 7H 8H"], "6D", DECK, call_stakes=True))
    assert (said.move, said.why) == ("0 cambio", "call-stakes")


def first_turns(level, stakes):
    """What a bot does with each hand of two cards, three laps in, against three unseen cards."""
    laps = ["0 draw", "0 discard", "close", "1 draw", "1 discard", "close"] * 3
    for low in ["A", "2", "3", "4", "5"]:
        for high in ["A", "2", "3", "4", "5", "7", "8", "9"]:
            hands = [f"{low}S {high}H", "QS QH JS"]
            game = cambio(hands, "6S", "4C 5C 5D 6C 6D 6H 3C", caller_locked=True, call_stakes=stakes)
            yield choice(level, game.play(*laps)), game


@every
def test_stakes_hold_back_the_doubtful_calls_and_no_others(level):
    plain, staked = (
        {number for number, (move, _) in enumerate(first_turns(level, stakes)) if move == "0 cambio"}
        for stakes in (False, True)
    )
    assert set() < staked < plain


def test_the_coach_says_when_it_is_the_stakes_that_hold_a_call_back():
    pairs = zip(first_turns("hard", False), first_turns("hard", True), strict=True)
    whys = {(plain == "0 cambio", advice(game).why) for (plain, _), (move, game) in pairs if move == "0 draw"}
    assert whys - {(False, "draw-average")} == {(True, "draw-stakes"), (False, "draw")}


@pytest.mark.parametrize(
    "rules",
    [
        {"preset": "stakes"},
        {"preset": "stakes", "ties": "caller-wins", "black_king": "minus-one"},
        {"call_stakes": True, "black_king": "zero", "king_ability": "black", "opening": "nearest"},
    ],
)
@pytest.mark.parametrize("levels", ["easy easy", "medium medium", "hard hard", "hard medium easy easy"])
def test_rounds_end(rules, levels):
    players = [Player(level, LEVELS[level]()) for level in levels.split()]
    for seed in "abc":
        *_, (_, end) = play_out(
            played(game="cambio", players=len(players), rules=rules, seed=seed), players, seed
        )
        assert end.outcome.winners
