"""Fit the hard Cambio bot's chances of winning, and write them to bots/cambio/weights.json.

`hard` plays every seat, under each preset and at each size of table. Some positions are also played out after
another move: a call that it did not make, playing on where it called, or a random move. Each outcome trains a
logistic regression. These weights do not change how the bot plays. Check them with `python -m bench.coach`.

With --calls, it plays a mix of `medium` and `hard`, and prints the weights for bots/cambio/calling.py.
Those do change how it plays, so try them in the arena, and fit the chances again if you keep them.
"""

import argparse
import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import groupby
from pathlib import Path
from random import Random
from typing import Final

import msgspec
import numpy as np

from cardnight.arena.playing import Player, play_out
from cardnight.bots.bot import seen_by
from cardnight.bots.cambio import LEVELS, prospects
from cardnight.bots.cambio.beliefs import Beliefs
from cardnight.bots.cambio.calling import INPUTS
from cardnight.bots.cambio.prospects import RISING, Features
from cardnight.bots.cambio.weighing import Scales
from cardnight.games.cambio.moves import read_move
from cardnight.games.records import Record
from cardnight.games.round import Round, replay, unfold

PRESETS: Final = ("classic", "traditional", "stakes")
SIZES: Final = (*[2] * 21, 3, 3, 4, 4, 4, 5, 6)  # a round for two is short, and gives few examples
NOTED: Final = 0.3  # the share of its moves before a call that are used: neighbours teach much the same
RANDOM_MOVES: Final = 0.03  # the share of positions before a call that are played out after a random move
LATE_RANDOM_MOVES: Final = 0.06  # after a call, when that is quick
CALLS: Final = 0.06  # the share of turns that are played out after a call
CLOSE_CALLS: Final = 0.3  # where a call is within `CLOSE` of playing on
CLOSE: Final = 0.15
PULL: Final = 10.0  # towards weights of 0
KINSHIP: Final = 20.0  # towards the weights that fit all kinds of table together


class Trial(msgspec.Struct, array_like=True):
    after: int  # this many moves of the round
    move: str
    won: float  # its seat's share of the win


class Played(msgspec.Struct):
    record: Record
    trials: list[Trial]


Example = tuple[Features, float]


def share(end: Round, seat: int) -> float:
    assert end.outcome
    return (seat in end.outcome.winners) / len(end.outcome.winners)


def play(seed: str, rivals: Sequence[str] = ("hard",)) -> Played:
    random = Random(seed)
    size, rules = random.choice(SIZES), {"preset": random.choice(PRESETS)}
    levels = ["hard", *Random(f"{seed}:rivals").choices(rivals, k=size - 1)]
    players = [Player(level, LEVELS[level]()) for level in levels]
    before = replay(Record(game="cambio", players=size, rules=rules, seed=seed, first=random.randrange(size)))
    steps, trials = list(play_out(before, players, seed)), []
    for number, (made, after) in enumerate(steps):
        called = before.view(None).caller is not None
        if made.seat is not None and (called or made.verb == "cambio" or random.random() < NOTED):
            trials.append(Trial(number, str(made), share(steps[-1][1], made.seat)))
        for move in other_moves(before, made, random):
            end = before.apply(move)
            for _, end in play_out(end, players, f"{seed}:{number}"):  # noqa: B007, B020
                pass
            trials.append(Trial(number, str(move), share(end, read_move(move).seat or 0)))
        before = after
    return Played(before.record(), [one for one in trials if levels[read_move(one.move).seat or 0] == "hard"])


def other_moves(round: Round, made: str, random: Random) -> Iterator[str]:
    view, seats = round.view(None), round.seats_to_move
    if seats and random.random() < (RANDOM_MOVES if view.caller is None else LATE_RANDOM_MOVES):
        yield random.choice(round.legal(random.choice(seats)))
    if view.phase == "choosing" and view.caller is None and (luck := random.random()) < CLOSE_CALLS:
        scales = Scales(Beliefs(seen_by(round, view.turn)))
        *onward, call = scales.legal
        if made == call:
            yield max(onward, key=scales.gain)
        elif luck < CALLS or scales.call.edge > -CLOSE:
            yield call


