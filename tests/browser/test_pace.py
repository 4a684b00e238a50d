"""The table's speed, automatic forced draws, and skipping a reveal. Skipping a deal is in test_motion.py."""

import pytest
from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.test_whot import says
from tests.browser.visitor import BETWEEN_PRESSES_MS, button, create, hand, join, press
from tests.browser.whot_stage import Stage

OTHER = "circle-3 circle-4 circle-10 circle-11"


@pytest.fixture
def server(page_server):
    return page_server


def open_pace(page):
    press(button(page, "Menu"))
    press(button(page, "Pace"))
    return page.get_by_role("dialog", name="Pace")


def speed(place, name):
    return place.get_by_role("radio", name=name)


def test_the_host_changes_the_speed_in_a_round_and_the_next_table_has_it(open_page, server):
    host = open_page(server.url)
    guest = open_page(create(host, "Ada"))
    join(guest, "Bayo")
    press(button(host, "Start"))
    expect(hand(guest)).to_be_visible()
    theirs, mine = open_pace(guest), open_pace(host)
    expect(speed(theirs, "Quick")).to_be_disabled()
    host.wait_for_timeout(BETWEEN_PRESSES_MS)
    speed(mine, "Quick").check()
    expect(speed(theirs, "Quick")).to_be_checked()
    audit(host)
    audit(guest)

    host.goto(server.url)
    press(button(host, "Play Cambio"))
    expect(speed(open_pace(host), "Quick")).to_be_checked()


def test_only_a_forced_draw_is_made_for_a_player_and_only_if_they_ask(phone):
    phone.clock.install()
    stage = Stage(phone, ["star-1 star-2 triangle-4", OTHER], pile="circle-7", preset="naija")
    expect(hand(phone)).to_be_visible()
    phone.clock.run_for(5000)
    assert stage.received == []

    dialog = open_pace(phone)
    phone.wait_for_timeout(BETWEEN_PRESSES_MS)
    dialog.get_by_role("switch", name="Draw for me").check()
    phone.keyboard.press("Escape")
    expect(hand(phone).get_by_role("button")).to_have_count(4)

    phone.reload()
    expect(hand(phone)).to_be_visible()
    stage.play("1 play circle-3")
    expect(hand(phone).get_by_role("button")).to_have_count(5)
    stage.play("1 play circle-4")  # now there is a choice, between the 4 and the market
    expect(button(phone, "Triangle 4")).to_be_enabled()
    phone.clock.run_for(5000)
    phone.wait_for_timeout(200)
    assert stage.received == ["0 draw", "0 draw"]


def test_a_player_whose_draws_are_made_for_them_is_not_told_to_draw(phone):
    phone.clock.install()
    stage = Stage(phone, ["circle-3 star-2 star-1", OTHER.replace("circle-3 ", "")], pile="circle-7")
    dialog = open_pace(phone)
    phone.wait_for_timeout(BETWEEN_PRESSES_MS)
    dialog.get_by_role("switch", name="Draw for me").check()
    phone.keyboard.press("Escape")
    stage.stop_the_clock()
    stage.play("0 play circle-3", "1 play circle-4")
    says(phone, "drawing for you")


def test_a_tap_skips_the_reveal(phone):
    phone.clock.install()
    stage = Stage(phone, ["circle-1", OTHER], pile="circle-7")
    stage.stop_the_clock()
    stage.play("0 play circle-1")
    press(button(phone, "Fast-forward"), position={"x": 180, "y": 100})
    expect(button(phone, "Play again")).to_be_visible()
    expect(button(phone, "Fast-forward")).to_have_count(0)
