"""A night with friends elsewhere: the public link, waiting for the deal, a pause, and a poor link."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.cable import cable_to
from tests.browser.layout import assert_fits
from tests.browser.visitor import await_deal, button, create, hand, join, players, press
from tests.cli.stand_in import StandIn
from tests.server.client import Client
from tests.server.client import create as create_table

DRAWING = {"must_play": False}


@pytest.fixture
def server(page_server):
    return page_server


def test_the_invitation_follows_the_tunnel(open_page, start_server, tmp_path):
    with StandIn(tmp_path) as stand_in:
        page = open_page(start_server("--share", env=stand_in.env).url)
        create(page, "Ada")
        expect(button(page, "A public link is coming")).to_be_visible()
        run = stand_in.next_run().do("address", "connect")
        expect(page.get_by_role("textbox", name="Invitation link")).to_have_value(
            re.compile(f"^{run.home}t/")
        )
        expect(button(page, "A public link is coming")).to_have_count(0)

        run.do("fail")
        second = stand_in.next_run().do("address", "connect")
        press(button(page, "New link"))
        expect(page.get_by_role("dialog").get_by_role("textbox")).to_have_value(
            re.compile(f"^{second.home}t/")
        )


def test_a_guest_learns_while_they_wait_and_sits_where_the_host_puts_them(phone, open_page):
    guest = open_page(create(phone, "Ada"))
    press(button(phone, "Friends elsewhere?"))
    expect(phone.get_by_role("dialog")).to_contain_text("cardnight serve --share")
    phone.keyboard.press("Escape")

    join(guest, "Bayo")
    expect(button(guest, "Learn to play")).to_be_visible()
    assert_fits(guest)
    press(button(guest, "Ready"))
    expect(phone.get_by_text("Everyone is ready.")).to_be_visible()
    audit(phone)
    press(button(guest, "Menu"))
    press(button(guest, "Learn to play"))
    expect(players(phone).last).to_contain_text("learning")
    guest.reload()
    expect(guest.get_by_role("complementary", name="Coach")).to_be_visible()

    press(button(phone, "Order of play"))
    press(button(phone, "Move Bayo up"))
    expect(players(phone).first).to_contain_text("Bayo")
    assert_fits(phone)
    audit(phone)
    phone.keyboard.press("Escape")
    press(button(phone, "Start"))
    expect(guest.get_by_role("complementary", name="Coach")).to_have_count(0)
    expect(hand(guest).get_by_role("button")).to_have_count(5)


def test_a_pause_covers_the_table_and_says_who_can_end_it(open_page, server):
    made = create_table(server, rules=DRAWING)
    with Client(server, **made) as host:
        page = open_page(f"{server.url}/t/{made['code']}")
        join(page, "Bayo")
        host.until(lambda _: len(host.table["members"]) == 2)
        assert host.do("start", after=0) == host.do("pause-table") == "ok"
        notice = page.get_by_role("region", name="paused the game")
        expect(notice).to_contain_text(re.compile("Ada. can resume it"))
        expect(button(page, "Resume")).to_have_count(0)
        assert host.do("resume-table") == host.move("0 draw") == "ok"

    await_deal(page)
    press(button(page, "Menu"))
    press(button(page, "Pause"))
    expect(notice).to_contain_text("You paused")
    page.reload()
    expect(button(page, "Resume")).to_be_visible()
    assert_fits(page)
    audit(page)
    press(button(page, "Resume"))
    expect(button(page, "Market")).to_be_enabled()


def test_a_move_on_a_stalled_link_looks_sent_and_the_others_see_why_they_wait(phone, open_page, server):
    with cable_to(server.port) as cable:
        made = create_table(server, rules=DRAWING, turn_seconds=30)
        far = open_page(f"{cable.url}/t/{made['code']}#seat={made['token']}")
        phone.goto(f"{server.url}/t/{made['code']}")
        join(phone, "Bayo")
        expect(players(far)).to_have_count(2)
        press(button(far, "Start"))
        expect(button(far, "Market")).to_be_enabled()
        await_deal(far)
        expect(far.get_by_role("timer")).to_be_visible()
        cable.deafen()
        press(button(far, "Market"))
        expect(far.get_by_role("status").filter(has_text="Sending…")).to_be_visible()
        assert far.get_by_role("timer").count() == 0
        expect(phone.get_by_role("img", name="poor connection")).to_be_visible()
