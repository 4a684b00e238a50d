"""From the home screen to the deal, and keeping a seat."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.cambio_player import play_round


def button(page, name):
    return page.get_by_role("button", name=name)


def players(page):
    return page.get_by_role("list", name="Players").get_by_role("listitem").filter(has=page.locator("bdi"))


def you(page):
    return players(page).filter(has_text="you").locator("bdi")


def hand(page):
    return page.get_by_role("group", name="Your hand")


def create(page, name, game="Whot"):
    button(page, "Play with friends").click()
    page.get_by_role("textbox", name="Your name").fill(name)
    page.get_by_role("radio", name=game).check()
    button(page, "Create table").click()
    expect(you(page)).to_have_text(name)
    return page.url


def join(page, name):
    page.get_by_role("textbox", name="Your name").fill(name)
    button(page, "Join").click()


def new_tab(page, url):
    tab = page.context.new_page()
    tab.goto(url)
    return tab


@pytest.mark.parametrize("game", ["Whot", "Cambio"])
def test_one_tap_deals_against_a_bot(phone, game):
    button(phone, f"Play {game}").click()
    expect(hand(phone)).to_be_visible()
    expect(phone.get_by_role("heading", level=1)).to_have_text(f"{game} Round 1")


def test_friends_join_by_link_and_by_code(phone, open_page, server):
    link = create(phone, "Ada", "Cambio")
    expect(phone.get_by_role("textbox", name="Invitation link")).to_have_value(link)
    expect(button(phone, "Start")).to_be_disabled()

    bola = open_page(link)
    expect(bola.get_by_role("heading", level=1)).to_have_text(re.compile("Ada.* invites you to Cambio"))
    join(bola, "Bola")
    expect(you(bola)).to_have_text("Bola")
    expect(button(bola, "Start")).to_have_count(0)

    chidi = open_page(server.url)
    button(chidi, "Play with friends").click()
    chidi.get_by_role("textbox", name="Table code").fill(" ".join(link[-6:].lower()))
    join(chidi, "Chidi")

    expect(players(phone).locator("bdi")).to_have_text(["Ada", "Bola", "Chidi"])
    button(phone, "Start").click()
    for page in (phone, bola, chidi):
        expect(hand(page)).to_be_visible()


def test_bots_fill_the_table_and_can_be_removed(phone):
    create(phone, "Ada")
    for seated in range(2, 7):
        button(phone, "Add bot").click()
        expect(players(phone)).to_have_count(seated)
    expect(button(phone, "Add bot")).to_have_count(0)
    expect(button(phone, "Start")).to_be_in_viewport(ratio=1)
    button(phone, "Remove").first.click()
    expect(players(phone)).to_have_count(5)


def test_each_tab_is_a_player_and_a_reload_keeps_the_seat(desktop):
    tab = new_tab(desktop, create(desktop, "Ada"))
    join(tab, "Bola")
    expect(you(tab)).to_have_text("Bola")
    for page, name in ((desktop, "Ada"), (tab, "Bola")):
        page.reload()
        expect(you(page)).to_have_text(name)
        expect(players(page)).to_have_count(2)


def test_only_a_closed_tabs_seat_is_offered(desktop):
    link = create(desktop, "Ada")
    closing = new_tab(desktop, link)
    join(closing, "Bola")
    expect(you(closing)).to_have_text("Bola")
    closing.close()
    expect(players(desktop).filter(has_text="Bola")).to_contain_text("away")

    tab = new_tab(desktop, link)
    expect(button(tab, "Continue as")).to_have_text([re.compile("Bola")])
    button(tab, "Continue as").click()
    expect(you(tab)).to_have_text("Bola")
    expect(players(desktop).filter(has_text="Bola")).not_to_contain_text("away")


def test_a_duplicated_tab_does_not_take_the_seat(desktop):
    create(desktop, "Ada")
    with desktop.expect_popup() as popup:
        desktop.evaluate("void window.open(location.href)")  # copies sessionStorage, as duplicating does
    join(popup.value, "Bola")
    expect(players(desktop).locator("bdi")).to_have_text(["Ada", "Bola"])
    expect(you(desktop)).to_have_text("Ada")


@pytest.mark.parametrize(
    "spoil",
    [
        "for (const area of ['localStorage', 'sessionStorage'])"
        "  Object.defineProperty(window, area, {get() { throw new Error('blocked') }})",
        "Storage.prototype.getItem = () => '[null, 7]'",
    ],
    ids=["blocked", "damaged"],
)
def test_a_guest_plays_with_storage_spoilt(phone, open_page, spoil):
    guest = open_page(create(phone, "Ada"))
    guest.add_init_script(spoil)
    guest.reload()
    join(guest, "Bola")
    button(phone, "Start").click()
    expect(hand(guest)).to_be_visible()


def test_a_wrong_code_can_be_corrected(phone, open_page, server):
    link = create(phone, "Ada")
    guest = open_page(link[:-6] + "NOPE")
    expect(guest.get_by_role("heading")).to_have_text("No table has that code")
    guest.get_by_role("textbox", name="Table code").fill(link)
    button(guest, "Join").click()
    expect(guest.get_by_role("heading", level=1)).to_contain_text("Ada")


def test_a_name_is_only_text(phone):
    create(phone, "<b>WWWWWWWWWWWWW</b>")
    assert phone.evaluate("document.documentElement.scrollWidth") == 360


def test_the_page_says_it_is_offline_and_comes_back_by_itself(phone, server):
    create(phone, "Ada")
    server.kill()
    expect(phone.get_by_role("alert")).to_have_text("Offline. Reconnecting…")
    button(phone, "Add bot").click()
    server.start()
    expect(players(phone)).to_have_count(2)
    expect(phone.get_by_role("alert")).to_have_count(0)


def test_home_says_when_the_server_is_gone(phone, server):
    expect(button(phone, "Play Whot")).to_be_visible()
    server.kill()
    button(phone, "Play Whot").click()
    expect(phone.get_by_role("alert")).to_contain_text("The server did not answer")


def test_a_host_who_leaves_hands_the_table_on(phone, open_page):
    guest = open_page(create(phone, "Ada"))
    join(guest, "Bola")
    expect(players(phone)).to_have_count(2)
    button(phone, "Leave table").click()
    expect(button(phone, "Play Whot")).to_be_visible()
    expect(players(guest)).to_have_count(1)
    expect(button(guest, "Add bot")).to_be_visible()


def test_a_code_typed_another_way_leads_to_the_tables_one_address(phone, open_page):
    link = create(phone, "Ada")
    full_width = "".join(chr(ord(character) + 0xFEE0) for character in link[-6:])
    guest = open_page(link[:-6] + full_width)
    expect(guest).to_have_url(link)
    join(guest, "Bola")
    expect(you(guest)).to_have_text("Bola")


def test_a_latecomer_watches_and_can_leave(phone, open_page):
    button(phone, "Play Whot").click()
    expect(hand(phone)).to_be_visible()
    late = open_page(phone.url)
    expect(late.get_by_text("A round is under way")).to_be_visible()
    join(late, "Bola")
    expect(late.get_by_role("heading", level=1)).to_have_text("Whot Watching")
    button(late, "Menu").click()
    button(late, "Leave table").click()
    late.get_by_role("dialog").get_by_role("button", name="Leave").click()
    expect(button(late, "Play Whot")).to_be_visible()


def test_the_scoreboard_counts_wins_across_rounds(phone, open_page):
    bola = open_page(create(phone, "Ada", "Cambio"), "desktop")
    join(bola, "Bola")
    button(phone, "Start").click()
    result = phone.get_by_role("region", name="Result")
    wins = {"Ada": 0, "Bola": 0}

    for number in (1, 2):
        play_round(phone, bola)
        for name in wins:
            wins[name] += name in result.get_by_role("heading").inner_text()
            row = result.get_by_role("row", name=name)
            expect(row.get_by_role("cell").last).to_have_text(str(wins[name]))
        assert sum(wins.values()) >= number

        button(phone, "See the table").click()
        expect(result).to_have_count(0)
        button(phone, "Show the result").click()
        button(bola, "Play again").click()
        expect(phone.get_by_role("heading", level=1)).to_have_text(f"Cambio Round {number + 1}")
        expect(button(bola, "Play again")).to_have_count(0)
