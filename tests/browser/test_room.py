"""What surrounds a round: sound, the log, the rules sheet, the menu and the result."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser import cambio_stage, whot_stage
from tests.browser.layout import PHONES, ZOOMED, assert_fits, resize
from tests.browser.visitor import press

HANDS = ["circle-3 star-4 star-7", "circle-2 triangle-4 triangle-10"]

COUNT_SOUNDS = """
    window.sounds = 0;
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (...when) { sounds++; start.apply(this, when); };
"""


@pytest.fixture
def server(page_server):
    return page_server


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def from_menu(page, name):
    press(button(page, "Menu"))
    press(button(page.get_by_role("dialog"), name))
    return page.get_by_role("dialog")


def announced(page, words):
    expect(page.locator("[data-announcer]")).to_contain_text(words)


def test_the_first_deal_is_heard_and_told_and_mute_is_remembered(phone):
    phone.evaluate(f"() => {{{COUNT_SOUNDS}}}")
    press(phone.get_by_role("button", name="Play Cambio"))
    announced(phone, "The cards are dealt.")
    expect(button(phone, "Sound")).to_have_attribute("aria-pressed", "true")
    phone.wait_for_function("() => sounds > 0")

    press(button(phone, "Sound"))
    phone.reload()
    expect(button(phone, "Sound")).to_have_attribute("aria-pressed", "false")


def test_moves_are_announced_and_logged_without_web_audio(phone):
    phone.add_init_script("delete window.AudioContext")
    stage = whot_stage.Stage(phone, HANDS, "circle-7")
    press(phone.get_by_role("button", name="Circle 3"))
    announced(phone, "You played Circle 3.")
    stage.play("1 play circle-2")
    announced(phone, "You owe 2 cards.")

    log = from_menu(phone, "What happened")
    expect(log.get_by_role("listitem")).to_have_text([re.compile("Tunde.* Circle 2"), "You played Circle 3."])
    phone.keyboard.press("Escape")
    expect(button(phone, "Menu")).to_be_focused()
    expect(from_menu(phone, "Rules")).to_contain_text("The next player draws 3. Nothing answers it.")


def test_a_looked_at_face_is_announced_and_then_gone(phone):
    stage = cambio_stage.Stage(phone, ["KH 2S 3S 4S", "5C 5D 5H 5S"])
    stage.play("0 look 0.0 0.1")
    announced(phone, "You looked at your card 1 and your card 2.")
    expect(phone.locator("[aria-live]").filter(has_text="King of hearts")).to_have_count(1)
    stage.wait(6000)
    expect(from_menu(phone, "What happened")).to_contain_text("You looked at")
    assert "King of hearts" not in phone.content()


def test_a_win_takes_the_focus_and_has_confetti_unless_motion_is_reduced(phone):
    whot_stage.Stage(phone, ["circle-3", HANDS[1]], "circle-7")
    phone.emulate_media(reduced_motion="reduce")
    press(phone.get_by_role("button", name="Circle 3"))
    expect(phone.get_by_role("region", name="Result")).to_be_focused()
    expect(phone.locator("[data-confetti]")).to_be_hidden()
    phone.emulate_media(reduced_motion="no-preference")
    expect(phone.locator("[data-confetti]")).to_be_visible()


def test_the_menu_and_what_it_opens_fit_small_screens(phone):
    whot_stage.Stage(phone, HANDS, "circle-7")
    press(phone.get_by_role("button", name="Circle 3"))
    for name in (None, "What happened", "Leave table"):
        if name:
            from_menu(phone, name)
        else:
            press(button(phone, "Menu"))
        for size in (PHONES[2], ZOOMED[1], PHONES[0]):
            resize(phone, *size)
            assert_fits(phone, note=name)
        phone.keyboard.press("Escape")
