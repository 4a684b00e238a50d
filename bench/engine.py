"""Random four-player Whot, deals included, through our public API and through PyPI's `whot`."""

import importlib
import statistics
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any

import cardnight

PEER = Path(__file__).parent.parent / ".tools" / "peers"
MOVES, RUNS = 40_000, 7
SHAPES = ("circle", "triangle", "cross", "square", "star")


def ours(random: Random) -> int:
    round, moves = cardnight.start("whot", players=4, seed=str(random.random())), 0
    while legal := round.legal():
        round = round.apply(random.choice(legal))
        moves += 1
    return moves


def theirs(random: Random) -> int:
    """It lists no legal moves, so they are picked out here. Naming a shape is a second call, and one move."""
    game, moves = importlib.import_module("whot").Whot(4, 5), 0
    game.start_game()
    with suppress(IndexError):  # it has no rule for a market that cannot be refilled
        while not game.game_over:
            cards = _their_playable(game)
            answer = game.play(random.choice(cards)) if cards else game.market()
            if answer and answer["type"] == "request":
                game.request(random.choice(SHAPES))
            moves += 1
    return moves


def _their_playable(game: Any) -> list[int]:
    top, hand = game.pile[-1], enumerate(game.current_player._cards)
    if game.pick_mode:
        return [place for place, card in hand if card.face == 2]
    if game.request_mode:
        return [place for place, card in hand if card.face == 20 or card.suit == game.requested_suit]
    return [place for place, card in hand if card.face in (20, top.face) or card.suit == top.suit]


def _rate(play: Callable[[Random], int], random: Random) -> float:
    moves, began = 0, time.process_time()
    while moves < MOVES:
        moves += play(random)
    return moves / (time.process_time() - began)


def moves_a_second() -> tuple[float, float]:
    """Ours and theirs: the medians of runs taken in turn."""
    sys.path.append(str(PEER))
    random = Random(0)
    runs = [(_rate(ours, random), _rate(theirs, random)) for _ in range(RUNS)]
    return statistics.median(run[0] for run in runs), statistics.median(run[1] for run in runs)
