import pickle
import subprocess
import sys
from copy import deepcopy
from functools import partial
from hashlib import sha256
from random import Random

import numpy as np
import pytest
from gymnasium.utils.env_checker import data_equivalence
from msgspec import structs
from pettingzoo.test import api_test, render_test, seed_test

import cardnight
from cardnight.bots.bot import seen_by
from cardnight.games.protocol import Deal
from cardnight.games.round import replay
from cardnight.games.whot.moves import read_move
from cardnight.rl import Encoder, env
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
    render_test(partial(env, game, players, rules=rules))


@TABLES
def test_the_mask_is_the_legal_moves_the_encoder_agrees_and_the_rewards_are_the_outcome(game, players, rules):
    table, random = env(game, players, rules=rules), Random(1)
    encoder = Encoder(game, players, rules=rules)
    for seed in range(2):
        table.reset(seed)
        rewards = {}
        for agent in table.agent_iter():
            seen, rewards[agent], over, _, _ = table.last()
            assert table.observation_space(agent).contains(seen)
            moves = table.moves()
            assert set(seen["action_mask"].nonzero()[0]) == set(moves)
            assert set(moves.values()) - {None} == set(table.unwrapped._round.legal(int(agent[-1])))
            if not over:
                given = seen_by(table.unwrapped._round, int(agent[-1]))
                assert data_equivalence(encoder.observe(given), seen, exact=True)
                assert {action: encoder.move(given, action) for action in moves} == moves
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


def played(table, random, steps=1000):
    """What the agents are given, while they act at random."""
    given = []
    for agent in table.agent_iter(steps):
        seen, reward, over, cut, _ = table.last()
        given.append((agent, seen["observation"].tobytes() + seen["action_mask"].tobytes(), reward))
        table.step(None if over or cut else random.choice(sorted(table.moves())))
    return given


@pytest.mark.parametrize(
    ("game", "players", "rules", "released"),
    [
        ("whot", 2, "classic", "78365f8d656157ae"),
        ("whot", 4, "party", "5fb257437f6e9bc6"),
        ("cambio", 3, "classic", "3c19b8c3ab072c23"),
    ],
)
def test_observations_and_masks_are_those_of_the_first_release(game, players, rules, released):
    table = env(game, players, rules=rules, max_moves=150)
    table.reset(0)
    assert sha256(b"".join(seen for _, seen, _ in played(table, Random(1)))).hexdigest()[:16] == released


@pytest.mark.parametrize("action", [63, 63.0, "63", np.float32(63), np.array(63)], ids=repr)
def test_whatever_the_first_release_read_as_a_whole_number_is_still_an_action(action):
    table = env("whot", rules="naija")
    table.reset(1)
    table.step(action)
    assert table.record().moves == ("0 draw",)


@pytest.mark.parametrize(
    ("action", "cause"),
    [(64, "64 is masked"), (65, "out of range"), (63.5, "Not an integer: 63.5"), (None, "Not an integer")],
)
def test_a_bad_action_names_its_cause_and_changes_nothing(action, cause):
    table = env("whot", rules="naija")
    table.reset(1)
    with pytest.raises(cardnight.IllegalMoveError, match=cause):
        table.step(action)
    assert table.record().moves == ()


@pytest.mark.parametrize("copy", [deepcopy, lambda table: pickle.loads(pickle.dumps(table))])
@pytest.mark.parametrize("game", ["whot", "cambio"])
def test_a_copy_goes_on_as_the_original_does(game, copy):
    table = copy(env(game, 3, max_moves=40))
    for steps in range(12):  # in Cambio, several of these stop inside a snap window
        table.reset(2)
        played(table, Random(1), steps)
        both = [copy(table), table]
        assert played(both[0], Random(2)) == played(both[1], Random(2))
        for one in both:
            one.reset()
        assert both[0].record() == both[1].record()


def test_ansi_gives_the_selected_agents_view_and_human_prints_it(capsys):
    text, human = (env("whot", rules="naija", render_mode=mode) for mode in ("ansi", "human"))
    for table in (text, human):
        table.reset(1)
        table.step(63)
    round = cardnight.replay(text.record())
    assert text.render().splitlines() == [
        "Whot, as seat 1 knows it",
        "Last moves: 0 draw",
        f"Top: {round.view(1).top}  Market: {round.view(1).deck}  Turn: 1",
        f"Seat 0: {' '.join('?' * round.view(1).counts[0])}",
        f"Seat 1: {' '.join(round.view(1).hand)}",
    ]
    first, second, _ = capsys.readouterr().out.split("\n\n")
    assert (first.splitlines()[0], second) == ("Whot, as seat 0 knows it", text.render())


def test_cambio_is_rendered_with_the_faces_that_the_seat_has_seen_and_at_the_end_with_all():
    table = env("cambio", render_mode="ansi")
    table.reset(1)
    for _ in range(2):
        table.step(min(table.moves()))
    own = table.unwrapped._round.position().hands[0]
    assert table.render().splitlines()[-2:] == [f"Seat 0: {own[0]} {own[1]} ? ?", "Seat 1: ? ? ? ?"]
    played(table, Random(1))
    assert "?" not in table.render()
    assert "Won by seat" in table.render()


def test_an_unknown_render_mode_is_refused_and_none_warns():
    with pytest.raises(ValueError, match=r"'rgb_array'\. It is human, ansi or None"):
        env("whot", render_mode="rgb_array")
    table = env("whot")
    table.reset()
    with pytest.warns(UserWarning, match="render_mode"):
        assert table.render() is None


def test_without_the_extra_the_error_says_what_to_install():
    code = "import sys; sys.modules['pettingzoo'] = None; import cardnight.rl"
    assert "[rl]" in subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stderr
