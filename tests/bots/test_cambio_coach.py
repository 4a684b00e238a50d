"""The coach's hints, held to what a seat knows over seeded rounds, and at the edges of a round."""

from random import Random

import pytest

from cardnight.bots.bot import seen_by
from cardnight.bots.cambio.hard import Hard
from cardnight.bots.cambio.reasons import REASONS
from cardnight.bots.coach import Advice
from tests.bots.cambio_claims import CLAIMS, ODDS, Hint, faults, survey
from tests.games.rounds import cambio


def test_each_sentence_has_its_check():
    assert CLAIMS.keys() == REASONS.keys()


def test_hints_are_true_and_avoid_sure_losses_in_seeded_rounds():
    reasons, _, borne_out, cases = survey(Hard(), 24, "quick")
    assert cases == {}
    assert len(reasons) >= 30
    assert borne_out.total() > 0.6 * sum(reasons[why] for why in ODDS)


def shown(own, theirs, then="", **rules):
    """Seat 0 is to move, and has seen both hands of two cards. `then` is the rest of the deck."""
    game = cambio([own, theirs], "6D", f"9C 9D 10C 10D {then} 8C", **rules)
    for slot in ("1.0", "1.1"):
        game.play("0 draw", "0 discard", "close", f"0 look {slot}", "1 draw", "1 discard", "close", "1 skip")
    return game


def last_turn(own, theirs, card, **rules):
    """As `shown`, but seat 1 has called, and seat 0 is about to draw this card."""
    game = shown(own, theirs, f"6C {card}", **rules)
    return game.play("0 draw", "0 discard", "close", "1 cambio")


def hint(game):
    hint = Hint(Hard(), game.round, 0)
    assert list(faults(hint)) == []
    return hint


def test_the_checks_catch_a_false_reason_a_sure_loss_and_a_false_certainty():
    class Wrong(Hard):
        def advise(self, seen, random):
            return Advice("0 replace 0.1", "replace-unknown", {"slot": "0.1"})

        def chances(self, seen, random):
            return dict.fromkeys(seen.legal, 1.0)

    game = last_turn("KS AS", "4H 3H", "2C").play("0 draw")
    assert set(faults(Hint(Wrong(), game.round, 0))) >= {
        "untrue: replace-unknown",
        "sure loss: replace",
        "not certain: replace at 1",
    }


def test_a_swap_of_two_known_cards_is_given_as_a_fact():
    game = last_turn("8S 2S", "4H 3H", "JC", abilities="blind").play("0 draw", "0 discard", "close")
    said = hint(game)
    assert (said.advice.why, said.slot, said.chances[said.move]) == ("swap-known", "0.0", 1)


def test_the_last_draw_has_the_chance_that_a_count_of_the_cards_gives():
    # Only an ace or a 2 in place of the 5, or a 4 or a 5 and a snap, gets below the caller's 7.
    said = hint(last_turn("5S 4S", "4H 3H", "2C", caller_locked=True, ties="caller-wins"))
    winning = [card for card in said.unseen if card.rank in ("A", "2", "4", "5")]
    assert said.move == "0 draw"
    assert said.chances["0 draw"] == pytest.approx(len(winning) / len(said.unseen))


def test_it_misses_on_purpose_when_only_a_red_king_can_save_it():
    game = last_turn("AS 3S", "AH 2H", "5C", preset="traditional").play("0 draw", "0 discard")
    assert hint(game).advice.why == "snap-miss"


def test_it_does_not_go_out_against_a_hand_that_is_known_to_count_less_than_none():
    for theirs, move in (("KH KD", None), ("AH 2H", "0 snap 0.1")):
        game = shown("5S 5H", theirs, "5C", red_king="minus-one").play("0 draw", "0 discard", "0 snap 0.0")
        assert hint(game).move == move


def test_impatience_does_not_make_it_call_a_hand_that_it_knows_is_beaten():
    game, laps = shown("2S 3S", "AH 2H", caller_locked=True), 2
    while Hard().choose(seen_by(game.round, 0), Random(0)) != "0 cambio":
        game.play("0 take", "0 discard", "close", "0 skip", "1 take", "1 discard", "close", "1 skip")
        laps += 1
    assert (laps, hint(game).advice.why) == (30, "call-stalled")
