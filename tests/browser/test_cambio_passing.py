"""The Pass button, which is tapped again and again in one place while the table changes under it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.cambio_player import button, hand
from tests.browser.cambio_stage import Stage
from tests.browser.test_cambio import HANDS, ready, says, slot
from tests.browser.test_input import Finger, middle
from tests.browser.visitor import press


@pytest.fixture
def server(page_server):
    return page_server


@pytest.mark.parametrize(("untimed", "after"), [(False, "You passed"), (True, r"Waiting for \W*Tunde")])
def test_a_pass_shows_at_once_and_ends_the_players_part_in_the_window(phone, untimed, after):
    stage = ready(phone, "2D", untimed=untimed)
    stage.play("0 draw", "0 discard")
    says(phone, "Snap any 2, or pass")
    expect(button(phone, "Skip")).to_be_disabled()
    with stage.slow_link():
        press(button(phone, "Pass"))
        says(phone, "You passed")
        expect(hand(phone).get_by_role("button", disabled=True)).to_have_count(4)
    says(phone, re.compile(after))
    expect(phone.get_by_role("timer")).to_have_count(0 if untimed else 1)
    press(button(phone, "Pass"), force=True)
    press(slot(phone, "0.1"), force=True)
    says(phone, "You have passed")
    assert stage.received() == ["pass"]


def test_each_window_takes_a_pass_however_soon_it_follows_the_last(phone):
    stage = Stage(phone, (*HANDS, "AC 2C 3C 4C"), "6C 6D 5D", seat=2)
    stage.finish_opening()
    finger, spot = Finger(phone), middle(button(phone, "Pass"))
    for seat in (0, 1):
        stage.play(f"{seat} draw", f"{seat} discard")
        expect(button(phone, "Pass")).to_be_enabled()
        finger.tap(*spot)
        assert stage.received() == ["pass"]
        stage.play("close")


@pytest.mark.parametrize(("seat", "card", "next_up"), [(0, "7D", "Skip"), (1, "6C", "Pile")])
def test_a_late_or_doubled_pass_lands_on_nothing(phone, seat, card, next_up):
    stage = Stage(phone, HANDS, f"{card} 6D", seat=seat)
    stage.finish_opening()
    stage.play("0 draw", "0 discard")
    expect(button(phone, "Pass")).to_be_enabled()
    finger, box = Finger(phone), button(phone, "Pass").bounding_box()
    x, y = box["x"] + 4, box["y"] + 30  # at the edge, with the pile beside it
    finger.tap(x, y)
    assert stage.received() == ["pass"]
    stage.play("close")
    expect(button(phone, next_up)).to_be_enabled()
    finger.tap(x - 16, y)
    stage.wait(900)
    finger.tap(x, y)
    assert stage.received() == []

    press(button(phone, next_up))
    assert len(stage.received()) == 1


def test_a_finger_that_is_down_in_one_window_does_not_pass_the_next(phone):
    stage = ready(phone)
    stage.play("0 draw", "0 discard")
    expect(button(phone, "Pass")).to_be_enabled()
    finger = Finger(phone)
    finger.down(*middle(button(phone, "Pass")))
    stage.play("close", "1 draw", "1 discard")
    expect(button(phone, "Pile, 6 of diamonds")).to_be_visible()
    finger.up()
    assert stage.received() == []


def test_the_key_p_passes_but_not_by_being_held_down(desktop):
    stage = ready(desktop)
    stage.play("0 draw", "0 discard")
    expect(button(desktop, "Pass")).to_be_enabled()
    desktop.keyboard.down("p")
    assert stage.received() == ["pass"]
    stage.play("close", "1 draw", "1 discard")
    expect(button(desktop, "Pass")).to_be_enabled()
    desktop.keyboard.down("p")
    assert stage.received() == []
    desktop.clock.resume()
    audit(desktop)
