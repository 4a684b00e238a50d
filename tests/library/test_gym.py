import pickle
from copy import deepcopy
from random import Random

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence
from msgspec import structs

import cardnight
from cardnight.rl import Encoder, GymEnv
from examples.greedy import Greedy

pytestmark = pytest.mark.filterwarnings("error")

TABLES = pytest.mark.parametrize(
    ("game", "opponents", "rules"),
    [
        ("whot", ["easy"], None),
        ("whot", ["medium", "easy"], "party"),
        ("whot", [Greedy()], {"preset": "naija", "must_play": True}),
        ("cambio", ["easy"], None),
        ("cambio", ["medium", "easy", "medium"], "stakes"),
        ("cambio", ["medium", "easy"], "traditional"),
    ],
)


@TABLES
def test_gymnasiums_own_checker(game, opponents, rules):
    table = GymEnv(game, opponents=opponents, rules=rules)
    for seed in range(3):  # the checker leaves one of its samples to chance
        table.action_space.seed(seed)
        check_env(table)


@TABLES
def test_a_bot_as_the_agent_plays_the_very_round_that_it_would_in_the_library(game, opponents, rules):
    table, agent = GymEnv(game, opponents=opponents, rules=rules), cardnight.bot(game, "medium")
    encoder, seats = Encoder(game, len(opponents) + 1, rules=rules), set()
    for seed in range(10):
        observation, info = table.reset(seed=seed)
        seat, over, rewards = table.seen().seat, False, []
        luck = Random(f"{table.record().seed}:bots:{seat}")
        while not over:
            seen = table.seen()
            assert data_equivalence(encoder.observe(seen), {"observation": observation, **info}, exact=True)
            assert np.array_equal(table.action_masks(), info["action_mask"])
            actions = {move: action for action, move in encoder.moves(seen).items()}
            observation, reward, over, _, info = table.step(actions[agent.choose(seen, luck)])
            rewards.append(reward)
        bots = [[agent, *opponents][(place - seat) % encoder.players] for place in range(encoder.players)]
        end = cardnight.play(cardnight.replay(structs.replace(table.record(), moves=())), bots)
        assert table.record() == end.record()
        assert sum(rewards) == rewards[-1] == (seat in end.outcome.winners) / len(end.outcome.winners)
        seats.add(seat)
    assert len(seats) > 1


def test_a_masked_action_is_refused_unless_it_is_a_sample_from_an_earlier_position():
    table = GymEnv("cambio")
    table.reset(seed=1)
    look = table.action_space.sample()
    *_, info = table.step(look)
    before = table.record()
    for chosen in (int(look), np.int64(look), table.action_space.sample(1 - info["action_mask"])):
        with pytest.raises(cardnight.IllegalMoveError, match=f"Action {chosen} is masked"):
            table.step(chosen)
    assert table.record() == before
    assert {int(table.action_space.sample()) for _ in range(200)} == set(info["action_mask"].nonzero()[0])
    table.step(look)
    assert table.record() != before


def test_a_long_round_is_truncated_and_an_ended_episode_asks_for_a_reset():
    table = GymEnv("whot", rules="naija", max_moves=1)
    with pytest.raises(ResetNeeded):
        table.step(63)
    table.reset(seed=1)
    assert table.step(63)[1:4] == (0, False, True)
    with pytest.raises(ResetNeeded):
        table.step(63)


def test_a_round_that_ends_before_the_agents_turn_is_dealt_again(monkeypatch):
    deals = []

    def first_is_over(record):
        deals.append(cardnight.replay(record))
        return (cardnight.play(deals[0], ["easy"] * 2) if len(deals) == 1 else deals[-1])._round

    table = GymEnv("whot")
    monkeypatch.setattr("cardnight.rl.gym.replay", first_is_over)
    assert table.reset(seed=1)[1]["action_mask"].any()
    assert table.record().seed == deals[1].record().seed != deals[0].record().seed


def played(table, steps):
    """What the agent is given while it acts at random, over as many episodes as it takes."""
    given = []
    for _ in range(steps):
        given.append(table.step(table.action_space.sample()))
        if any(given[-1][2:4]):
            given.append(table.reset())
    return tuple(given)


@pytest.mark.parametrize("copy", [deepcopy, lambda table: pickle.loads(pickle.dumps(table))])
@pytest.mark.parametrize("game", ["whot", "cambio"])
def test_a_copy_goes_on_as_the_original_does(game, copy):
    table = copy(gymnasium.make(f"cardnight/{game.title()}-v0", players=3, max_moves=30))
    table.reset(seed=1)
    table.action_space.seed(1)
    for _ in range(20):  # in Cambio, several of these stop inside a snap window
        twin = copy(table)
        assert data_equivalence(played(twin, 7), played(table, 7), exact=True)


def test_a_saved_action_space_holds_nothing_of_ours():
    saved = pickle.dumps(GymEnv("whot").action_space)
    assert b"cardnight" not in saved
    assert pickle.loads(saved) == gymnasium.spaces.Discrete(65)


@pytest.mark.parametrize(("name", "mode"), [("Whot", "sync"), ("Cambio", "async")])
def test_vector_environments(name, mode):
    options = {"context": "spawn"} if mode == "async" else {}
    tables = gymnasium.make_vec(f"cardnight/{name}-v0", 2, mode, options, max_moves=20)
    _, info = tables.reset(seed=1)
    tables.action_space.seed(1)
    ended = 0
    for _ in range(60):
        *_, over, cut, info = tables.step(tables.action_space.sample(tuple(info["action_mask"])))
        ended += sum(over | cut)
    tables.close()
    assert ended > 2


def test_it_renders_the_agents_view(capsys):
    text, human = (GymEnv("whot", rules="naija", render_mode=mode) for mode in ("ansi", "human"))
    for table in (text, human):
        table.reset(seed=1)
        table.step(63)
    seen = text.seen()
    assert f"Seat {seen.seat}: {' '.join(seen.view.hand)}" in text.render()
    assert f"Seat {1 - seen.seat}: ? ?" in text.render()
    assert capsys.readouterr().out.split("\n\n")[1] == text.render()


@pytest.mark.parametrize(
    ("arguments", "error", "cause"),
    [
        ({"opponents": "expert"}, cardnight.UnreadableError, "no bot 'expert'"),
        ({"opponents": Greedy}, TypeError, "is no bot"),
        ({"opponents": Greedy()}, ValueError, "plays 'whot', not cambio"),
        ({"opponents": ["easy"], "players": 3}, ValueError, "needs 2 in `opponents`, not 1"),
        ({"opponents": []}, cardnight.UnreadableError, "players"),
        ({"max_moves": 0}, ValueError, "max_moves"),
        ({"render_mode": "text"}, ValueError, "render_mode"),
    ],
)
def test_a_bad_argument_names_its_cause(arguments, error, cause):
    with pytest.raises(error, match=cause):
        GymEnv("cambio", **arguments)


def test_an_opponent_that_cheats_is_named():
    class Cheat:
        def choose(self, seen, random):
            return "0 forget"

    table = GymEnv("whot", rules="naija", opponents=Cheat())
    with pytest.raises(cardnight.BotError, match=r"Cheat, in seat \d, made the illegal move"):
        table.reset(seed=1)
        table.step(63)
    with pytest.raises(ResetNeeded):
        table.step(63)
