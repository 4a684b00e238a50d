"""The picture of a match: where it is offered, and how it leaves the phone."""

import re
import struct

import pytest
from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.layout import PHONES, assert_fits, resize
from tests.browser.test_match import MatchStage
from tests.browser.visitor import button, press

NAMES = ("Ada", "<b>Tunde</b>", "مريم", "Oluwaseun Adebayo-Okonjo", "W" * 24, "Bisi 🎉")
NO_SHEET = "navigator.canShare = undefined;"
# It is cancelled, then takes the picture, and then fails.
SHEET = """{
  const answers = ["AbortError", null, "NotAllowedError"];
  window.shared = [];
  navigator.canShare = ({ files }) => files.length === 1;
  navigator.share = async ({ files: [file], ...rest }) => {
    shared.push([file.type, window.event?.type, rest]);
    const refusal = answers.shift();
    if (refusal) throw new DOMException("", refusal);
  };
}"""


@pytest.fixture
def server(page_server):
    return page_server


def picture(page):
    return page.get_by_role("dialog").get_by_role("img", name="Cardnight, Whot")


def test_a_won_match_is_saved_where_there_is_no_share_sheet(open_page, server):
    page = open_page(server.url, script=NO_SHEET, reduced_motion="reduce")
    MatchStage(page, 6, names=NAMES, match="points", target=25).finish()
    expect(button(page, "Recap")).to_be_visible()
    for size in PHONES[2], PHONES[0]:
        resize(page, *size)
        assert_fits(page)

    press(button(page, "Recap"))
    told = re.compile("Ada. wins the match!.*lowest wins.*<b>Tunde</b>.*مريم. took 30 points in round 1")
    expect(picture(page)).to_have_attribute("alt", told)
    assert "STAGE" not in picture(page).get_attribute("alt")
    assert_fits(page, may_scroll=False)
    audit(page)
    with page.expect_download() as saving:
        press(button(page, "Save"))
    assert re.fullmatch(r"cardnight-whot-[\d-]{10}\.png", saving.value.suggested_filename)
    assert struct.unpack(">x3s12xII", saving.value.path().read_bytes()[:24]) == (b"PNG", 1080, 1350)


def test_a_night_for_fun_is_shared_within_the_tap_and_saved_only_if_that_fails(open_page, server):
    page = open_page(server.url, script=SHEET, reduced_motion="reduce")
    saved = []
    page.on("download", lambda download: saved.append(download))
    MatchStage(page, 2).finish()
    press(button(page, "All rounds"))
    press(button(page, "Recap"))
    expect(picture(page)).to_have_attribute("alt", re.compile("Ada. leads the night"))

    for _ in range(2):
        press(button(page, "Share"))
    expect(button(page, "Share")).to_be_visible()
    with page.expect_download():
        press(button(page, "Share"))
    expect(button(page, "Saved")).to_be_visible()
    assert page.evaluate("shared") == [["image/png", "click", {}]] * 3
    assert len(saved) == 1
