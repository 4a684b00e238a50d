"""Table talk, and each reader's own language."""

import re

from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.visitor import press

MARKUP = '<img src=x onerror="alert(1)"> {{name}} $t(talk:title)'
ARABIC = "مرحبا يا أصدقاء!"


def button(page, name):
    return page.get_by_role("button", name=name)


def bubble(page):
    return page.locator("[data-bubble]")


def field(page):
    return page.get_by_role("textbox", name="Say something")


def say(page, line):
    field(page).fill(line)
    field(page).press("Enter")
    expect(page.get_by_role("log", name="What was said")).to_contain_text(line)


def sit_down(ada, open_page, **settings):
    """Ada makes a table, and Bola joins it from a device with these settings."""
    press(button(ada, "Play with friends"))
    ada.get_by_role("textbox", name="Your name").fill("Ada")
    press(button(ada, "Create table"))
    expect(button(ada, "Table talk")).to_be_visible()
    bola = open_page(ada.url, **settings)
    bola.get_by_role("textbox", name="Your name").fill("Bola")
    press(button(bola, "Join"))
    expect(button(ada, "Start")).to_be_enabled()
    return bola


def test_lines_stay_text_and_a_mute_is_remembered(phone, open_page):
    bola = sit_down(phone, open_page)
    press(button(phone, "Table talk"))
    say(phone, MARKUP)
    say(phone, ARABIC)
    press(button(bola, "Table talk, 2 unread"))
    lines = bola.get_by_role("log", name="What was said")
    expect(lines.locator("bdi")).to_have_text(["Ada", MARKUP, "Ada", ARABIC])
    expect(lines.locator("img")).to_have_count(0)
    expect(lines.get_by_text(ARABIC)).to_have_css("direction", "rtl")
    audit(bola)

    field(bola).fill("a" * 198)
    field(bola).press_sequentially("bcde")
    expect(field(bola)).to_have_value("a" * 198 + "bc")

    press(button(bola, "Mute").last)
    bola.get_by_role("checkbox", name=re.compile("Mute .Ada")).check()
    bola.reload()
    press(button(bola, "Table talk"))
    say(bola, "Peace at last")
    expect(lines.locator("bdi")).to_have_text(["You", "Peace at last"])


def test_a_reaction_is_read_in_each_language_and_blocks_no_tap(phone, open_page):
    bola = sit_down(phone, open_page, locale="pcm-NG")
    expect(bola.locator("html")).to_have_attribute("lang", "pcm")
    press(button(phone, "Start"))
    expect(bola.get_by_role("group", name="Your hand")).to_be_visible()
    expect(phone.get_by_role("group", name="Your hand")).to_be_visible()
    press(button(phone, "Table talk"))
    press(button(phone, "Well played!"))
    expect(bubble(bola)).to_have_text("AdaYou sabi play!")
    expect(bubble(bola)).to_have_css("pointer-events", "none")
    expect(bubble(bola)).to_have_count(0)

    press(button(phone, "Table talk"))
    press(button(bola, "Table gist, 1 new"))
    calls = [button(phone, "Your move!"), button(bola, "Na you! Go back")]
    expect(bola.get_by_role("dialog", name="Table gist")).to_be_visible()
    assert sum(call.count() for call in calls) == 1


def test_a_chosen_language_shows_at_once_and_is_remembered(phone):
    phone.get_by_role("combobox", name="Language").select_option("pcm")
    expect(button(phone, "Play with your padi dem")).to_be_visible()
    expect(phone.get_by_role("combobox", name="Language")).to_be_focused()
    phone.reload()
    expect(button(phone, "Play with your padi dem")).to_be_visible()
    expect(phone.locator("html")).to_have_attribute("lang", "pcm")


def test_a_change_of_language_in_a_round_keeps_the_seat(phone):
    press(button(phone, "Play Cambio"))
    expect(phone.get_by_text("Tap two of your cards to look at them")).to_be_visible()
    press(button(phone, "Menu"))
    phone.get_by_role("combobox", name="Language").select_option("pcm")
    expect(phone.get_by_text("Tap two of your cards, look dem")).to_be_visible()
    expect(button(phone, "Troway")).to_be_visible()
