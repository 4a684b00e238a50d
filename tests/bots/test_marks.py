"""Which moves a review marks, given a coach whose opinions are set by the test."""

from itertools import count

import msgspec
import pytest

from cardnight.bots import coach
from cardnight.bots.coach import Advice, findings, review
from cardnight.games.records import read_record


class Opinions:
    """Any move that it is not told of has the chance `rest`. It advises the best, unless given `advised`."""

    def __init__(self, chances, rest=0.5, **advised):
        self.told, self.rest, self.advised = chances, rest, advised

    def chances(self, seen, random):
        return {move: self.told.get(move, self.rest) for move in seen.legal}

    def advise(self, seen, random):
        chances = self.chances(seen, random)
        return Advice(self.advised.get("move", max(chances, key=chances.get)), "because")


def record_of(game, hands, top, deck, moves, **rules):
    deal = {"hands": [hand.split() for hand in hands], "pile": [top], "deck": deck.split()}
    record = {"game": game, "players": len(hands), "rules": rules, "deal": deal, "moves": moves}
    return read_record(msgspec.json.encode(record))


def whot(*moves):
    hands = ["circle-4 circle-7 circle-10 circle-12 star-4", "circle-11 circle-13 star-7 star-3"]
    return record_of("whot", hands, "circle-3", "square-10 square-11 square-13", moves, must_play=False)


def window(*moves):
    """Seat 0 has discarded a five, and holds two more."""
    opening = ["0 look 0.0 0.1", "1 look 1.0 1.1", "0 draw", "0 discard"]
    return record_of("cambio", ["5S 5H 9D KC", "2S 3H 4D 6C"], "QD", "5D AS AH AD", [*opening, *moves])


@pytest.mark.parametrize(("best", "marked"), [(0.54, False), (0.55, False), (0.5501, True), (1, True)])
def test_a_move_is_marked_only_where_the_gap_is_larger_than_five_points(best, marked):
    mistakes = review(whot("0 draw"), Opinions({"0 play circle-4": best}))
    expected = [(0, 0, "0 play circle-4", pytest.approx(best - 0.5))] if marked else []
    assert [(one.move, one.seat, one.better, one.cost) for one in mistakes] == expected


def test_the_gap_is_to_the_move_that_the_coach_would_make():
    chances = {"0 play circle-4": 0.9, "0 play circle-7": 0.53}
    assert review(whot("0 draw"), Opinions(chances, move="0 play circle-7")) == []


def test_the_three_worst_are_marked_in_the_order_of_play():
    played = {
        "0 play circle-4": 0.3,
        "1 play circle-11": 0.4,
        "0 play circle-7": 0.1,
        "1 play circle-13": 0.2,
    }
    assert [one.move for one in review(whot(*played), Opinions(played))] == [0, 2, 3]


def test_one_careless_seat_does_not_take_every_mark():
    played = [
        "0 play circle-4",
        "1 play circle-11",
        "0 play circle-7",
        "1 play circle-13",
        "0 play circle-10",
    ]
    chances = dict(zip(played, [0.2, 0.4, 0.3, 0.5, 0.1], strict=True))
    assert [one.move for one in review(whot(*played), Opinions(chances))] == [0, 1, 4]


def test_a_snap_is_not_marked_against_a_pass_which_has_no_chance():
    chances = {"0 snap 0.3": 0.1}
    assert [one.move for one in review(window("0 snap 0.3"), Opinions(chances))] == [4]
    assert review(window("0 snap 0.3"), Opinions(chances, move=None)) == []


def test_the_order_of_two_snaps_in_one_window_is_no_mistake():
    opinions = Opinions({"0 snap 0.0": 0.9})
    assert [one.better for one in review(window("0 snap 0.1", "close"), opinions)] == ["0 snap 0.0"]
    assert review(window("0 snap 0.1", "0 snap 0.0", "close"), opinions) == []


def test_a_review_that_runs_out_of_time_keeps_what_it_has_found(monkeypatch):
    monkeypatch.setattr(coach, "monotonic", count().__next__)  # a second for each decision
    played = {"0 play circle-4": 0.3, "1 play circle-11": 0.3, "0 play circle-7": 0.1}
    assert [one.mistake.move for one in findings(whot(*played), Opinions(played), seconds=2)] == [0, 1]
