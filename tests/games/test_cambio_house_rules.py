import pytest

from tests.games.rounds import cambio, played

HANDS = ["AS 2S", "5H 5D"]
LAST_TURN = ("0 cambio", "1 draw", "1 discard", "close")


def discarding(card, hands=HANDS, **rules):
    """Seat 0 has drawn and discarded `card`, and the window is open."""
    return cambio(hands, deck=f"{card} 3C 4C 6C", **rules).play("0 draw", "0 discard")


@pytest.mark.parametrize(("jokers", "left"), [(0, 43), (2, 45)])
def test_jokers_join_the_deck(jokers, left):
    assert played(game="cambio", players=2, rules={"jokers": jokers}).position().deck == left


def test_a_joker_matches_a_joker_and_has_no_ability():
    game = discarding("JOKER", ["JOKER 2S", "5H 5D"], jokers=2).play("0 snap 0.0", "close")
    assert game.hands[0] == [None, "2S"]
    assert game.legal == {"1 draw", "1 take", "1 cambio"}


@pytest.mark.parametrize(
    ("hand", "rules", "score"),
    [
        ("JOKER AS", {"jokers": 2}, 1),
        ("JS QS KS", {"faces": "rank"}, 36),
        ("JS QS KS", {"faces": "ten"}, 30),
        ("KH KD KC", {"red_king": "normal"}, 39),
        ("KH KD KC", {"red_king": "zero"}, 13),
        ("KH KD KC", {"red_king": "minus-one"}, 11),
        ("KH KS KC", {"black_king": "zero"}, 13),
        ("KH KS KC", {"black_king": "minus-one", "faces": "ten"}, 8),
        ("KH KS QH JOKER", {"preset": "traditional"}, 19),
    ],
)
def test_what_a_hand_is_worth(hand, rules, score):
    assert cambio([hand, "5H 5D"], **rules).play(*LAST_TURN).scores == [score, 10]


@pytest.mark.parametrize("card", ["JC", "QC"])
def test_a_blind_swap_has_no_look_and_may_be_skipped(card):
    game = discarding(card, abilities="blind").play("close")
    assert game.legal == {"0 skip"} | {f"0 swap 0.{own} 1.{other}" for own in (0, 1) for other in (0, 1)}
    assert game.play("0 swap 1.1 0.0").hands == [["5D", "2S"], ["5H", "AS"]]


def test_a_king_still_looks_when_swaps_are_blind():
    assert "0 look 0.0 1.0" in discarding("KC", abilities="blind").play("close").legal


@pytest.mark.parametrize(("card", "look"), [("QC", "0 look 1.0"), ("KC", "0 look 0.0 1.0")])
@pytest.mark.parametrize("swaps", ["forced", "optional"])
def test_skipping_a_swap_after_the_look(card, look, swaps):
    game = discarding(card, swaps=swaps).play("close", look)
    assert "0 swap 0.0 1.0" in game.legal
    assert ("0 skip" in game.legal) == (swaps == "optional")


def test_a_drawn_card_may_be_discarded_though_a_taken_one_may_not():
    assert "0 discard" in cambio(HANDS, take_must_replace=True).play("0 draw").legal
    assert "0 discard" not in cambio(HANDS, take_must_replace=True).play("0 take").legal


def test_every_right_snap_counts_or_only_the_first():
    assert "1 snap 1.1" in discarding("5C", snaps="all").play("1 snap 1.0").legal
    assert discarding("5C", snaps="first").play("1 snap 1.0").legal == {"close"}


def test_a_miss_is_not_the_first_snap():
    assert "1 snap 1.0" in discarding("5C", snaps="first").play("0 snap 0.0").legal


@pytest.mark.parametrize(("held", "penalty", "after"), [(2, 1, 3), (2, 2, 4), (7, 2, 8), (8, 1, 8)])
def test_a_miss_costs_cards_up_to_eight(held, penalty, after):
    hand = " ".join(f"{rank}S" for rank in range(2, 2 + held))
    game = discarding("KC", [hand, "5H 5D"], miss_penalty=penalty).play("0 snap 1.0")
    assert len(game.hands[0]) == after


@pytest.mark.parametrize("locked", [False, True])
def test_a_locked_caller_is_out_of_reach(locked):
    game = cambio([*HANDS, "6H 6D"], deck="QC 3C", caller_locked=locked)
    game.play("0 cambio", "1 draw", "1 discard")
    assert ("0 snap 1.0" in game.legal) != locked
    assert ("2 snap 0.0" in game.legal) != locked
    assert ("1 look 0.0" in game.play("close").legal) != locked
    assert ("1 swap 0.0 2.0" in game.play("1 look 2.0").legal) != locked
    assert "1 swap 1.0 2.0" in game.legal


@pytest.mark.parametrize(
    ("caller", "ties", "winners"),
    [("4S 6S", "share", [0, 1]), ("4S 6S", "caller-loses", [1]), ("4S 5S", "caller-loses", [0])],
)
def test_a_tie_with_the_caller(caller, ties, winners):
    assert cambio([caller, "5H 5D"], ties=ties).play(*LAST_TURN).winners == winners


@pytest.mark.parametrize(
    ("caller", "ties", "winners", "score"),
    [
        ("4S 5S", "share", [0], 0),
        ("KH KD", "share", [0], -2),
        ("4S 7S", "caller-wins", [1], 21),
        ("4S 6S", "share", [0, 1], 0),
        ("4S 6S", "caller-wins", [0], 0),
        ("4S 6S", "caller-loses", [1], 20),
    ],
)
def test_stakes_change_the_callers_score_once_the_winners_are_settled(caller, ties, winners, score):
    game = cambio([caller, "5H 5D"], ties=ties, call_stakes=True, red_king="minus-one").play(*LAST_TURN)
    assert (game.winners, game.scores) == (winners, [score, 10])


def test_a_tie_that_the_caller_is_not_in_is_shared_even_where_the_caller_wins_ties():
    game = cambio(["QS JS", "5H 5D", "4H 6D"], ties="caller-wins")
    assert game.play(*LAST_TURN, "2 draw", "2 discard", "close").winners == [1, 2]


@pytest.mark.parametrize(("king", "seat_next"), [("KH", 1), ("KD", 1), ("KS", 0), ("KC", 0)])
def test_only_a_black_king_may_have_an_ability(king, seat_next):
    game = cambio(["4S 5S", "5H 5D"], deck=king, king_ability="black").play("0 draw", "0 discard", "close")
    assert game.round.seats_to_move == [seat_next]


def test_a_debt_lapses_when_the_snapper_has_no_card():
    game = discarding("5C", ["5S 2S", "5H 5D"]).play("1 snap 0.0", "1 snap 1.0", "1 snap 1.1", "close")
    assert game.legal == {"0 draw", "0 take"}


@pytest.mark.parametrize("seconds", [1, 10])
def test_the_window_lasts_as_long_as_asked(seconds):
    clock = discarding("5C", snap_seconds=seconds).round.clock
    assert (clock.move, clock.seconds) == ("close", seconds)


@pytest.mark.parametrize(("show_miss", "face"), [(False, None), (True, "AS")])
@pytest.mark.parametrize("seat", [0, 1, None])
def test_a_missed_card_may_be_shown_but_never_the_penalty(show_miss, face, seat):
    events = discarding("5C", show_miss=show_miss).play("1 snap 0.0").round.events(seat)
    assert [(event.kind, event.card) for event in events] == [("miss", face), ("penalty", None)]
