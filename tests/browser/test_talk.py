"""Table talk, and each reader's own language."""

import re

import pytest
from playwright.sync_api import expect

from cardnight.server.messages import Update
from cardnight.tables.views import ChatLine
from tests.browser.audit import audit
from tests.browser.layout import PHONES, ZOOMED, assert_fits, resize
from tests.browser.visitor import hand, join, press
from tests.browser.whot_stage import Stage

MARKUP = '<img src=x onerror="alert(1)"> {{name}} $t(talk:title)'
ARABIC = "مرحبا يا أصدقاء!"


@pytest.fixture
def server(page_server):
    return page_server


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


def test_the_chat_outlasts_a_deal_and_a_reload_and_back_closes_it(phone, open_page):
    bola = sit_down(phone, open_page)
    press(button(bola, "Table talk"))
    press(field(bola))
    bola.keyboard.type("back in ")
    press(button(phone, "Start"))
    expect(hand(bola)).to_be_visible()
    bola.keyboard.type("12")
    expect(field(bola)).to_have_value("back in 12")

    bola.go_back()
    expect(field(bola)).to_have_count(0)
    press(button(phone, "Table talk"))
    say(phone, "Hurry up")
    expect(button(bola, "Table talk, 1 unread")).to_be_visible()
    bola.reload()
    press(button(bola, "Table talk, 1 unread"))
    expect(field(bola)).to_have_value("back in 12")


def test_a_seats_link_brings_its_mutes_and_a_new_arrival_by_that_name_is_muted(phone, open_page):
    bola = sit_down(phone, open_page)
    code = phone.url.split("/")[-1]
    chidi = open_page(f"{phone.url}?muted={code}/1/Bola")
    join(chidi, "Chidi")
    expect(chidi).to_have_url(phone.url)
    bola.context.close()
    press(button(phone, "Remove").first)
    press(phone.get_by_role("dialog").get_by_role("button", name="Remove"))
    join(open_page(phone.url), "Bola")
    press(button(chidi, "Table talk"))
    press(button(chidi, "Mute").last)
    expect(chidi.get_by_role("checkbox", name=re.compile("Mute .Bola"))).to_be_checked()
    expect(chidi.get_by_role("checkbox", name=re.compile("Mute .Ada"))).not_to_be_checked()


class TalkStage(Stage):
    """It is seat 0's turn, and what the page says is heard but never answered."""

    def __init__(self, page):
        self.said = []
        super().__init__(page, ["circle-3 star-4 star-5", "cross-3 star-7"], "circle-7")
        expect(hand(page)).to_be_visible()

    def hear(self, text):
        self._send(Update(chat=[ChatLine(1, 1, "Tunde", text, False)]))

    def lose(self):
        self._receive = lambda message: None
        self._socket.close()

    def _answer(self, command):
        if command["type"] == "say":
            self.said.append(command["text"])
        super()._answer(command)


def centre(control):
    box = control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_no_tap_on_the_chat_reaches_the_table(phone):
    stage = TalkStage(phone)
    stage.hear("A line that is much too long to be read in its bubble")
    phone.touchscreen.tap(*centre(bubble(phone)))
    expect(field(phone)).to_be_visible()
    assert phone.get_by_role("dialog").count() == 1

    phone.touchscreen.tap(*centre(button(phone, "Circle 3")))
    expect(field(phone)).to_have_count(0)

    press(button(phone, "Table talk"))
    market, reactions = centre(button(phone, "Market")), phone.get_by_role("group", name="Quick reactions")
    spot = market[0], centre(reactions.get_by_role("button").first)[1]
    for _ in range(2):
        phone.touchscreen.tap(*spot)
    press(button(phone, "Circle 3"))
    expect(button(phone, "Circle 3")).to_have_count(0)
    assert (len(stage.said), stage.received) == (1, ["0 play circle-3"])


def test_a_line_waits_in_view_while_offline_and_an_input_method_sends_it_once(phone):
    stage = TalkStage(phone)
    press(button(phone, "Table talk"))
    press(field(phone))
    keyboard = phone.context.new_cdp_session(phone)
    keyboard.send("Input.imeSetComposition", {"text": "kedu", "selectionStart": 4, "selectionEnd": 4})
    keyboard.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": "Enter", "windowsVirtualKeyCode": 229})
    press(button(phone, "Send"))
    expect(field(phone)).to_have_value("")
    press(button(phone, "Send"))

    stage.lose()
    chat = phone.get_by_role("dialog", name="Table talk")
    expect(chat).to_contain_text("Offline")
    expect(chat.get_by_role("log")).to_have_text("Sending…kedu")
    assert stage.said == ["kedu"]
    for size in (*PHONES[::2], ZOOMED[1]):
        resize(phone, *size)
        assert_fits(phone)


def test_a_reaction_is_read_in_each_language(phone, open_page):
    bola = sit_down(phone, open_page, locale="pcm-NG")
    expect(bola.locator("html")).to_have_attribute("lang", "pcm")
    press(button(phone, "Start"))
    expect(bola.get_by_role("group", name="Your hand")).to_be_visible()
    expect(phone.get_by_role("group", name="Your hand")).to_be_visible()
    press(button(phone, "Table talk"))
    press(button(phone, "Well played!"))
    expect(bubble(bola)).to_have_text("AdaYou sabi play!")

    press(button(phone, "Table talk"))
    press(button(bola, "Table gist, 1 new"))
    calls = [button(phone, "Your move!"), button(bola, "Na you! Go back")]
    expect(bola.get_by_role("dialog", name="Table gist")).to_be_visible()
    assert sum(call.count() for call in calls) == 1


def test_a_chosen_language_shows_at_once_and_is_remembered(phone):
    phone.get_by_role("combobox", name="Language").select_option("pcm")
    expect(button(phone, "Play with padi")).to_be_visible()
    expect(phone.get_by_role("combobox", name="Language")).to_be_focused()
    phone.reload()
    expect(button(phone, "Play with padi")).to_be_visible()
    expect(phone.locator("html")).to_have_attribute("lang", "pcm")


def test_a_change_of_language_in_a_round_keeps_the_seat(phone):
    press(button(phone, "Play Cambio"))
    expect(phone.get_by_text("Tap two of your cards to look at them")).to_be_visible()
    press(button(phone, "Menu"))
    phone.get_by_role("combobox", name="Language").select_option("pcm")
    expect(phone.get_by_text("Tap two of your cards, look dem")).to_be_visible()
    expect(button(phone, "Troway")).to_be_visible()
