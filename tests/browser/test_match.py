"""Matches in the page: how one stands, how one ends, and a table that is kept waiting."""

import re

import pytest
from msgspec import structs
from playwright.sync_api import expect

from cardnight.server.messages import Update
from cardnight.tables import matches
from cardnight.tables.views import Match, Problem
from tests.browser.audit import audit
from tests.browser.layout import PHONES, ZOOMED, assert_fits, resize
from tests.browser.visitor import press
from tests.browser.whot_player import button
from tests.browser.whot_stage import Stage

HANDS = ["circle-3", "cross-3 star-4", "star-7 star-8", "cross-7", "triangle-4 circle-10", "square-3"]


@pytest.fixture
def server(page_server):
    return page_server


class MatchStage(Stage):
    """Seat 0 wins with its one card, and the server's own code keeps the score."""

    def __init__(self, page, players, seat=0, names=(), **settings):
        self.settings, self.orders, self.changes, self.hurry_in_ms = settings, [], {}, None
        super().__init__(page, HANDS[:players], "circle-7", seat=seat, names=names)
        expect(button(page, "Menu")).to_be_visible()

    def finish(self):
        self.play("0 play circle-3")
        self.tell()

    def tell(self, **changes):
        self.changes |= changes
        self._send(Update(table=self._table(), round=self._round()))

    def _receive(self, message):
        if message["type"] in ("start", "end-match", "hurry", "configure", "resume"):
            self.orders.append(message["settings"]["target"] if "settings" in message else message["type"])
            self._send(Update(ack=message["id"]))
        super()._receive(message)

    def _round(self):
        return structs.replace(super()._round(), hurry_in_ms=self.hurry_in_ms)

    def _table(self):
        table = super()._table()
        settings, seats = structs.replace(table.settings, **self.settings), table.seats
        match, status = matches.entered(Match(), seats), "playing"
        if outcome := self.state.outcome:
            match = matches.scored(match, settings.match, seats, outcome, "abc", "stage", seats)
            match, status = matches.decided(match, settings, seats), "result"
        dealers = (table.host,) if match.champions else seats
        return structs.replace(
            table, settings=settings, match=match, status=status, dealers=dealers, **self.changes
        )


def sent(page, stage, orders):
    for _ in range(300):
        if stage.orders:
            break
        page.wait_for_timeout(50)
    assert stage.orders == orders


def test_a_knocked_out_player_is_told_and_can_follow(phone):
    stage = MatchStage(phone, 6, seat=2, match="knockout")
    stage.finish()
    result = phone.get_by_role("region", name="Result")
    expect(result).to_contain_text(re.compile("Ngozi. is knocked out on 30. That leaves 5. You are out"))
    expect(button(phone, "Change game")).to_have_count(0)
    audit(phone)

    press(button(phone, "All rounds"))
    expect(
        phone.get_by_role("table", name="Round by round").get_by_role("cell", name="30 Out")
    ).to_be_visible()
    expect(phone.get_by_role("link", name="Replay round 1")).to_have_attribute(
        "href", re.compile(r"r/abc\?table=STAGE$")
    )
    audit(phone)
    phone.keyboard.press("Escape")
    press(button(phone, "Play again"))
    sent(phone, stage, ["start"])


def test_a_won_match_is_celebrated_and_a_deal_that_cannot_be_made_says_why(phone):
    stage = MatchStage(phone, 6, match="points", target=25)
    stage.finish()
    expect(phone.get_by_role("heading", name="You win the match")).to_be_visible()
    expect(button(phone, "Play again")).to_be_in_viewport(ratio=1)
    audit(phone)

    stage.tell(problem=Problem("too-few-players", ""))
    expect(phone.get_by_role("alert")).to_contain_text(re.compile("It takes two.*Change game"))
    expect(button(phone, "Play again")).to_be_disabled()
    press(button(phone, "Change game"))
    sent(phone, stage, ["end-match"])


@pytest.mark.parametrize(
    ("match", "question", "answer"),
    [("wins", "End this match?", "End the match"), ("tally", "Change the game?", "Clear and change")],
)
def test_the_host_is_asked_before_scores_are_cleared(phone, match, question, answer):
    stage = MatchStage(phone, 2, match=match)
    stage.finish()
    press(button(phone, "Change game"))
    expect(phone.get_by_role("dialog", name=question)).to_be_visible()
    assert stage.orders == []
    press(button(phone, answer))
    sent(phone, stage, ["end-match"])


