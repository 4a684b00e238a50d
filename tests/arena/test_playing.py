import pytest

import cardnight
from cardnight.arena.playing import BotError, Player, play_out
from cardnight.games.protocol import Deal
from cardnight.games.round import replay


class Snapper:
    def choose(self, seen, random):
        return next((move for move in seen.legal if move.places[0] in ("0.0", "1.0")), None)


def race(levels, seed, bot=Snapper, **rules):
    """The moves of a window in which 0.0 and 1.0 match."""
    record = cardnight.Record(
        game="cambio",
        players=2,
        rules=rules,
        deal=Deal((("5S", "2S"), ("5H", "3S")), ("9C",), ("5D", "4D")),
        moves=("0 look 0.0 0.1", "1 look 1.0 1.1", "0 draw", "0 discard"),
    )
    moves = play_out(replay(record), [Player(level, bot()) for level in levels], str(seed))
    return list(iter(lambda: next(moves)[0], "close"))


def test_the_quicker_level_snaps_first_and_equals_share_the_luck():
    assert {race(["easy", "hard"], seed)[0].seat for seed in range(20)} == {1}
    assert {race(["easy", "easy"], seed)[0].seat for seed in range(20)} == {0, 1}


def test_a_bot_is_asked_until_it_passes_unless_it_is_too_slow_for_the_window():
    assert race(["easy", "hard"], 1, snap_seconds=1) in ([], ["1 snap 0.0", "1 snap 1.0"])
    assert race(["easy", "easy"], 1, snap_seconds=1) == []
    assert ["1 snap 0.0", "1 snap 1.0"] in [race(["easy", "hard"], seed) for seed in range(5)]


@pytest.mark.parametrize("move", ["close", "0 snap 0.0"])
def test_a_bot_cannot_move_for_the_clock_or_another_seat(move):
    class Usurper:
        def choose(self, seen, random):
            return move

    with pytest.raises(BotError, match=r"hard, in seat 1, .* not its own"):
        race(["easy", "hard"], 1, Usurper)
