"""Fit the hard Cambio bot's chances of winning, and print the weights for bots/cambio/prospects.py.

At turns taken from rounds among bots, the round is played out twice: with a call, and without. Each outcome
trains a logistic regression. The weights change how the bot plays, so paste them in and run it again.

    python scripts/tune_cambio.py [ROUNDS] [SEED]
"""

import sys
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from random import Random

import numpy as np

from cardnight.arena.playing import Player, play_out
from cardnight.bots.bot import seen_by
from cardnight.bots.cambio import LEVELS
from cardnight.bots.cambio.beliefs import Beliefs
from cardnight.bots.cambio.weighing import Scales
from cardnight.games.cambio.moves import move_of
from cardnight.games.records import Record
from cardnight.games.round import Round, replay

Example = tuple[list[float], float]  # features, and the share of the win


def share(round: Round, players: list[Player], seat: int, seed: str) -> float:
    *_, (_, end) = play_out(round, players, seed)
    assert end.outcome
    return (seat in end.outcome.winners) / len(end.outcome.winners)


def examples(seed: str) -> Iterator[tuple[str, Example]]:
    random = Random(seed)
    size = random.choice([2] * 12 + [3, 3, 4, 4, 6])
    levels = ["hard", *random.choices(["medium", "hard"], [2, 1], k=size - 1)]
    players = [Player(level, LEVELS[level]()) for level in levels]
    rules = {"preset": random.choice(["classic", "traditional"])}
    round = replay(Record(game="cambio", players=size, rules=rules, seed=seed, first=random.randrange(size)))
    steps = list(play_out(round, players, seed))
    outcome = steps[-1][1].outcome
    assert outcome
    for (_, before), (made, _) in pairwise(steps):
        seat = made.seat
        if seat is None or levels[seat] != "hard" or f"{seat} cambio" not in before.legal():
            continue
        seen = seen_by(before, seat)
        scales = Scales(Beliefs(seen))
        onward = max((move for move in seen.legal if move.verb != "cambio"), key=scales.gain)
        for name, move in (("CALLING", move_of(seat, "cambio")), ("PLAYING_ON", onward)):
            if move == made:
                won = (seat in outcome.winners) / len(outcome.winners)
            elif scales.chance(move) > 0.15 or random.random() < 0.2:  # hopeless calls teach little
                won = share(before.apply(move), players, seat, seed)
            else:
                continue
            yield "LOCKED_" * round.rules["caller_locked"] + name, (scales.prospects.features, won)


def fit(data: list[Example]) -> tuple[float, ...]:
    """Newton's method, with a slight pull towards zero."""
    inputs, wins = np.array([row for row, _ in data]), np.array([won for _, won in data])
    weights = np.zeros(inputs.shape[1])
    for _ in range(12):
        chances = 1 / (1 + np.exp(-inputs @ weights))
        curvature = (inputs.T * chances * (1 - chances)) @ inputs + np.eye(len(weights))
        weights += np.linalg.solve(curvature, inputs.T @ (wins - chances) - weights)
    return tuple(round(float(weight), 3) for weight in weights)


def main(rounds: str = "2000", seed: str = "tune") -> None:
    data: dict[str, list[Example]] = defaultdict(list)
    for number in range(int(rounds)):
        for name, example in examples(f"{seed}:{number}"):
            data[name].append(example)
    for name, rows in sorted(data.items()):
        print(f"{name}: Final = {fit(rows)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
