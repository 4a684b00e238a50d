"""A tournament through its pages: nine phones from the link to the podium, and the organiser's jobs."""

import csv
import re
import time
from contextlib import suppress

from playwright.sync_api import TimeoutError as Gone
from playwright.sync_api import expect

from tests.browser import cambio_player, whot_player
from tests.browser.audit import audit
from tests.browser.crowd import Crowd
from tests.browser.layout import assert_fits
from tests.browser.visitor import BETWEEN_LOOKS_MS, button, hand, join, new_tab, press

NAMES = ["Ada", "Bola", "Chidi", "Dayo", "Efe", "Fúnkẹ́", "李小龙", "مريم", "=1+1"]
LONGEST_STAGE_SECONDS = 300


def organise(page, game, name="Ada", **choices):
    """With stages that the organiser starts, and one round at each table."""
    press(button(page, "Play with friends"))
    press(button(page, "Tournament"))
    page.get_by_role("textbox", name="Your name").fill(name)
    page.get_by_role("radio", name=game).check()
    press(button(page, "Create tournament"))
    press(button(page, "Settings"))
    for group, choice in {"Rounds": 1, **choices}.items():
        page.get_by_role("group", name=re.compile(f"^{group}")).get_by_role("radio", name=str(choice)).check()
    page.get_by_role("switch", name="Stages follow").uncheck()
    press(button(page, "Done"))
    return page.url


def standings(page):
    return page.get_by_role("table", name="Standings")


def choose(page, item):
    press(button(page, "Menu"))
    press(button(page.get_by_role("dialog"), item))


def play_out(pages, step):
    """Until each has left its table's last result for the standings."""
    deadline, playing = time.monotonic() + LONGEST_STAGE_SECONDS, list(pages)
    while playing := [page for page in playing if not standings(page).count()]:
        assert time.monotonic() < deadline, "The stage did not end."
        for page in playing:
            onward = button(page.get_by_role("region", name="Result"), "Standings")
            if onward.count():
                with suppress(Gone):  # the page leaves by itself in the end
                    press(onward, timeout=3000)
            elif hand(page).count():
                step(page)
        pages[0].wait_for_timeout(BETWEEN_LOOKS_MS)


def call_cambio(page):
    cambio_player.take_a_step(page, calling=True)


def test_nine_phones_play_two_stages_and_a_final_through_a_restart(open_page, server):
    def phone(url):
        return open_page(url, reduced_motion="reduce")

    ada = phone(server.url)
    # With no turn timer, only taps can end a round, and ten pages are not redrawn all the time.
    link = organise(ada, "Cambio", Players=3, Stages=2, Turn="Off")
    expect(button(ada, "Start")).to_be_disabled()
    phones = [ada, *(phone(link) for _ in NAMES[1:])]
    for page, name in zip(phones[1:], NAMES[1:], strict=True):
        join(page, name)
    screen = open_page(f"{link}?screen", "desktop", reduced_motion="reduce")
    expect(screen.get_by_role("img", name="QR code")).to_be_visible()
    expect(screen.get_by_role("list", name="Players").get_by_role("listitem")).to_have_count(9)

    met = []
    for stage in (1, 2):
        press(button(ada, "Start"))
        for page in phones:
            expect(hand(page)).to_be_visible()
        expect(screen.get_by_role("heading", name=f"Stage {stage} of 2", exact=True)).to_be_visible()
        met.append(set(ada.get_by_role("main").locator("bdi").all_inner_texts()))
        if stage == 1:
            assert_fits(ada, may_scroll=False)
            phones[1].reload()
            expect(hand(phones[1])).to_be_visible()
        else:
            for page in phones:
                call_cambio(page)
            server.kill()
            server.start()
        play_out(phones, call_cambio)
        for page in phones:
            expect(page.get_by_role("heading", name=re.compile(r"You are number \d of 9"))).to_be_visible()
    assert met[0] & met[1] == {"Ada"}

    # The top three play, and everyone else is taken to watch.
    expect(button(ada, "Start")).to_be_visible()
    top = standings(ada).locator("bdi").all_inner_texts()[:3]
    press(button(ada, "Start"))
    for page, name in zip([*phones, screen], [*NAMES, None], strict=True):
        expect(page.locator('[data-place="deck"]')).to_be_visible()
        expect(hand(page)).to_have_count(int(name in top))
    finalist = phones[NAMES.index(top[0])]
    for _ in range(2):
        call_cambio(finalist)
    expect(hand(finalist).locator('[data-up="true"]')).to_have_count(2)
    expect(screen.get_by_role("group").locator('[data-up="true"]')).to_have_count(0)
    play_out([*phones, screen], call_cambio)

    order = standings(screen).locator("bdi").all_inner_texts()
    assert (set(order[:3]), set(order)) == (set(top), set(NAMES))
    for page, name in zip(phones, NAMES, strict=True):
        won = (
            "You win the tournament!" if name == order[0] else f"\u2068{order[0]}\u2069 wins the tournament!"
        )
        expect(page.get_by_role("heading", name=won)).to_be_visible()
    with ada.expect_download() as saved:
        press(button(ada, "Download results"))
    rows = csv.DictReader(saved.value.path().read_text("utf-8-sig").splitlines())
    assert [row["Name"] for row in rows] == [name.replace("=", "'=") for name in order]

    press(button(finalist, "Home"))
    press(button(finalist, "Your record"))
    expect(button(finalist, "Replay")).to_have_count(3)
    expect(phone(link).get_by_text("This tournament has finished.")).to_be_visible()


