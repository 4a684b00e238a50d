"""Nobody misses what happened: a phone loses its connection to a real server, and is told on its return."""

import json
import re
import time
from contextlib import ExitStack, contextmanager, suppress
from queue import Queue
from threading import Thread

import pytest
from playwright.sync_api import expect
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.browser.cable import cable_to
from tests.browser.cambio_dealer import stacked_program
from tests.browser.cambio_stage import Stage
from tests.browser.layout import assert_fits
from tests.browser.visitor import button, join, press
from tests.server.client import create

HANDS = ("AS 2S 3S 4S", "5H 2H 9H KH")


class Rival:
    """The host, on a sound network of his own. A thread answers his pings while the test is at the page."""

    def __init__(self, socket, token):
        self.socket, self.messages, self.step, self.sent = socket, Queue(), 0, 0
        socket.send(json.dumps({"type": "hello", "token": token}))
        Thread(target=self._listen, daemon=True).start()

    def _listen(self):
        with suppress(ConnectionClosed):
            for message in map(json.loads, self.socket):
                if message["type"] == "ping":
                    self.socket.send(json.dumps({"type": "pong", "nonce": message["nonce"]}))
                self.messages.put(message)

    def until(self, wanted):
        deadline = time.monotonic() + 30  # for the whole wait, since pings keep coming
        while True:
            message = self.messages.get(timeout=max(0, deadline - time.monotonic()))
            self.step = message.get("round", {}).get("step", self.step)
            if wanted(message):
                return message

    def sees(self, kind):
        self.until(lambda message: any(event["kind"] == kind for event in message.get("events", ())))

    def do(self, type, **fields):
        self.sent += 1
        id = str(self.sent)
        self.socket.send(json.dumps({"type": type, "id": id, **fields}))
        assert "code" not in self.until(lambda message: id in (message.get("ack"), message.get("id")))

    def play(self, *moves):
        for move in moves:
            self.do("move", move=f"0 {move}", step=self.step)

    def passes(self):
        self.do("pass", step=self.step)


def slot(page, place):
    return page.locator(f'[data-place="{place}"]')


def tap(page, *controls):
    for control in controls:
        press(slot(page, control) if "." in control else button(page, control))


def faces(page):
    return page.get_by_role("group").locator('[data-up="true"]')


def expect_marks(page, marks):
    for place, mark in marks.items():
        expect(slot(page, place).locator("[data-mark]")).to_have_attribute("data-mark", mark)


def bar(page):
    return page.get_by_role("banner")


def log_of(page):
    tap(page, "What happened")
    moves = page.get_by_role("dialog").get_by_role("listitem")
    expect(moves.first).to_be_visible()
    assert_fits(page)
    lines = [re.sub("[\u2068\u2069]", "", line) for line in moves.all_text_contents()]
    page.keyboard.press("Escape")
    return lines


@contextmanager
def away(page, cable):
    cable.cut()
    expect(page.get_by_role("alert").filter(has_text="Offline")).to_be_visible()
    yield
    cable.mend()
    expect(page.get_by_text("Offline")).to_have_count(0)


@pytest.fixture
def table(start_server, open_page, tmp_path):
    """An untimed table, so that nothing here is a race. Ada has her opening cards up; it is Tunde's turn."""

    def deal(deck):
        server = start_server(program=stacked_program(tmp_path, HANDS, deck))
        created = create(server, "cambio", "Tunde", untimed=True)
        cable = stack.enter_context(cable_to(server.port))
        address = f"{server.socket_url}/api/tables/{created['code']}/socket"
        tunde = Rival(stack.enter_context(connect(address, proxy=None)), created["token"])
        ada = open_page(f"{cable.url}/t/{created['code']}", reduced_motion="reduce")
        join(ada, "Ada")
        tunde.until(lambda message: len(message.get("table", {}).get("members", ())) == 2)
        tunde.do("start", after=0)
        tap(ada, "1.0", "1.1")
        tunde.sees("look")
        tunde.play("look 0.0 0.1")
        expect(faces(ada)).to_have_count(2)
        return ada, tunde, cable

    with ExitStack() as stack:
        yield deal


def test_a_swap_that_was_missed_is_marked_and_told(table):
    ada, tunde, cable = table("JD 6C")
    tunde.play("draw", "discard")
    tunde.passes()
    tap(ada, "Pass")
    tunde.sees("close")
    expect(ada.get_by_role("status").filter(has_text="Snap")).to_have_count(0)
    with away(ada, cable):
        tunde.play("look 0.2", "swap 0.2 1.1")
    expect(bar(ada)).to_contain_text("You missed 2 moves. Your cards changed.")
    expect_marks(ada, {"0.2": "swap", "1.1": "swap"})
    # The card that she was still looking at has gone, and its face with it. The other stays up.
    expect(faces(ada)).to_have_count(1)
    expect(slot(ada, "1.0")).to_have_accessible_name(re.compile("5 of hearts"))
    assert log_of(ada)[:3] == [
        "You missed 2 moves. Your cards changed.",
        "Tunde swapped Tunde\u2019s card 3 with your card 2. While away",
        "Tunde looked at their card 3. While away",
    ]


