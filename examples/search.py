"""Information-set Monte Carlo tree search, for both games. docs/search.md explains it."""

from collections import defaultdict
from math import inf, log, sqrt
from random import Random
from typing import Any

import cardnight

PLAYOUTS, CHECKS, WHOT_MOVES = 100, 30, 8
HABITS = ("close", "last-card", "play", "cambio", "draw", "discard", "skip")  # in a playout, best first
GAMBLES = ("snap", "cambio")  # kept out of the tree, and made only if they come off in every check


class Search:
    def choose(self, seen: cardnight.Seen, random: Random) -> str | None:
        for move in seen.legal:
            if move.verb in GAMBLES and all(comes_off(move, seen, random) for _ in range(CHECKS)):
                return str(move)
        if seen.may_pass or len(seen.legal) == 1:
            return None if seen.may_pass else str(seen.legal[0])
        tree: dict[tuple[bytes, str], list[float]] = defaultdict(list)  # rewards, by knowledge and move
        for _ in range(PLAYOUTS):
            explore(seen.sample(random), seen.seat, tree, random)
        return str(max(seen.legal, key=lambda move: (len(tree[seen.key, move]), sum(tree[seen.key, move]))))


def explore(round: cardnight.Round, seat: int, tree: dict[Any, list[float]], random: Random) -> None:
    """Play out one sample. The seat follows the tree until it has tried something new."""
    path: list[list[float]] = []
    while not round.over and all(path):
        mine: list[Any] = round.legal(seat)
        if len(moves := [move for move in mine if move.verb not in GAMBLES]) > 1:
            key = round.key(seat)
            visits = sum(len(tree[key, move]) for move in moves)
            _, _, move = max((promise(tree[key, move], visits), random.random(), move) for move in moves)
            path.append(tree[key, move])
        round = round.apply(move if len(moves) > 1 else habit(round, random))
    reward = play_out(round, seat, random)
    for rewards in path:
        rewards.append(reward)


def promise(rewards: list[float], visits: int) -> float:
    """UCB1: the mean reward, and a bonus for a move that has been tried little."""
    return sum(rewards) / len(rewards) + 0.5 * sqrt(log(visits) / len(rewards)) if rewards else inf


def play_out(round: cardnight.Round, seat: int, random: Random) -> float:
    """The seat's lead, plus 1 for a win. Whot is too long to finish, so its cards are counted early."""
    for _ in range(WHOT_MOVES if round.game == "whot" else 100):
        if round.over:
            break
        round = round.apply(habit(round, random))
    end = round.outcome
    loads = list(end.scores if end else [10 * count for count in round.view(seat).counts])
    mine = loads.pop(seat)
    return (min(loads) - mine) / 100 + (seat in end.winners if end else 0.5)


def habit(round: cardnight.Round, random: Random) -> Any:
    legal: list[Any] = round.legal()
    verb = next((verb for verb in HABITS for move in legal if move.verb == verb), legal[0].verb)
    return random.choice([move for move in legal if move.verb == verb])


def comes_off(move: Any, seen: cardnight.Seen, random: Random) -> bool:
    round = seen.sample(random).apply(move)
    if move.verb == "snap":
        return bool(round.view(None).pile > seen.view.pile)  # a miss adds nothing to the pile
    return play_out(round, seen.seat, random) > 1
