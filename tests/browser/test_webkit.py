"""Both games in Safari's engine, at 360 x 512, with a real pointer."""

import os
import re
import time
from itertools import combinations
from pathlib import Path

import httpx
import pytest

from scripts.webkit import MISSING, find_webkit, is_required
from tests.browser.crowd import Crowd
from tests.browser.device import HURRY, SHORT_DAY
from tests.browser.webkit import screen, wait_for, watched, webkit_tab
from tests.server.client import create

PAGE = os.environ.get("CARDNIGHT_PAGE") or Path(__file__).parents[2] / "src/cardnight/page"
WIDTH, HEIGHT = 360, 512
LONGEST_ROUND_SECONDS = 300
# A draw is always allowed, and the round ends with the market at the latest.
SHORT_WHOT = {"hand": 3, "must_play": False, "empty_market": "count"}


@pytest.fixture
def server(start_server, tmp_path):
    return start_server(env={"CARDNIGHT_PAGE": str(watched(PAGE, tmp_path / "page"))})


@pytest.fixture
def tab(server, tmp_path):
    """Asking for `server` makes the tab close first."""
    webkit = find_webkit()
    if webkit is None:
        (pytest.fail if is_required() else pytest.skip)(MISSING)
    with screen(webkit.xvfb) as display, webkit_tab(webkit, display, tmp_path) as tab:
        tab.resize(WIDTH, HEIGHT)
        yield tab


def assert_piles_in_place(tab):
    """The deck and the pile lie side by side in the middle of the screen, clear of every hand."""
    deck, pile, *hands = tab.run("""
        const all = (selector) => [...document.querySelectorAll(selector)];
        return [...all("[data-place=deck]"), ...all("[data-place=pile]"), ...all("fieldset button")]
          .map((element) => element.getBoundingClientRect().toJSON());
    """)
    assert hands
    for stack in deck, pile:
        assert stack["width"] >= 30, stack
        assert stack["left"] >= 0 and stack["right"] <= WIDTH, stack
        assert 0.25 < (stack["top"] + stack["height"] / 2) / HEIGHT < 0.75, stack
    assert deck["right"] <= pile["left"] and abs(deck["top"] - pile["top"]) < deck["height"] / 2
    for hand in hands:
        assert not any(overlap(*pair) for pair in combinations((deck, pile, hand), 2)), (deck, pile, hand)


def overlap(one, other):
    across = one["left"] < other["right"] and other["left"] < one["right"]
    return across and one["top"] < other["bottom"] and other["top"] < one["bottom"]


def draw(tab, name):
    """One press takes a card from the stack."""

    def cards_left():
        stack = next(button for button in tab.buttons() if button["name"].startswith(name))
        return int(re.search(r"\d+", stack["name"])[0])

    before = cards_left()
    tab.press(name)
    wait_for(lambda: cards_left() < before, f"a card from the {name}")


def play_until(tab, name, choose):
    """Press the first live button that `choose` gives, again and again, until the named one is live."""
    deadline = time.monotonic() + LONGEST_ROUND_SECONDS
    while True:
        live = [button for button in tab.buttons() if button["live"]]
        if named(live, name):
            return
        assert time.monotonic() < deadline, f"{name} never came: {live}"
        if spot := next((button["spot"] for button in choose(live) if button["spot"]), None):
            tab.press_at(*spot)
        time.sleep(0.2)


def named(buttons, *names):
    return [button for name in names for button in buttons if button["name"].startswith(name)]


def whot_moves(live):
    shapes = [button for button in live if "in hand" in button["name"]]
    shapes.sort(key=lambda shape: "0 in hand" in shape["name"])
    cards = [button for button in live if button["group"] == "Your hand"]
    return shapes + named(live, "Last card!") + cards + named(live, "Market", "A draw ends the round")


def cambio_moves(live):
    """It calls as soon as it may, and lets every chance to snap go by."""
    cards = [button for button in live if button["group"] and not button["chosen"]]
    cards = [card for card in cards if "snap" not in card["means"]]
    return named(live, "Put down", "Pass", "Call Cambio", "Deck", "Discard", "Skip") + cards


def test_a_round_of_whot(tab, server):
    made = create(server, rules=SHORT_WHOT, bots=["easy"], start=True)
    tab.open(f"{server.url}/t/{made['code']}#seat={made['token']}")
    wait_for(lambda: tab.button("Market"), "the first turn")
    assert_piles_in_place(tab)
    draw(tab, "Market")
    play_until(tab, "Play again", whot_moves)
    assert tab.errors() == []


def test_the_names_over_a_crowded_scoreboard_stand_on_end(tab, server):
    made = create(server, rules=SHORT_WHOT, bots=["easy"] * 3, start=True)
    tab.open(f"{server.url}/t/{made['code']}#seat={made['token']}")
    play_until(tab, "Play again", whot_moves)
    tab.press("All rounds")
    names = 'return [...document.querySelectorAll("thead bdi")].map((n) => [n.offsetWidth, n.offsetHeight])'
    assert [width < height for width, height in wait_for(lambda: tab.run(names), "the names")] == [True] * 4


def test_a_round_of_cambio(tab, server):
    tab.open(server.url)
    tab.press("Play Cambio")
    play_until(tab, "Deck", cambio_moves)
    assert_piles_in_place(tab)
    draw(tab, "Deck")
    play_until(tab, "Play again", cambio_moves)
    assert tab.errors() == []


def test_a_tournament(tab, server):
    plan = {"settings": {"game": "whot", "rules": SHORT_WHOT}, "stages": 1, "rounds": 1, "automatic": False}
    made = httpx.post(
        f"{server.url}/api/tournaments", json={"name": "Ada", "plan": plan}, trust_env=False
    ).json()
    link = f"{server.url}/e/{made['code']}"
    tab.open(f"{link}#seat={made['token']}")
    with Crowd(server.url) as crowd:
        crowd.join(link, "Bola", "Chidi", "Dayo")
        for _ in ("the stage", "the final"):
            tab.press("Start")
            play_until(tab, "See cards", whot_moves)
            time.sleep(1)  # the sheet is still sliding in
            tab.press_at(*named(tab.buttons(), "Standings")[-1]["spot"])
            time.sleep(1)  # Start comes under the same finger
        wait_for(lambda: tab.button("Download results"), "the podium")
    assert tab.errors() == []


def test_a_daily_hand_and_its_replay_with_the_server_stopped(tab, server):
    tab.open(server.url)
    wait_for(lambda: tab.run("return 'stored' in document.documentElement.dataset"), "the page to be stored")
    server.stop()
    tab.open(f"{server.url}/")
    tab.run(HURRY)
    tab.run(f"Date = class extends Date {{ constructor(time = '{SHORT_DAY}') {{ super(time) }} }}")
    tab.press("Daily deal")
    play_until(tab, "Play again", whot_moves)
    for name in ("Home", "Your record", "Replay"):
        tab.press(name)
    wait_for(lambda: tab.button("Step forward"), "the replay")
