"""Matches in the page: how one stands, how one ends, and a table that is kept waiting."""

import re

from msgspec import structs
from playwright.sync_api import expect

from cardnight.server.messages import Update
from cardnight.tables import matches
from cardnight.tables.views import Match, Problem
from tests.browser.audit import audit
from tests.browser.visitor import press
from tests.browser.whot_player import button
from tests.browser.whot_stage import Stage

HANDS = ["circle-3", "cross-3 star-4", "star-7 star-8", "cross-7", "triangle-4 circle-10", "square-3"]


class MatchStage(Stage):
    """Seat 0 wins with its one card, and the server's own code keeps the score."""

    def __init__(self, page, players, seat=0, **settings):
        self.settings, self.orders, self.changes, self.hurry_in_ms = settings, [], {}, None
        super().__init__(page, HANDS[:players], "circle-7", seat=seat)
        expect(button(page, "Menu")).to_be_visible()

    def finish(self):
        self.play("0 play circle-3")
        self.tell()

    def tell(self, **changes):
        self.changes |= changes
        self._send(Update(table=self._table(), round=self._round()))

    def _receive(self, message):
        if message["type"] in ("start", "end-match", "hurry"):
            self.orders.append(message["type"])
            self._send(Update(ack=message["id"]))
        super()._receive(message)

    def _round(self):
        return structs.replace(super()._round(), hurry_in_ms=self.hurry_in_ms)

    def _table(self):
        table = super()._table()
        settings, seats = structs.replace(table.settings, **self.settings), table.seats
        match, status = matches.entered(Match(), seats), "playing"
        if outcome := self.state.outcome:
            match = matches.scored(match, settings, seats, outcome, "abc", "stage")
            match, status = matches.decided(match, settings, seats), "result"
        return structs.replace(table, settings=settings, match=match, status=status, **self.changes)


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
    expect(phone.get_by_role("link", name="Replay round 1")).to_have_attribute("href", re.compile("r/abc$"))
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


def test_the_host_is_asked_before_a_match_is_cut_short(phone):
    stage = MatchStage(phone, 2, match="wins")
    stage.finish()
    press(button(phone, "Change game"))
    expect(phone.get_by_role("dialog", name="End this match?")).to_be_visible()
    assert stage.orders == []
    press(button(phone, "End the match"))
    sent(phone, stage, ["end-match"])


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
