"""A third game needs one folder and one line in the registry, and no other change."""

import json
import os
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from tests.server.client import Client, create
from tests.serving import CARDNIGHT
from tests.third_game.install import install_python


@pytest.fixture(scope="module")
def env(tmp_path_factory):
    return install_python(tmp_path_factory.mktemp("source"))


def run(env, *command):
    done = subprocess.run(command, env=os.environ | env, capture_output=True, text=True, timeout=60)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_it_is_played_at_a_table_and_replayed(env, start_server, tmp_path):
    server = start_server(env=env)

    def get(path):
        return httpx.get(server.url + path, trust_env=False, timeout=60).raise_for_status()

    assert get("/api/server").json()["bots"]["highcard"] == ["easy"]
    table = create(server, "highcard", bots=["easy"], start=True)
    with Client(server, table["code"], table["token"]) as ada:
        assert ada.round["view"]["counts"] == [3, 3] and ada.round["view"]["hands"] is None
        assert ada.do("ask-hint", step=ada.round["step"]) == "no-hints"
        assert ada.move("0 play 31") == "bad-card"
        while "outcome" not in ada.round:
            if ada.round["legal"]:
                assert ada.move(ada.round["legal"][0]) == "ok"
            else:
                ada.until(lambda message: "round" in message)
        assert sum(ada.round["view"]["taken"]) == 3
        (result,) = ada.table["match"]["rounds"]

    stored = f"/api/rounds/{result['replay']}"
    assert len(get(f"{stored}/replay").json()["frames"]) == 7
    assert get(f"{stored}/review").json() == {"mistakes": [], "puzzles": [], "error": 0.05}
    (tmp_path / "round.json").write_text(get(stored).text)
    assert run(env, CARDNIGHT, "replay", tmp_path / "round.json").count("takes the trick") == 3


def test_its_bots_meet_in_the_arena(env):
    flags = ["--bots", "easy,easy,easy", "--rules", "hand=5", "--games", "3", "--jobs", "1", "--json"]
    assert sum(json.loads(run(env, CARDNIGHT, "arena", "highcard", *flags))["wins"]) == pytest.approx(3)


def test_with_no_sampler_it_has_keys_and_says_that_it_has_no_samples(env):
    code = """
import random, cardnight
round = cardnight.start("highcard")
assert round.seen(0).key == round.key(0) != round.key(1)
try:
    round.seen(0).sample(random.Random(0))
except cardnight.RefusalError as error:
    print(error.code, error)
"""
    assert run(env, sys.executable, "-c", code).startswith("no-samples High card cannot be sampled")


def test_imports_still_point_down(env):
    contracts = Path(__file__).parents[2] / "pyproject.toml"
    run(env, CARDNIGHT.with_name("lint-imports"), "--config", contracts, "--no-cache")