def examples(played: Played) -> Iterator[tuple[str, Example]]:
    rounds = list(unfold(played.record))
    for trial in played.trials:
        move = read_move(trial.move)
        scales = Scales(Beliefs(seen_by(rounds[trial.after], move.seat or 0)))
        if isinstance(question := scales.question(move), tuple):
            yield scales.prospects.model(question[0]), (question[1], trial.won)


def call_examples(played: Played) -> Iterator[tuple[str, Example]]:
    rounds = list(unfold(played.record))
    for trial in played.trials:
        round, move = rounds[trial.after], read_move(trial.move)
        if f"{move.seat} cambio" in round.legal():
            scales = Scales(Beliefs(seen_by(round, move.seat or 0)))
            if move in (scales.legal[-1], max(scales.legal[:-1], key=scales.gain)):
                name = "CALLING" if move.verb == "cambio" else "PLAYING_ON"
                features = {name: scales.prospects.now[name] for name in INPUTS}
                yield "LOCKED_" * round.rules["caller_locked"] + name, (features, trial.won)


def fit(data: list[Example], prior: Features, pull: float) -> Features:
    """Newton's method. A weight that must not be negative, and is, is dropped and the rest fitted again."""
    names = sorted({*prior, *(name for features, _ in data for name in features)})
    table = np.array([[features.get(name, 0) for name in names] for features, _ in data], dtype=float)
    wins, used = np.array([won for _, won in data]), list(range(len(names)))
    while True:
        inputs, start = table[:, used], np.array([prior.get(names[column], 0.0) for column in used])
        weights = np.zeros(len(used))
        for _ in range(8):
            chances = 1 / (1 + np.exp(-inputs @ weights))
            curvature = (inputs.T * chances * (1 - chances)) @ inputs + pull * np.eye(len(used))
            weights += np.linalg.solve(curvature, inputs.T @ (wins - chances) - pull * (weights - start))
        fitted = dict(zip(used, map(float, weights), strict=True))
        wrong = [column for column in used if names[column].startswith(RISING) and fitted[column] < 0]
        if not wrong:
            return {names[column]: round(weight, 3) for column, weight in fitted.items()}
        used.remove(min(wrong, key=fitted.__getitem__))


def fit_chances(data: dict[str, list[Example]]) -> dict[str, Features]:
    """The models of one question start from a fit to all their examples, as each has few of its own."""
    weights: dict[str, Features] = {}
    for _, group in groupby(sorted(data), key=lambda model: model.split(",")[0]):
        models = list(group)
        shared = fit([row for model in models for row in data[model]], {}, PULL)
        weights |= {model: fit(data[model], shared, KINSHIP) for model in models}
    return weights


def gather(rounds: Iterable[Played], keep: Path | None) -> Iterable[Played]:
    if keep is None:
        return rounds
    with keep.open("ab") as file:
        file.writelines(msgspec.json.encode(played) + b"\n" for played in rounds)
    return msgspec.json.Decoder(Played).decode_lines(keep.read_bytes())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("rounds", nargs="?", type=int, default=11_000, help="to play (default: 11000)")
    parser.add_argument("seed", nargs="?", default="tune")
    parser.add_argument("--keep", type=Path, metavar="FILE", help="add the rounds to it, and fit all of it")
    parser.add_argument("--calls", action="store_true", help="fit when to call, and not the chances")
    given = parser.parse_args()
    rivals = ("medium", "medium", "hard") if given.calls else ("hard",)
    seeds = [f"{given.seed}:{number}" for number in range(given.rounds)]
    with ProcessPoolExecutor() as pool:
        rounds = pool.map(partial(play, rivals=rivals), seeds, chunksize=20)
        kept = gather(rounds, given.keep)
    data: dict[str, list[Example]] = defaultdict(list)
    for played in kept:
        for model, example in (call_examples if given.calls else examples)(played):
            data[model].append(example)
    if given.calls:
        for name, rows in sorted(data.items()):
            print(f"{name}: Final = {tuple(map(fit(rows, {}, PULL).get, INPUTS))}")
    elif missing := sorted(prospects.WEIGHTS.keys() - data.keys()):
        parser.error(f"Too few rounds: none of them had an example for `{missing[0]}`.")
    else:
        path = Path(prospects.__file__).with_name("weights.json")
        path.write_text(json.dumps(fit_chances(data), indent=1) + "\n")
        print(f"Wrote {path}, from {sum(map(len, data.values())):,} examples.")


if __name__ == "__main__":
    main()
