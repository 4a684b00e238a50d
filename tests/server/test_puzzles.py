"""A review's puzzles hold what their player knew, and nothing more."""

import json
from random import Random

import pytest

from cardnight.bots.coach import CHANCE_ERROR, Advice, Finding, Mistake
from cardnight.games.records import Record, read_record
from cardnight.games.round import replay
from cardnight.server.messages import encode
from cardnight.server.replays import puzzle_of, review_json
from cardnight.tables.projection import MOVES_TOLD

PRESETS = [("whot", "naija"), ("whot", "party"), ("cambio", "classic"), ("cambio", "stakes")]


def record_of(game, hands, top, deck, moves):
    deal = {"hands": [hand.split() for hand in hands], "pile": [top], "deck": deck.split()}
    return json.dumps({"game": game, "players": len(hands), "deal": deal, "moves": moves})


def puzzle_at(round, seat):
    """As a client gets it, had the seat's next move been marked."""
    move, step = str(round.legal(seat)[0]), len(round.record().moves)
    finding = Finding(Mistake(step, seat, move, 0.1), round, move, Advice(move, "because"), {move: 0.5})
    return json.loads(encode(puzzle_of(finding)))


def random_round(game, rules, seed, most):
    """Each position of a round in which nobody calls Cambio."""
    random = Random(seed)
    round = replay(Record(game=game, players=2 + seed % 5, rules=rules, seed=f"puzzle {seed}"))
    for _ in range(most):
        if round.over:
            return
        yield round
        verbs = sorted({move.verb for move in round.legal()} - {"cambio"})
        verb = random.choice(verbs)
        round = round.apply(random.choice([move for move in round.legal() if move.verb == verb]))


def test_a_missed_win_becomes_a_puzzle_from_its_players_seat():
    hands = ["circle-4 square-7 square-3", "circle-1 circle-7"]
    moves = ["0 play circle-4", "1 play circle-7"]
    review = json.loads(
        review_json(record_of("whot", hands, "circle-3", "cross-10 cross-11 cross-13", moves))
    )
    mistake, puzzle = review["mistakes"][-1], review["puzzles"][-1]
    assert [one["move"] for one in review["puzzles"]] == [one["move"] for one in review["mistakes"]]
    assert (puzzle["move"], puzzle["played"], puzzle["round"]["seat"]) == (1, "1 play circle-7", 1)
    assert puzzle["round"]["view"]["hand"] == ["circle-1", "circle-7"]
    assert puzzle["advice"]["move"] == mistake["better"] == "1 play circle-1"
    assert set(puzzle["chances"]) == set(puzzle["round"]["legal"])
    assert mistake["cost"] == puzzle["chances"][mistake["better"]] - puzzle["chances"][puzzle["played"]]
    assert mistake["cost"] > review["error"] == CHANCE_ERROR
    assert "square" not in json.dumps(puzzle)
    assert "cross" not in json.dumps(puzzle)


@pytest.mark.parametrize(
    ("game", "top", "deals", "moves"),
    [
        (
            "whot",
            "circle-3",
            [
                (["circle-1 circle-7", "circle-4 square-7"], "cross-10 cross-11 cross-13"),
                (["circle-1 circle-7", "whot star-2"], "circle-2 star-5 cross-14"),
            ],
            ["0 play circle-7"],
        ),
        (
            "cambio",
            "QD",
            [(["5S KH 9D 7C", "2S 3H 4D 6C"], "5D 8S 8H"), (["5S KH 3C JD", "10S 5H QC 7H"], "5D 9S 4H")],
            ["0 look 0.0 0.1", "1 look 1.0 1.1", "0 draw", "0 discard", "0 snap 0.1"],
        ),
    ],
)
def test_rounds_that_differ_only_in_unseen_cards_give_the_same_puzzle(game, top, deals, moves):
    one, other = (json.loads(review_json(record_of(game, hands, top, deck, moves))) for hands, deck in deals)
    assert one["puzzles"][-1]["played"] == moves[-1]
    assert one["puzzles"][-1] == other["puzzles"][-1]


def test_a_remembered_card_is_followed_through_a_swap():
    moves = ["0 look 0.0 0.1", "1 look 1.0 1.1", "0 draw", "0 replace 0.2", "close"]
    moves += ["1 draw", "1 discard", "close", "1 look 1.3", "1 swap 0.0 1.3"]
    round = replay(read_record(record_of("cambio", ["AS KH 9D 7C", "2S 3H 4D 6C"], "QD", "2D JS 8H", moves)))
    assert puzzle_at(round, 0)["remembered"] == {"1.3": "AS", "0.1": "KH", "0.2": "2D"}


@pytest.mark.parametrize(("game", "preset"), PRESETS)
def test_a_puzzle_names_only_cards_that_its_player_saw_and_remembers_them_truly(game, preset):
    puzzles = remembered = 0
    for seed in range(5):
        for round in list(random_round(game, {"preset": preset}, seed, 150))[::3]:
            for seat in round.seats_to_move:
                puzzle = puzzle_at(round, seat)
                hands = round.position().hands
                saw = {event.card for event in round.history(seat)}
                text = json.dumps(puzzle)
                assert [
                    card for hand in hands for card in hand if card not in saw and f'"{card}"' in text
                ] == []
                for slot, card in puzzle["remembered"].items():
                    owner, place = map(int, slot.split("."))
                    assert round.open_view().hands[owner][place].card == card
                assert puzzle["round"].get("can_pass", False) == (round.legal(seat)[0].verb == "snap")
                puzzles, remembered = puzzles + 1, remembered + len(puzzle["remembered"])
    assert puzzles > 50
    assert (remembered > puzzles) if game == "cambio" else (remembered == 0)


def test_a_puzzle_late_in_a_long_round_tells_only_the_latest_moves():
    *_, round = (one for one in random_round("cambio", {}, 4, MOVES_TOLD + 50) if one.seats_to_move)
    puzzle = puzzle_at(round, round.seats_to_move[0])
    assert len(puzzle["story"]) == MOVES_TOLD
    assert puzzle["story"][-1]["step"] == puzzle["round"]["step"]
