"""Bots that think in other processes, the host's own bots, and the coach."""

import json
import subprocess

import httpx
import pytest

from tests.server.client import Client, create
from tests.server.scenes import whot
from tests.serving import CARDNIGHT

BOTS = """
import time

class Drawer:
    game = "whot"
    def choose(self, seen, random):
        return seen.legal[-1]

class Stuck:
    def choose(self, seen, random):
        time.sleep(600)

class Cheat:
    def choose(self, seen, random):
        return "0 draw"

class Broken:
    def choose(self, seen, random):
        raise SystemExit("no idea")
"""
ALWAYS_DRAW = {"must_play": False}


@pytest.fixture
def file(tmp_path):
    (tmp_path / "mine.py").write_text(BOTS)
    return tmp_path / "mine.py"


def draw_and_hear_the_bot(ada):
    ada.move("0 draw")
    return ada.until(lambda message: message.get("events"))["events"][0]


def test_the_hosts_bot_is_offered_for_its_game_and_plays(start_server, file):
    server = start_server("--bot", f"{file}:Drawer")
    levels = httpx.get(f"{server.url}/api/server", trust_env=False).json()["bots"]
    assert levels == {"whot": ["easy", "medium", "hard", "Drawer"], "cambio": ["easy", "medium", "hard"]}
    with Client(server, **create(server, bots=["Drawer"], start=True, rules=ALWAYS_DRAW)) as ada:
        assert [draw_and_hear_the_bot(ada)["kind"] for _ in range(6)] == ["draw"] * 6


def test_a_bot_that_hangs_cheats_or_fails_is_named_and_stalls_no_table(start_server, file):
    server = start_server(*(f"--bot={file}:{name}" for name in ("Stuck", "Cheat", "Broken")))

    def table(level):
        return Client(server, **create(server, bots=[level], start=True, rules=ALWAYS_DRAW))

    with table("Stuck") as waiting:
        waiting.move("0 draw")
        for level in ("hard", "Cheat", "Broken"):
            with table(level) as ada:
                assert draw_and_hear_the_bot(ada)["seat"] == 1
        assert waiting.until(lambda message: message.get("events"))["events"][0]["seat"] == 1
    for report in (
        "Stuck failed: TimeoutError",
        "Cheat chose '0 draw'",
        "Broken failed: SystemExit('no idea')",
    ):
        assert report in server.output
    assert "hard" not in server.output


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("{}", "several bots"),
        ("{}:Nobody", "no class Nobody"),
        ("gone.py", "No such file"),
        ("easy", "module:Class"),
    ],
)
def test_a_bot_that_cannot_be_loaded_is_one_line(file, name, cause):
    flags = ["--host", "127.0.0.1", "--no-browser", "--data", file.parent, "--bot", name.format(file)]
    run = subprocess.run([CARDNIGHT, *flags], capture_output=True, text=True, timeout=60)
    assert (run.returncode, run.stderr.count("\n"), cause in run.stderr) == (1, 1, True)


@pytest.mark.parametrize("game", ["whot", "cambio"])
def test_a_hint_is_a_legal_move_with_a_reason(server, game):
    with Client(server, **create(server, game, bots=["easy"], start=True)) as ada:
        ada.socket.send(json.dumps({"type": "ask-hint", "id": "h", "step": ada.round["step"]}))
        advice = ada.until(lambda message: message["type"] == "hint")["advice"]
        assert advice["why"]
        assert ada.do("move", move=advice["move"], step=ada.round["step"]) == "ok"


def test_there_are_no_hints_against_people(rig):
    ada, _ = whot(rig, "circle-3 star-4", "cross-3 cross-1")
    assert ada.do("ask-hint", step=ada.round["step"]) == "no-hints"


def test_a_review_marks_the_move_that_threw_a_win_away(server):
    deal = {
        "hands": [["circle-3"], ["cross-7", "star-7"]],
        "pile": ["circle-7"],
        "deck": ["star-4", "star-8"],
    }
    record = {"game": "whot", "players": 2, "rules": ALWAYS_DRAW, "deal": deal, "moves": ["0 draw"]}
    (mistake,) = httpx.post(f"{server.url}/api/review", json=record, trust_env=False, timeout=60).json()[
        "mistakes"
    ]
    assert (mistake["move"], mistake["seat"], mistake["better"]) == (0, 0, "0 play circle-3")
    assert mistake["cost"] > 0.1
