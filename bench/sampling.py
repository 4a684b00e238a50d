"""What a search pays for: samples, and random playouts from them, through the public API."""

import time
from random import Random
from typing import NamedTuple

import cardnight

POSITIONS, EACH = 60, 30
# The clock's move is the last that is listed.
INSTEAD = {"close": "close"} | {f"{seat} forget": f"{seat} last-card" for seat in range(6)}


class Figures(NamedTuple):
    first_samples: float
    samples: float
    playouts: float
    moves_a_playout: float

    def __str__(self) -> str:
        return (
            f"{self.first_samples:,.0f} first samples, {self.samples:,.0f} further samples, "
            f"{self.playouts:,.0f} playouts of {self.moves_a_playout:.0f} moves, each with its sample"
        )


def positions(game: str, players: int, random: Random) -> list[cardnight.Seen]:
    """A random decision from each of some rounds between medium bots."""
    found = []
    for seed in range(POSITIONS):
        round = cardnight.start(game, players, seed=seed)
        decisions = []
        for move in cardnight.play(round, ["medium"] * players).record().moves:
            decisions += [(round, seat) for seat in round.seats_to_move[:1]]
            round = round.apply(move)
        round, seat = random.choice(decisions)
        found.append(round.seen(seat))
    return found


def play_out(round: cardnight.Round, random: Random) -> int:
    """Every move is random, but nobody snaps or forgets a call. Returns the number of moves."""
    moves = 0
    while legal := round.legal():
        round = round.apply(INSTEAD.get(legal[-1]) or random.choice(legal))
        moves += 1
    return moves


def measure(game: str, players: int) -> Figures:
    random = Random(0)
    table = positions(game, players, random)
    repeated = [seen for seen in table for _ in range(EACH)]
    began = time.process_time()
    for seen in table:
        seen.sample(random)  # the first also reads the history
    read = time.process_time()
    for seen in repeated:
        seen.sample(random)
    sampled = time.process_time()
    moves = sum(play_out(seen.sample(random), random) for seen in repeated)
    played = time.process_time()
    count = len(repeated)
    return Figures(
        len(table) / (read - began), count / (sampled - read), count / (played - sampled), moves / count
    )
