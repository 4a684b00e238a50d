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
from cardnight.games.whot.moves import read_move
from cardnight.rl import env
from cardnight.rl.cambio import CambioEncoding
from cardnight.rl.whot import WhotEncoding

OTHER_WHOT_RULES = {"whot_blocks": True, "pick_three": False, "star_eight": True, "semi_last_card": True}
TABLES = pytest.mark.parametrize(
    ("game", "players", "rules"),
    [
        ("whot", 2, None),
        ("whot", 6, {"preset": "naija", "deck": "uniform"}),
        ("whot", 3, "party"),
        ("whot", 2, {"preset": "party", "deck": "uniform", "hand": 8, **OTHER_WHOT_RULES}),
        ("cambio", 2, None),
        ("cambio", 3, {"miss_penalty": 2}),
        ("cambio", 6, "traditional"),
        ("cambio", 3, "stakes"),
        ("cambio", 2, {"preset": "stakes", "black_king": "zero", "ties": "caller-wins"}),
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
            # Where drawing is always allowed, a player who draws at random hardly ever goes out.
            plays = [action for action, move in moves.items() if move and move.verb == "play"]
            table.step(None if over else random.choice(plays * 4 + list(moves)))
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


@pytest.mark.parametrize(
    ("game", "rules", "observed", "actions"),
    [
        ("whot", "classic", 190, 65),
        ("whot", "naija", 190, 65),
        ("whot", OTHER_WHOT_RULES, 190, 65),
        ("whot", "party", 190, 1837),
        ("cambio", "classic", 448, 259),
        ("cambio", "stakes", 448, 259),
    ],
)
def test_only_decking_changes_a_space(game, rules, observed, actions):
    table = env(game, rules=rules)
    assert table.observation_space("player_0")["observation"].shape == (observed,)
    assert table.action_space("player_0").n == actions


def test_an_action_keeps_its_number_under_decking():
    numbers = {"play circle-1": 0, "play star-14": 57, "play whot circle": 58, "draw": 63, "last-card": 64}
    several = {"play circle-1 triangle-1": 65, "play star-14 square-14 triangle-14": 1835}
    for encoding, moves in ((WhotEncoding(), numbers), (WhotEncoding(decking=True), numbers | several)):
        assert {move: encoding.action(read_move(f"1 {move}"), 1) for move in moves} == moves


def test_an_agent_can_play_several_cards_with_one_action():
    table = env("whot", rules={"preset": "party", "hand": 8})
    table.reset(1)
    action, move = max(table.moves().items())
    table.step(action)
    assert len(move.cards) > 1
    assert table.record().moves == (move,)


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