def test_the_host_can_move_the_target_and_keep_the_scores(phone):
    stage = MatchStage(phone, 2, match="wins", target=5)
    stage.finish()
    press(button(phone, "Change game"))
    press(button(phone, "Change the target"))
    phone.get_by_role("radio", name="1", exact=True).check()
    expect(button(phone, "End the match")).to_be_visible()
    phone.get_by_role("radio", name="3", exact=True).check()
    assert_fits(phone)
    audit(phone)
    assert stage.orders == []
    press(button(phone, "Set the target"))
    sent(phone, stage, [3])
    expect(phone.get_by_role("dialog")).to_have_count(0)


def test_a_guest_waits_for_a_new_match_and_can_still_read_the_last(phone):
    stage = MatchStage(phone, 2, seat=1, match="wins", target=1)
    dealt = stage.state
    stage.finish()
    expect(phone.get_by_role("region", name="Result")).to_contain_text(re.compile("Ada. starts the next"))
    expect(button(phone, "Play again")).to_have_count(0)

    stage.state = dealt
    stage.tell(rounds=2)
    press(button(phone, "Menu"))
    press(button(phone, "Scoreboard"))
    last = phone.get_by_role("region", name="The last match")
    expect(last).to_contain_text(re.compile("Won by .Ada"))
    expect(last.get_by_role("link", name="Replay round 1")).to_be_visible()


def test_the_keyboard_starts_on_the_result_one_stop_from_its_button(desktop):
    MatchStage(desktop, 2).finish()
    desktop.keyboard.press("Shift")
    result = desktop.get_by_role("region", name="Result")
    expect(result).to_be_focused()
    expect(result).to_have_css("outline-style", "solid")
    desktop.keyboard.press("Tab")
    expect(button(desktop, "Play again")).to_be_focused()


@pytest.mark.parametrize(("locale", "target"), [("en", 3), ("pcm-NG", 1)])
def test_six_long_names_fit_the_result_the_podium_and_the_scoreboard(open_page, server, locale, target):
    names = ("Oluwadamilare", "Oluwadamilola", "Hornbill", "Oluwaseun Adebayo-Okonjo", "W" * 24, "Tortoise")
    page = open_page(server.url, locale=locale, reduced_motion="reduce")
    MatchStage(page, 6, names=names, match="wins", target=target).finish()
    expect(button(page, "Play again")).to_be_visible()
    for size in PHONES[::2]:
        resize(page, *size)
        expect(button(page, "Play again")).to_be_in_viewport(ratio=1)
        expect(page.get_by_role("columnheader", name="Score")).to_be_in_viewport(ratio=0.9)
        assert_fits(page)
    if target == 1:
        resize(page, *ZOOMED[1])
        assert_fits(page)
    press(page.get_by_role("button", name=re.compile("^All .*rounds")))
    for size in (PHONES[0], ZOOMED[1]):
        resize(page, *size)
        assert_fits(page)


def test_a_waiting_player_can_hurry_the_table_and_hears_of_a_new_host(phone):
    stage = MatchStage(phone, 2, seat=1)
    stage.hurry_in_ms = 600_000
    stage.tell(host=1)
    expect(phone.locator("[data-notice]")).to_have_text("You are now the host.")
    expect(button(phone, "Move for")).to_have_count(0)
    floor = phone.get_by_role("main").bounding_box()

    stage.hurry_in_ms = 100
    stage.tell()
    expect(button(phone, "Move for")).to_contain_text("Ada")
    assert phone.get_by_role("main").bounding_box() == floor
    press(button(phone, "Move for"))
    sent(phone, stage, ["hurry"])


def test_any_tap_takes_the_seat_back_from_a_bot(phone):
    stage = MatchStage(phone, 2)
    me, *others = stage._table().members
    stage.tell(members=(structs.replace(me, presence="stand-in"), *others))
    expect(button(phone, "A bot is playing")).to_be_visible()
    assert_fits(phone)
    phone.touchscreen.tap(8, 200)
    sent(phone, stage, ["resume"])
