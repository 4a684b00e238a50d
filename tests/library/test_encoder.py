"""A policy outside its environment."""

import json
import re
import subprocess
from pathlib import Path

import numpy as np
import pytest

import cardnight
import cardnight.rl
from cardnight.rl import Encoder
from examples import train
from tests.server.client import Client, create
from tests.serving import CARDNIGHT

MANUAL = (Path(__file__).parents[2] / "docs/learning.md").read_text(encoding="utf-8")
DRAW = 63


def first_seen(game, players=2, rules=None):
    return cardnight.start(game, players, rules=rules, seed=1).seen(0)


@pytest.mark.parametrize("action", [DRAW, np.int64(DRAW), np.uint8(DRAW), np.array(DRAW)], ids=repr)
def test_any_integer_is_an_action(action):
    assert Encoder("whot").move(first_seen("whot", rules="naija"), action) == "0 draw"


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        (64, r"Action 64 is masked. `action_mask` allows .*63 \(0 draw\)"),
        (65, "Action 65 is out of range: .* 0 to 64"),
        (-2, "Action -2 is out of range"),
        *((bad, "Not an integer") for bad in (63.0, "63", None, True, np.True_, np.array([1, 63]))),
    ],
)
def test_a_bad_action_names_its_cause(action, cause):
    with pytest.raises(cardnight.IllegalMoveError, match=cause):
        Encoder("whot").move(first_seen("whot", rules="naija"), action)


@pytest.mark.parametrize(
    ("made_for", "given", "cause"),
    [
        (("whot", 2, None), ("cambio", 2, None), "for whot, not cambio"),
        (("cambio", 2, None), ("whot", 2, None), "for cambio, not whot"),
        (("cambio", 2, None), ("cambio", 3, None), "for 2 players, not 3"),
        (("whot", 2, None), ("whot", 2, "party"), "`decking` off, not on"),
        (("whot", 2, "party"), ("whot", 2, None), "`decking` on, not off"),
    ],
)
def test_a_seen_that_the_policy_cannot_read_names_the_difference(made_for, given, cause):
    encoder, seen = Encoder(*made_for[:2], rules=made_for[2]), first_seen(*given)
    for use in (encoder.observe, encoder.moves, lambda seen: encoder.move(seen, 0)):
        with pytest.raises(ValueError, match=cause):
            use(seen)


def test_other_house_rules_are_read_but_what_is_no_seen_is_not():
    observed = Encoder("whot").observe(first_seen("whot", rules="naija"))
    assert observed["observation"].shape == (190,)
    with pytest.raises(TypeError, match=r"takes a Seen.* not dict"):
        Encoder("whot").move(observed, DRAW)


def test_a_networks_sizes_say_what_it_was_made_for():
    for game, rules in (("whot", None), ("whot", "party"), ("cambio", None)):
        for players in range(2, 7):
            observed = Encoder(game, players, rules=rules).observe(seen := first_seen(game, players, rules))
            found = Encoder.from_sizes(len(observed["observation"]), len(observed["action_mask"]))
            assert (found.game, found.players) == (game, players)
            assert set(found.moves(seen).values()) == set(seen.legal)
    with pytest.raises(ValueError, match="No game has observations of 190 numbers and 259 actions"):
        Encoder.from_sizes(190, 259)


def save_policy(folder, inputs=190, actions=65):
    """In the example's format, a policy that always draws if it may."""
    shapes = [(4, inputs), 4, (4, 4), 4, (actions, 4)]
    np.savez(folder / train.WEIGHTS, *map(np.zeros, shapes), np.eye(actions)[DRAW])


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    train.load.cache_clear()
    return tmp_path


def test_the_examples_policy_plays_in_the_library(folder):
    save_policy(folder)
    end = cardnight.play(cardnight.start("whot", rules="naija", seed=1), [train.Trained(), "easy"])
    assert {move for move in end.record().moves if move.startswith("0")} == {"0 draw"}


@pytest.mark.parametrize(
    ("sizes", "bots", "error"),
    [
        ((190, 65), "easy", None),
        ((448, 259), "easy", "This policy is for cambio, not whot."),
        ((190, 65), "easy,easy", "This policy is for 2 players, not 3."),
    ],
)
def test_the_examples_policy_enters_the_arena_or_is_told_why_not(folder, sizes, bots, error):
    save_policy(folder, *sizes)
    flags = ["--bots", f"{train.__file__},{bots}", "--games", "2", "--seed", "1", "--save", ".", "--json"]
    flags += ["--rules", "naija"]
    result = json.loads(subprocess.run([CARDNIGHT, "arena", "whot", *flags], capture_output=True).stdout)
    if error:
        assert error in result["error"]
    else:
        assert result["wins"] == [0, 2]


def test_the_examples_policy_sits_at_a_table(start_server):
    server = start_server("--bot", train.__file__)
    save_policy(server.folder)
    with Client(server, **create(server, bots=["Trained"], start=True, rules={"must_play": False})) as ada:
        for _ in range(4):
            ada.move("0 draw")
            assert ada.until(lambda message: message.get("events"))["events"][0]["kind"] == "draw"
    assert "failed" not in server.output


@pytest.mark.parametrize("block", re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL))
def test_the_manuals_examples_run(block):
    exec(block, {})


def test_the_manual_names_all_that_is_public():
    assert [name for name in cardnight.rl.__all__ if f"`{name}(" not in MANUAL] == []
