"""The benchmark of a coach's chances tells a true coach from a false one."""

import pytest

from bench import coach
from bench.coach import Forecast, binned


def tosses(said, true, rounds, repeats=1):
    return [
        one
        for number in range(rounds)
        for one in [Forecast(str(number), False, said, number % 100 < 100 * true)] * repeats
    ]


@pytest.mark.parametrize(
    ("true", "rounds", "verdict"),
    [(0.75, 2000, (False, False)), (0.65, 2000, (True, False)), (0.75, 100, (False, True))],
)
def test_a_bin_is_sound_or_off_or_too_thin_to_tell(true, rounds, verdict):
    (one,) = binned(tosses(0.75, true, rounds))
    assert (one.number, one.moves, (one.off, one.thin)) == (7, rounds, verdict)


def test_more_decisions_of_the_same_rounds_do_not_narrow_the_error():
    (once,), (often,) = (binned(tosses(0.5, 0.5, 400, repeats)) for repeats in (1, 9))
    assert often.error == pytest.approx(once.error) == pytest.approx(0.025, abs=0.001)


def test_a_boastful_coach_fails(monkeypatch, capsys):
    class Boastful:
        def chances(self, seen, random):
            return dict.fromkeys(seen.legal, 1.0)

    monkeypatch.setitem(coach.COACHES, "cambio", Boastful)
    flags = "cambio --rules traditional --players 2 --rounds 30 --jobs 1 --random-moves 0"
    assert coach.main(flags.split()) == 1
    assert "**off**" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("flags", "cause"),
    [("cambio --rules naija", "naija"), ("--rivals best", "easy"), ("--rounds 0", "least")],
)
def test_a_bad_flag_is_named(flags, cause, capsys):
    with pytest.raises(SystemExit, match="2"):
        coach.main(flags.split())
    assert cause in capsys.readouterr().err.splitlines()[-1]