def test_a_look_whose_answer_was_lost_is_shown_once_and_the_story_outlives_the_page(table):
    ada, tunde, cable = table("6C 7D 6D")
    tap(ada, "Put down")
    tunde.play("draw", "discard")
    tunde.passes()
    tap(ada, "Pass", "Deck", "Discard", "Pass")
    tunde.sees("discard")
    tunde.passes()
    expect(slot(ada, "1.3")).to_have_attribute("data-means", "look")
    cable.deafen()
    tap(ada, "1.3")
    tunde.sees("look")
    with away(ada, cable):
        tunde.play("take", "replace 0.0")
        expect(faces(ada)).to_have_count(0)
    expect(slot(ada, "1.3")).to_have_accessible_name(re.compile("King of hearts"))
    expect(slot(ada, "0.0")).to_have_accessible_name(re.compile("7 of diamonds"))

    tap(ada, "Put down")
    tap(ada, "Pass")  # it is answered after the word that she has put them down
    tunde.until(lambda message: message.get("round", {}).get("waiting") == [0])
    ada.reload()
    assert log_of(ada) == [
        "Tunde replaced their card 1, discarding the Ace of spades.",
        "Tunde took from the pile.",
        "You looked at your card 4.",
        "You discarded a card.",
        "You drew from the deck.",
        "Tunde discarded the 6 of clubs.",
        "Tunde drew from the deck.",
        "Tunde looked at their card 1 and their card 2.",
        "You looked at your card 1 and your card 2.",
        "The cards are dealt. 6 of spades opens the pile.",
    ]
    expect(faces(ada)).to_have_count(0)

    tap(ada, "Menu")
    ada.get_by_role("combobox", name="Language").select_option("pcm")
    expect(bar(ada)).to_contain_text("change im card 1")


def test_gives_are_marked_after_a_reload_and_after_a_lost_answer(table):
    ada, tunde, cable = table("5D 3D 6C")
    tap(ada, "Put down")
    tunde.play("draw", "discard")
    tap(ada, "Pass")  # a snap of her card would wait for her answer
    tunde.play("snap 1.0")
    tunde.passes()
    tunde.sees("close")
    expect(ada.get_by_role("status").filter(has_text="giving")).to_be_visible()
    address = ada.url
    cable.cut()
    ada.goto("about:blank")
    tunde.play("give 0.3")
    cable.mend()
    ada.goto(address)
    expect(bar(ada)).to_contain_text("You missed a move. Your cards changed.")
    expect_marks(ada, {"0.3": "swap", "1.0": "new"})

    tap(ada, "Deck", "Discard", "0.2")
    tunde.sees("discard")
    tunde.passes()
    expect(ada.get_by_role("group", name="Tunde").get_by_role("button")).to_have_count(2)
    tap(ada, "Pass")
    expect(slot(ada, "1.3")).to_have_attribute("data-means", "give")
    cable.deafen()
    tap(ada, "1.3")
    with away(ada, cable):
        tunde.sees("give")
    expect_marks(ada, {"1.3": "swap", "0.2": "new"})
    assert [line for line in log_of(ada) if "gave" in line] == [
        "You gave your card 4 away: it is now Tunde\u2019s card 3.",
        "Tunde gave their card 4 away: it is now your card 1. While away",
    ]


def hide(page, hidden):
    page.evaluate(
        """(hidden) => {
            Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )


def test_a_look_lasts_five_seconds_from_when_it_shows(phone):
    stage = Stage(phone, HANDS)
    hide(phone, True)
    stage.finish_opening()
    expect(faces(phone)).to_have_count(2)
    stage.wait(8000)
    hide(phone, False)
    stage.wait(4900)
    expect(faces(phone)).to_have_count(2)
    stage.wait(200)
    expect(faces(phone)).to_have_count(0)


def test_an_untimed_look_stays_and_so_do_the_marks_of_the_last_swap(phone):
    stage = Stage(phone, HANDS, "JD", untimed=True)
    stage.finish_opening()
    expect(faces(phone)).to_have_count(2)
    stage.wait(8000)
    expect(faces(phone)).to_have_count(2)
    tap(phone, "Put down")
    expect(faces(phone)).to_have_count(0)

    stage.play("0 cambio", "1 draw", "1 discard", "close", "1 look 1.3", "1 swap 1.3 0.0")
    for _ in range(20):
        stage.wait(500)
    expect(faces(phone)).to_have_count(8)
    expect_marks(phone, {"0.0": "swap", "1.3": "swap"})
