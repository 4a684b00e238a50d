"""The search example, and samples where a bot meets them."""

import json
import re
import subprocess
from pathlib import Path
from random import Random

import pytest

import cardnight
from cardnight.bots.bot import public
from examples import search
from tests.games.rounds import cambio, whot
from tests.server.client import Client, create
from tests.serving import CARDNIGHT

MANUAL = (Path(__file__).parents[2] / "docs/search.md").read_text(encoding="utf-8")


def chosen(game, seat=0):
    return search.Search().choose(public(game.round).seen(seat), Random(0))


@pytest.mark.parametrize("block", re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL))
def test_the_manuals_examples_run(block):
    exec(block, {})


def test_it_finds_the_line_that_goes_out():
    hands = ["circle-7 circle-1 star-1 star-4", "cross-3 square-3"]
    game = whot(hands, "circle-4", hold_on="again")
    assert chosen(game.play("0 play circle-1")) == "0 play star-1"


def test_it_snaps_a_card_that_it_knows_and_no_other():
    def window(hand):
        return cambio([hand, "3S 4S"], deck="5D 6D").play("0 draw", "0 discard")

    assert chosen(window("2S 5S 8S")) == "0 snap 0.1"
    assert chosen(window("2S 8S 5S")) is None


def test_it_calls_with_a_low_hand_and_sheds_a_high_card():
    assert chosen(cambio(["AS AH", "3S 4S 5S 6S"])) == "0 cambio"
    high = cambio(["AS KH", "3S 4S"], deck="2D 6D")
    assert chosen(high) != "0 cambio"
    assert chosen(high.play("0 draw")) == "0 replace 0.1"


@pytest.mark.parametrize(("game", "rules"), [("whot", "party"), ("cambio", "stakes")])
def test_it_plays_at_a_larger_table_under_other_rules(game, rules, monkeypatch):
    monkeypatch.setattr(search, "PLAYOUTS", 10)
    end = cardnight.play(cardnight.start(game, 4, rules=rules, seed=1), [search.Search(), "easy"] * 2)
    assert end.outcome.winners


@pytest.mark.parametrize("game", ["whot", "cambio"])
def test_it_plays_in_the_arena(game):
    flags = ["--bots", f"{search.__file__},easy", "--games", "2", "--seed", "1", "--jobs", "1", "--json"]
    done = subprocess.run([CARDNIGHT, "arena", game, *flags], stdout=subprocess.PIPE, check=True)
    assert sum(json.loads(done.stdout)["wins"]) == 2


SAMPLER = """
class Sampler:
    def choose(self, seen, random):
        assert seen.sample(random).key(seen.seat) == seen.key
        return "1 draw"
"""


def test_a_bot_at_a_table_can_sample(start_server, tmp_path):
    """If it failed, `easy` would move for it, and would soon play a card."""
    (tmp_path / "mine.py").write_text(SAMPLER)
    server = start_server("--bot", str(tmp_path / "mine.py"))
    with Client(server, **create(server, bots=["Sampler"], start=True, rules={"must_play": False})) as ada:
        for _ in range(3):
            ada.move("0 draw")
            assert ada.until(lambda message: message.get("events"))["events"][0]["kind"] == "draw"
    assert "failed" not in server.output
