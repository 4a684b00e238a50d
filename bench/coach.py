"""Whether a coach's chances come true: of the moves that it gives 70%, about 70% should win.

    python -m bench.coach [GAME] [--rules RULES] [--players N] [--rounds N] [--seed S] [--rivals LEVEL]

`hard` plays fresh rounds in every seat. At each decision with two or more legal moves, the chance that the
coach gives to the move made is set beside the share of the win that its seat went on to get. A few decisions
are also played out a second time after a random legal move, since a replay's marks rest on such moves too.

The status is 1 if a bin is off by more than 5 points and by more than two standard errors.
"""

import argparse
import os
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import inf, sqrt
from random import Random
from typing import Final, NamedTuple

from cardnight.arena.contest import read_contest
from cardnight.arena.playing import Player, play_out
from cardnight.bots.bot import seen_by
from cardnight.bots.levels import BOTS, COACHES
from cardnight.games.errors import RefusalError
from cardnight.games.records import Record
from cardnight.games.registry import game_named
from cardnight.games.round import Round, replay

BINS: Final = 10
TOLERANCE: Final = 0.05
FEWEST_ROUNDS: Final = 30  # with fewer, the standard error is itself a guess
KINDS: Final = ("`hard`'s moves", "random moves")


class Setup(NamedTuple):
    game: str
    rules: str
    players: int
    seed: str
    rivals: str
    random_moves: float  # the share of positions that are also played out after a random move


class Forecast(NamedTuple):
    round: str  # forecasts of one round are not independent
    random: bool
    said: float
    won: float


class Bin(NamedTuple):
    number: int
    moves: int
    said: float
    won: float
    error: float  # the standard error of the gap

    @property
    def gap(self) -> float:
        return self.won - self.said

    @property
    def thin(self) -> bool:
        return 2 * self.error > TOLERANCE

    @property
    def off(self) -> bool:
        return abs(self.gap) > max(TOLERANCE, 2 * self.error)

    @property
    def name(self) -> str:
        return f"{100 * self.number // BINS}\N{EN DASH}{100 * (self.number + 1) // BINS}%"


def forecasts(setup: Setup, number: int) -> list[Forecast]:
    """Those of one round. Against other rivals, `hard` takes each seat in turn and only its moves count."""
    seed = f"coach:{setup.seed}:{setup.rules}:{setup.players}:{number}"
    levels = [setup.rivals] * setup.players
    levels[number % setup.players] = "hard"
    players = [Player(level, BOTS[setup.game][level]()) for level in levels]
    rules = read_contest(setup.game, ",".join(levels), [setup.rules], 1, seed).rules
    before = replay(Record(game=setup.game, players=setup.players, rules=rules, seed=seed))
    coach, luck, picks = COACHES[setup.game](), Random(f"{seed}:coach"), Random(f"{seed}:picks")
    steps, found = list(play_out(before, players, seed)), []
    for move, after in steps:
        seats = [
            seat for seat in before.seats_to_move if levels[seat] == "hard" and len(before.legal(seat)) > 1
        ]
        if move.seat is not None and move.seat in seats:
            said = coach.chances(seen_by(before, move.seat), luck).get(move)
            if said is not None:
                found.append(Forecast(seed, False, said, _share(steps[-1][1], move.seat)))
        # Each position has the same chance. One pick a round would favour short rounds, which is hindsight.
        if seats and picks.random() < setup.random_moves:
            seat = picks.choice(seats)
            other = picks.choice(before.legal(seat))
            if (said := coach.chances(seen_by(before, seat), luck).get(other)) is not None:
                end = before.apply(other)
                for _, end in play_out(end, players, f"{seed}:{picks.random()}"):  # noqa: B007, B020
                    pass
                found.append(Forecast(seed, True, said, _share(end, seat)))
        before = after
    return found


def _share(end: Round, seat: int) -> float:
    assert end.outcome
    return (seat in end.outcome.winners) / max(1, len(end.outcome.winners))


def binned(found: Iterable[Forecast]) -> list[Bin]:
    """The bins that are not empty. The error treats each round as one cluster."""
    groups: dict[int, list[Forecast]] = defaultdict(list)
    for one in found:
        groups[min(BINS - 1, int(one.said * BINS))].append(one)
    bins = []
    for number, group in sorted(groups.items()):
        said = sum(one.said for one in group) / len(group)
        won = sum(one.won for one in group) / len(group)
        residuals: dict[str, float] = defaultdict(float)
        for one in group:
            residuals[one.round] += one.won - one.said - (won - said)
        rounds, error = len(residuals), inf
        if rounds >= FEWEST_ROUNDS:
            error = sqrt(sum(value**2 for value in residuals.values()) * rounds / (rounds - 1)) / len(group)
        bins.append(Bin(number, len(group), said, won, error))
    return bins


