from collections import Counter
from itertools import permutations
from random import Random

import pytest

from cardnight.games.matching import Matching


def all_matchings(options):
    orders = permutations(range(len(options)))
    return {items for items in orders if all(place in options[item] for place, item in enumerate(items))}


def test_it_draws_every_matching_about_as_often_and_refuses_only_if_there_is_none():
    rng, gaps, refused = Random(0), [], 0
    for _ in range(40):
        options = [tuple(place for place in range(5) if rng.random() < 0.55) for _ in range(5)]
        matching, possible = Matching(options), all_matchings(options)
        if not possible:
            refused += 1
            with pytest.raises(ValueError):
                matching.draw(rng)
            continue
        drawn = Counter(tuple(item for _, item in sorted(matching.draw(rng).items())) for _ in range(500))
        assert set(drawn) == possible
        gaps.append(sum(abs(count / 500 - 1 / len(possible)) for count in drawn.values()) / 2)
    assert refused and sum(gaps) / len(gaps) < 0.06
