"""A replay's marked move as a puzzle. Each position has one move that is plainly best."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.layout import assert_fits
from tests.browser.visitor import BETWEEN_PRESSES_MS, press, press_enter

FIND = "Find a better move"


def record_of(game, hands, top, deck, moves, **rules):
    deal = {"hands": [hand.split() for hand in hands], "pile": [top], "deck": deck.split()}
    return {"game": game, "players": 2, "names": ["Ada", "Obi"], "rules": rules, "deal": deal, "moves": moves}


MARKET = "square-10 square-11 square-13 cross-10 cross-11 cross-13"
# Ada could hold on with her 1 and go out. Then Obi could, with his.
MISSED_RUNS = record_of(
    "whot",
    ["circle-1 circle-7", "circle-14 circle-4"],
    "circle-3",
    MARKET,
    ["0 play circle-7", "0 last-card", "1 draw"],
    must_play=False,
)
# Her sevens go out together.
MISSED_DECK = record_of(
    "whot", ["circle-7 star-7", "circle-4"], "circle-3", MARKET, ["0 draw"], decking=True, must_play=False
)
# She has seen that her first card is a five, and snaps her king.
WRONG_SNAP = record_of(
    "cambio",
    ["5S KH 2D 3C", "9S 8H 4D 6C"],
    "QD",
    "5D 10S 10H 10D",
    ["0 look 0.0 0.1", "1 look 1.0 1.1", "0 draw", "0 discard", "0 snap 0.1"],
)


@pytest.fixture
def server(page_server):
    return page_server


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def tap(control):
    """A dialog's buttons may come up under the last tap."""
    control.page.wait_for_timeout(BETWEEN_PRESSES_MS)
    press(control)


def at_mark(open_page, server, record, screen="phone"):
    page = open_page(f"{server.url}/r/open", screen)
    file = {"name": "a.json", "mimeType": "text/plain", "buffer": json.dumps(record).encode()}
    page.locator("input[type=file]").set_input_files(file)
    if screen == "phone":
        press(button(page, "All moves"))
    press(page.get_by_role("button", name="Cost about").first)
    expect(button(page, FIND)).to_be_visible()
    return page


def expect_replay_at(page, step):
    expect(page.get_by_role("slider")).to_have_value(str(step))
    expect(page).to_have_url(re.compile(f"#{step}$"))


def test_a_puzzle_keeps_its_answer_and_the_other_hand_until_it_is_solved(open_page, server):
    page = at_mark(open_page, server, MISSED_RUNS)
    expect(page.get_by_role("status")).not_to_contain_text("Circle 1")
    tap(button(page, FIND))
    hand, dialog = page.get_by_role("group", name="Your hand"), page.get_by_role("dialog")
    expect(hand.get_by_role("button")).to_have_count(2)
    assert not re.search(r"(?i)circle.(4|14)|(square|cross).1\d", page.content())
    assert_fits(page, may_scroll=False)
    audit(page)

    tap(button(hand, "Circle 7"))
    expect(dialog).to_contain_text("The same move")
    expect(dialog).not_to_contain_text("Circle 1")
    tap(button(dialog, "Try again"))
    tap(button(hand, "Circle 1"))
    expect(dialog).to_contain_text(re.compile(r"You found it!.*Play Circle 7 \d\d?%.*Play Circle 1 100%.*\w"))
    assert_fits(page, may_scroll=False)
    audit(page)

    tap(button(dialog, "Next puzzle"))
    expect(page.get_by_role("note")).to_contain_text(re.compile("You are .Obi.*Go to market"))
    expect(button(hand, "Circle 14")).to_be_visible()
    tap(button(page, "Back to the replay"))
    expect_replay_at(page, 3)


def test_the_answer_is_one_tap_away_and_back_undoes_one_thing_at_a_time(open_page, server):
    page = at_mark(open_page, server, MISSED_RUNS)
    dialog = page.get_by_role("dialog")
    tap(button(page, "Show the answer"))
    expect(dialog).to_contain_text("Play Circle 1 100%")
    page.go_back()
    expect(dialog).to_be_hidden()
    expect_replay_at(page, 1)

    tap(button(page, "Step forward"))
    tap(button(page, "Step forward"))
    press(button(page, FIND))
    tap(button(page, "What happened"))
    expect(dialog).to_contain_text(re.compile("Ada. played Circle 7"))
    page.go_back()
    expect(dialog).to_be_hidden()
    expect(page.get_by_role("note")).to_contain_text("Obi")
    page.go_back()
    expect_replay_at(page, 3)


def test_a_play_of_several_is_tried_by_keyboard_and_escape_undoes_one_thing_at_a_time(open_page, server):
    page = at_mark(open_page, server, MISSED_DECK, "desktop")
    button(page, FIND).press("Enter")
    seven, dialog = button(page, "Circle 7"), page.get_by_role("dialog")
    expect(seven).to_be_focused()
    press_enter(page)
    expect(seven).to_have_attribute("aria-pressed", "true")
    page.keyboard.press("Escape")
    expect(seven).not_to_have_attribute("aria-pressed", "true")

    press_enter(page)
    page.keyboard.press("ArrowRight")
    press_enter(page)
    page.locator("[data-place='0 play circle-7 star-7']").press("Enter")
    expect(dialog).to_contain_text("You found it!")
    page.keyboard.press("Escape")
    expect(dialog).to_be_hidden()
    expect(seven).to_be_visible()
    page.keyboard.press("Escape")
    expect(button(page, FIND)).to_be_focused()
    expect_replay_at(page, 1)


def test_cambio_shows_what_was_remembered_and_a_snap_window_waits(open_page, server):
    page = at_mark(open_page, server, WRONG_SNAP)
    page.get_by_role("slider").fill("5")
    tap(button(page, FIND))
    dialog, five = page.get_by_role("dialog"), page.locator("[data-place='0.0']")
    expect(five).to_have_accessible_name(re.compile("5 of spades"))
    faces = page.locator("[data-place*='.']:has([data-up=true]):has([data-mark=known])")
    assert faces.evaluate_all("all => all.map((one) => one.dataset.place)") == ["0.0", "0.1"]
    expect(page.locator("[data-place*='.'] [data-up=true]")).to_have_count(2)
    assert_fits(page, may_scroll=False)

    tap(button(page, "Pass"))
    expect(dialog).to_contain_text("no figure")
    tap(button(dialog, "Show the answer"))
    expect(dialog).to_contain_text("The coach: Snap your card 1")
    tap(button(dialog, "Try again"))
    expect(five.locator("[data-pointer]")).to_be_visible()
    tap(five)
    expect(dialog).to_contain_text("You found it!")
