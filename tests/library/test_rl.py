import subprocess
import sys
from random import Random

import pytest
from msgspec import structs
from pettingzoo.test import api_test, seed_test

import cardnight
from cardnight.bots.bot import seen_by
from cardnight.games.protocol import Deal
from cardnight.games.round import replay
from cardnight.rl import env
from cardnight.rl.cambio import CambioEncoding
from cardnight.rl.whot import WhotEncoding

TABLES = pytest.mark.parametrize(
    ("game", "players", "rules"),
    [
        ("whot", 2, None),
        ("whot", 6, {"preset": "naija", "deck": "uniform"}),
        ("cambio", 2, None),
        ("cambio", 3, {"miss_penalty": 2}),
        ("cambio", 6, "traditional"),
    ],
)


@TABLES
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each)")  # of any masked game
def test_pettingzoos_own_checks(game, players, rules):
    api_test(env(game, players, rules=rules), num_cycles=100)
    seed_test(lambda: env(game, players, rules=rules), num_cycles=100)


@TABLES
def test_the_mask_is_the_legal_moves_and_the_rewards_are_the_outcome(game, players, rules):
    table, random = env(game, players, rules=rules), Random(1)
    for seed in range(2):
        table.reset(seed)
        rewards = {}
        for agent in table.agent_iter():
            seen, rewards[agent], over, _, _ = table.last()
            assert table.observation_space(agent).contains(seen)
            moves = table.moves()
            assert set(seen["action_mask"].nonzero()[0]) == set(moves)
            assert set(moves.values()) - {None} == set(table.unwrapped._round.legal(int(agent[-1])))
            table.step(None if over else random.choice(list(moves)))
        winners = cardnight.replay(table.record()).outcome.winners
        assert rewards == {f"player_{seat}": (seat in winners) / len(winners) for seat in range(players)}


@pytest.mark.parametrize(
    ("game", "encoding", "cards", "moves"),
    [
        ("whot", WhotEncoding(), "circle-3 star-4 whot cross-3 cross-5 star-7 circle-7 star-2 star-3", ()),
        ("cambio", CambioEncoding(2), "AS 2S 3S 4S 5S 6S 7S 8S 9S", ("0 look 0.0 0.1", "1 look 1.0 1.1")),
    ],
)
def test_an_observation_changes_only_with_cards_that_the_seat_has_seen(game, encoding, cards, moves):
    def observed(order):
        deal = Deal((tuple(order[:3]), tuple(order[3:6])), (order[6],), tuple(order[7:]))
        record = structs.replace(cardnight.start(game).record(), deal=deal, moves=moves)
        return encoding.observe(seen_by(replay(record), 0))

    cards, telling = cards.split(), []
    for place in range(8):
        other = cards.copy()
        other[place], other[8] = other[8], other[place]
        telling += [place] * (observed(other) != observed(cards))
    assert telling == ([0, 1, 2, 6] if game == "whot" else [0, 1, 6])


def test_a_masked_action_is_refused_and_a_long_round_is_truncated():
    table = env("cambio", max_moves=1)
    table.reset(1)
    with pytest.raises(cardnight.IllegalMoveError, match="action_mask"):
        table.step(0)
    table.step(min(table.moves()))
    assert all(table.truncations.values())


def test_without_the_extra_the_error_says_what_to_install():
    code = "import sys; sys.modules['pettingzoo'] = None; import cardnight.rl"
    assert "[rl]" in subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stderr