def _by_kind(found: Sequence[Forecast]) -> list[list[Bin]]:
    return [binned(one for one in found if one.random == random) for random in (False, True)]


def _gap(one: Bin) -> str:
    error = "" if one.error == inf else f" ± {100 * one.error:.1f}"
    note = " **off**" if one.off else " (thin)" if one.thin else ""
    return f"{100 * one.gap:+.1f}{error}{note}".replace("-", "\N{MINUS SIGN}")


def _table(head: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (head, ["---"] * len(head), *rows)) + "\n"


def _ten_bins(kinds: list[list[Bin]]) -> Iterator[list[str]]:
    for number in sorted({one.number for bins in kinds for one in bins}):
        cells = [next((one for one in bins if one.number == number), None) for bins in kinds]
        row = [next(one.name for one in cells if one)]
        for one in cells:
            row += [f"{one.moves:,}", f"{one.said:.1%}", f"{one.won:.1%}", _gap(one)] if one else [""] * 4
        yield row


def _worst(bins: list[Bin]) -> list[str]:
    """The widest gap that can be judged, and how many bins cannot."""
    judged = [one for one in bins if one.off or not one.thin]
    worst = max(judged, key=lambda one: abs(one.gap), default=None)
    return [f"{worst.name}: {_gap(worst)}" if worst else "", str(len(bins) - len(judged))]


def report(results: dict[Setup, list[Forecast]]) -> bool:
    """Print one game's tables, and say whether no bin is off."""
    pooled = _by_kind([one for found in results.values() for one in found])
    apart = {setup: _by_kind(found) for setup, found in results.items()}
    head = [cell for kind in KINDS for cell in (kind.capitalize(), "Said", "Won", "Gap")]
    print(_table(["Chance", *head], _ten_bins(pooled)))
    if len(apart) > 1:
        head = [cell for kind in KINDS for cell in (f"Worst bin, {kind}", "Thin bins")]
        rows = (
            [f"`{setup.rules}`", str(setup.players), *_worst(made), *_worst(random)]
            for setup, (made, random) in apart.items()
        )
        print(_table(["Rules", "Players", *head], rows), flush=True)
    return not any(one.off for kinds in (pooled, *apart.values()) for bins in kinds for one in bins)


def _play(setup: Setup, rounds: int, jobs: int) -> list[Forecast]:
    play = partial(forecasts, setup)
    if jobs == 1:
        return [one for number in range(rounds) for one in play(number)]
    with ProcessPoolExecutor(jobs) as pool:
        return [one for found in pool.map(play, range(rounds), chunksize=20) for one in found]


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        "python -m bench.coach", description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    add = parser.add_argument
    add("game", nargs="?", choices=list(COACHES), help="default: each game")
    add("--rules", action="append", help="as for the arena; repeat it for several (default: each preset)")
    add("--players", action="append", type=int, choices=range(2, 7), help="may be repeated (default: 2, 4)")
    add("--rounds", type=int, default=1000, help="for each set of rules and table size (default: 1000)")
    add("--seed", default="report", help="default: report")
    add("--rivals", default="hard", metavar="LEVEL", help="who sits in the other seats (default: hard)")
    add("--random-moves", type=float, default=0.04, metavar="SHARE", help="of positions (default: 0.04)")
    add("--jobs", type=int, default=os.cpu_count() or 1, help="processes (default: one for each core)")
    given = parser.parse_args(arguments)
    if min(given.rounds, given.jobs) < 1:
        parser.error("--rounds and --jobs are at least 1.")
    if not 0 <= given.random_moves <= 1:
        parser.error("--random-moves is from 0 to 1.")
    setups = {
        game: [
            Setup(game, rules, players, given.seed, given.rivals, given.random_moves)
            for rules in given.rules or game_named(game).presets
            for players in given.players or (2, 4)
        ]
        for game in ([given.game] if given.game else COACHES)
    }
    for setup in (setup for group in setups.values() for setup in group):
        if setup.rivals not in BOTS[setup.game]:
            parser.error(f"--rivals is one of {', '.join(BOTS[setup.game])}.")
        try:
            read_contest(setup.game, ",".join(["hard"] * setup.players), [setup.rules], 1, setup.seed)
        except RefusalError as error:
            parser.error(f"{setup.game}: {error}")
    sound = True
    for game, group in setups.items():
        print(f"{game_named(game).title}: {given.rounds * len(group):,} rounds against `{given.rivals}`\n")
        sound &= report({setup: _play(setup, given.rounds, given.jobs) for setup in group})
    print("A gap is the share won less the chance given, in points, with its standard error. A bin is thin,")
    print("and cannot show a gap of 5 points, where that error is above 2.5.")
    return 0 if sound else 1


if __name__ == "__main__":
    sys.exit(main())
