"""The screens before the deal fit every kind of screen, in both languages, with the longest names."""

import pytest
from playwright.sync_api import expect

from tests.browser.layout import faults_in, resize
from tests.browser.visitor import button, create, new_tab, press
from tests.server.client import Client

LONG = "Oluwadamilare Adebayo-Wu"
# Each look is slow, so the two languages share the sizes out. The third value is the size of text.
LOOKS = {
    "en": [(640, 280, "100%"), (240, 341, "100%"), (360, 512, "100%")],
    "pcm": [(1280, 800, "100%"), (427, 187, "100%"), (360, 512, "150%")],
}
HOUSE_RULES = {"preset": "naija", "hand": 3, "whots": 2, "must_play": True, "two_answer": "none"}
WORDS = {
    "en": ["Play with friends", "Join with a code", "Invite friends"],
    "pcm": ["Play with padi", "Join with code", "Call your padi dem"],
}


@pytest.fixture
def server(page_server):
    return page_server


def sweep(page, screen):
    faults = []
    for *size, text in LOOKS[page.locator("html").get_attribute("lang")]:
        resize(page, *size)
        page.evaluate("size => { document.documentElement.style.fontSize = size }", text)
        faults += [f"{screen} {size} {text}: {fault}" for fault in faults_in(page)]
    return faults


def sweep_dialog(page, *names):
    for name in names:
        press(button(page, name).last)
    # A dialog may be fetched when it is asked for. The one that stands in for it has only a Close button.
    expect(page.get_by_role("dialog").last.locator("button, input").nth(1)).to_be_attached()
    faults = sweep(page, names[-1])
    for _ in names:
        page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    return faults


@pytest.mark.parametrize("language", WORDS)
def test_home_the_door_and_the_lobby_fit(phone, server, language):
    friends, code, invite = WORDS[language]
    for game in ("Whot", "Cambio", "Whot"):
        create(phone, LONG, game)
        press(button(phone, "Home"))
    link = create(phone, LONG)
    seat = phone.evaluate("JSON.parse(sessionStorage['cardnight.seats.v1'])[0]")
    with Client(server, seat["code"]) as guest:
        assert guest.do("join", name="Oluwadamilola Adebayo-Wu") == "ok"
    with Client(server, seat["code"], seat["token"]) as host:
        chosen = {"game": "whot", "rules": HOUSE_RULES, "match": "points", "target": 150, "turn_seconds": 30}
        assert host.do("configure", settings=chosen) == "ok"
        for _ in range(3):
            assert host.do("add-bot", level="medium") == "ok"
    phone.evaluate("chosen => localStorage['cardnight.settings.v1'] = JSON.stringify({whot: chosen})", chosen)

    page = new_tab(phone, link)
    page.get_by_role("combobox").select_option(language)
    expect(button(page, "Continue as")).to_be_visible()
    faults = sweep(page, "door")
    press(button(page, "Continue as"))
    expect(button(page, "Start")).to_be_in_viewport(ratio=1)
    faults += sweep(page, "lobby")
    for names in (
        ["Table settings"],
        ["Table settings", "House rules"],
        [invite],
        ["Change address"],
        ["Menu"],
        ["Your seat"],
        ["Oluwadamilola"],
    ):
        faults += sweep_dialog(page, *names)
    press(button(page, "Home"))
    faults += sweep(page, "home") + sweep_dialog(page, friends) + sweep_dialog(page, code)
    page.goto(f"{server.url}/t/XXXXXX")
    expect(button(page, "Join")).to_be_visible()
    faults += sweep(page, "wrong code")
    assert not faults, "\n".join(faults)
