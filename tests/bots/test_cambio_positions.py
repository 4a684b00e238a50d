"""Positions that tell good play from bad. In each, everyone has looked at their slots 0 and 1."""

from random import Random

import pytest

from cardnight.bots.bot import seen_by
from cardnight.bots.cambio import LEVELS
from cardnight.bots.cambio.hard import Hard
from tests.games.rounds import cambio

both = pytest.mark.parametrize("level", ["medium", "hard"])
DECK = "3C 4C 5C 6C"


def choice(level, game, seat=0):
    return LEVELS[level]().choose(seen_by(game.round, seat), Random(0))


def advice(game):
    return Hard().advise(seen_by(game.round, 0), Random(0))


@both
def test_a_low_card_is_taken_and_replaces_the_worst(level):
    game = cambio(["2S KS", "5H 6H"], "AC", DECK)
    assert choice(level, game) == "0 take"
    assert choice(level, game.play("0 take")) == "0 replace 0.1"


@both
def test_a_match_on_the_pile_is_taken_to_shed_a_card(level):
    game = cambio(["9S 2S 3S", "5H 6H 7H"], "9C", DECK)
    assert choice(level, game) == "0 take"
    game.play("0 take").play(choice(level, game))
    assert choice(level, game) == "0 snap 0.0"


@both
def test_a_pair_is_thrown_before_a_higher_single(level):
    game = cambio(["9S 9H 10S", "5H 6H 7H"], "6D", "7C 2C 2D").play("0 draw", "0 discard", "close")
    game.play("0 look 0.2", "1 draw", "1 replace 1.2", "close", "0 draw")
    assert choice(level, game) in ("0 replace 0.0", "0 replace 0.1")


@both
def test_an_opponents_card_is_snapped_and_paid_for_with_the_worst(level):
    game = cambio(["2S KS", "5H 6H 4H"], "6D", "9D 4C 3C").play("0 draw", "0 discard", "close", "0 look 1.2")
    assert choice(level, game.play("1 draw", "1 discard")) == "0 snap 1.2"
    assert choice(level, game.play("0 snap 1.2", "close")) == "0 give 0.1"


@both
def test_a_match_that_was_never_seen_is_not_snapped(level):
    assert choice(level, cambio(["2S KS 3S", "5H 3H"], deck=DECK).play("0 draw", "0 discard")) is None


@both
def test_a_red_king_that_counts_minus_one_is_kept(level):
    game = cambio(["KH 5S", "5H 3H"], deck="KS 2C", preset="traditional").play("0 draw", "0 discard")
    assert choice(level, game) is None


@both
def test_a_low_hand_calls_and_a_high_one_does_not(level):
    assert choice(level, cambio(["AS AH", "5H 6H 7H 8H"], "6D", DECK)) == "0 cambio"
    assert choice(level, cambio(["QS 10H", "5H 6H 7H 8H"], "6D", DECK)) != "0 cambio"


def test_hard_takes_a_jack_from_the_pile_to_raid_the_caller():
    game = cambio(["KS 2S", "9H AH"], "AC", "6C JC 4C 5C")
    game.play("0 draw", "0 discard", "close", "1 draw", "1 discard", "close", "1 skip")
    game.play("0 take", "0 discard", "close", "0 skip", "1 cambio")
    assert (advice(game).move, advice(game).why) == ("0 take", "take-ability")
    assert choice("hard", game.play("0 take")) == "0 discard"
    assert choice("hard", game.play("0 discard", "close")) == "0 look 0.0"
    assert choice("hard", game.play("0 look 0.0")).startswith("0 swap 0.0 1.")


def test_hard_stops_trading_one_queen_back_and_forth():
    game = cambio(["KS 2S", "9H AH"], "QC", DECK)
    assert choice("hard", game) == "0 take"
    for seat in (0, 1):
        game.play(f"{seat} take", f"{seat} discard", "close", f"{seat} skip")
    assert choice("hard", game) == "0 draw"


def test_a_sure_win_has_a_chance_of_one_and_a_sure_loss_of_none():
    game = cambio(["KS AS", "4H 3H"], "6D", "9C 5C 10C 2C")
    game.play("0 draw", "0 discard", "close", "0 look 1.0", "1 draw", "1 discard", "close")
    game.play("0 draw", "0 discard", "close", "0 look 1.1", "1 cambio", "0 draw")
    chances = Hard().chances(seen_by(game.round, 0), Random(0))
    assert chances == {"0 replace 0.0": 1, "0 replace 0.1": 0, "0 discard": 0}
    assert (advice(game).why, advice(game).facts) == ("replace-higher", {"card": "KS", "slot": "0.0"})
