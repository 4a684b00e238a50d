"""Whole rounds. `play_out` raises if a bot moves illegally or the round does not end."""

from random import Random
from string import Formatter
from typing import get_args, get_type_hints

import pytest

from cardnight.arena.playing import Player, play_out
from cardnight.bots.bot import seen_by
from cardnight.bots.cambio import LEVELS
from cardnight.bots.cambio.hard import Hard
from cardnight.bots.cambio.reasons import REASONS
from cardnight.games.cambio.options import Rules
from tests.games.rounds import played


class Careless:
    """Misses snaps, throws good cards and never calls, which leads to places that no bot goes."""

    def choose(self, seen, random):
        if seen.may_pass and random.random() < 0.8:
            return None
        return random.choice([move for move in seen.legal if move.verb != "cambio"])


def steps(levels, seed):
    random = Random(seed)
    rules = {
        name: random.choice(get_args(kind) or (False, True)) for name, kind in get_type_hints(Rules).items()
    }
    start = played(game="cambio", players=len(levels), rules=rules, seed=seed)
    return list(play_out(start, [Player(level, LEVELS.get(level, Careless)()) for level in levels], seed))


@pytest.mark.parametrize("players", range(2, 7))
@pytest.mark.parametrize("mix", ["medium", "hard", "hard medium easy", "hard careless", "medium careless"])
def test_rounds_end_under_any_house_rules(players, mix):
    levels = (mix.split() * players)[:players]
    for seed in range(2):
        assert steps(levels, f"{mix}:{players}:{seed}")[-1][1].outcome.winners


def test_the_same_seed_gives_the_same_game():
    first, again, other = ([move for move, _ in steps(["hard", "medium", "easy"], seed)] for seed in "aab")
    assert first == again != other


@pytest.mark.parametrize("levels", ["hard medium", "hard careless", "hard careless medium easy"])
def test_the_coach_agrees_with_hard_and_can_word_each_reason(levels):
    hard, random = Hard(), Random(0)
    for _, round in (step for seed in "abc" for step in steps(levels.split(), levels + seed)):
        for seat in round.seats_to_move:
            seen = seen_by(round, seat)
            advice, chances = hard.advise(seen, random), hard.chances(seen, random)
            assert advice.move == hard.choose(seen, random)
            assert advice.facts.keys() == {
                name for _, name, *_ in Formatter().parse(REASONS[advice.why]) if name
            }
            assert list(chances) == seen.legal
            assert all(0 <= chance <= 1 for chance in chances.values())