def test_the_organisers_jobs(open_page, server):
    ada = open_page(server.url, reduced_motion="reduce")
    link = organise(ada, "Whot", name="", Players=2, Stages=2)
    join(ada, "Ada")
    with Crowd(server.url) as crowd:
        crowd.join(link, "Chidi", "Dayo", "Pest")

        # The code, typed where a table's would be, leads here too.
        bola = open_page(server.url, reduced_motion="reduce")
        press(button(bola, "Join with a code"))
        bola.get_by_role("textbox", name="Table code").fill(link[-6:].lower())
        bola.get_by_role("textbox", name="Your name").fill("Bolla")
        press(button(bola.get_by_role("dialog"), "Join"))
        expect(bola.get_by_role("heading", name="re in, ")).to_be_visible()
        assert bola.url == link
        expect(button(bola, "Chidi")).to_have_count(0)

        press(button(ada, "Pest"))
        for _ in range(2):
            press(button(ada, "Remove"))
            ada.wait_for_timeout(900)
        expect(bola.get_by_text("Pest")).to_have_count(0)
        press(button(ada, "Bolla"))
        audit(ada)
        ada.get_by_role("textbox", name="Name").fill("Bola")
        press(button(ada, "Rename"))
        expect(bola.get_by_role("heading", name="Bola")).to_be_visible()

        # Bola is moved to Ada's table. If the draw has put him there, he goes away and back.
        bola.get_by_role("radio", name="Tables").check()
        hers = bola.get_by_role("region", name="Table ").filter(has=bola.get_by_text("Ada", exact=True))
        (opponent,) = set(hers.locator("bdi").all_inner_texts()) - {"Ada"}
        for other in ["Chidi", "Chidi"] if opponent == "Bola" else [opponent]:
            press(button(ada, "Bola"))
            ada.get_by_role("combobox").select_option(label=f"Swap with \u2068{other}\u2069")
            expect(ada.get_by_role("dialog")).to_have_count(0)
            ada.wait_for_timeout(900)
        expect(hers).to_contain_text("Bola")
        press(button(ada, "Start"))
        expect(hand(bola)).to_be_visible()

        # Bola's place moves to a tablet, and a latecomer calls Ada from her table.
        choose(bola, "Move to another device")
        tablet = open_page(bola.get_by_role("textbox", name="Link to your seat").input_value(), "tall")
        expect(hand(tablet)).to_be_visible()
        expect(bola.get_by_role("heading", name="Your place is open elsewhere")).to_be_visible()
        crowd.join(link, "Efe")
        press(button(ada, "A latecomer is waiting"))
        press(button(ada, "Let in Efe"))
        expect(button(ada, "Let in")).to_have_count(0)
        choose(ada, "End this stage")
        ada.wait_for_timeout(900)
        press(button(ada.get_by_role("dialog"), "End this stage"))
        expect(tablet.get_by_role("banner")).to_contain_text("One minute left")
        press(button(ada, re.compile("Back to your table|Go back")))
        play_out([ada, tablet], whot_player.take_a_step)

        expect(button(ada, "Start")).to_be_visible()
        audit(ada)
        ada.get_by_role("radio", name="Tables").check()
        press(button(ada, "Correct").first)
        ada.get_by_role("combobox", name="Place of Ada").select_option(label="forfeit")
        ada.get_by_role("textbox", name="Reason").fill("<b>I peeked</b>")
        assert_fits(ada)
        press(button(ada, "Save"))
        expect(tablet.get_by_role("list", name="Corrections")).to_contain_text("<b>I peeked</b>")
        expect(tablet.get_by_role("heading", name="120 points")).to_be_visible()
        tablet.get_by_role("radio", name="Scoring").check()
        expect(tablet.get_by_text("Level on points: most rounds won")).to_be_visible()

        ada.get_by_role("radio", name="Standings").check()
        press(button(ada, "Bola"))
        for _ in range(2):
            press(button(ada, "Make organiser"))
            ada.wait_for_timeout(900)
        expect(button(tablet, "Start")).to_be_visible()
        expect(button(ada, "Start")).to_have_count(0)

    # A closed tab's place is offered again, at home and at the link.
    again = new_tab(tablet, server.url)
    tablet.close()
    expect(button(again, "Back to Whot")).to_be_visible()
    again.goto(link)
    press(button(again, "Continue as"))
    expect(button(again, "Start")).to_be_visible()
    again.goto(f"{server.url}/e/000000")
    expect(again.get_by_role("heading", name="No tournament has that code")).to_be_visible()
