"""Old browsers, played by a Chromium with parts taken away; and what a browser may do to a page."""

import re
from base64 import b64encode

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.visitor import button, hand, press
from tests.browser.whot_stage import Stage

POLYFILLS = re.compile(r"/assets/(broadcastchannel|dialog|focus-visible|inert)\b.*\.js$")
SAFARI_15 = """
delete Array.prototype.at;
delete HTMLDialogElement.prototype.showModal;
delete HTMLElement.prototype.inert;
delete window.BroadcastChannel;
const find = Document.prototype.querySelector;
Document.prototype.querySelector = function (selector) {
  return find.call(this, selector.replace(":focus-visible", ":unknown"));
};
"""
SAFARI_14 = "delete window.BigInt64Array"


@pytest.fixture(params=["served", "single file"])
def visit(request, open_page, server, tmp_path):
    """Opens the home screen after running a script."""
    url = server.url
    if request.param == "single file":
        (tmp_path / "whot.html").write_bytes(httpx.get(f"{url}/whot.html", trust_env=False).content)
        url = (tmp_path / "whot.html").as_uri()

    def visit(script):
        page = open_page(url)
        page.add_init_script(script)
        page.reload()
        return page

    return visit


def polyfills_fetched(page):
    fetched = page.evaluate("performance.getEntriesByType('resource').map((entry) => entry.name)")
    return {match[1] for match in map(POLYFILLS.search, fetched) if match}


def test_only_a_browser_that_needs_the_polyfills_fetches_them(phone):
    expect(button(phone, "Play Whot")).to_be_visible()
    assert polyfills_fetched(phone) == set()
    phone.add_init_script(SAFARI_15)
    phone.reload()
    expect(button(phone, "Play Whot")).to_be_visible()
    assert polyfills_fetched(phone) == {"broadcastchannel", "dialog", "focus-visible", "inert"}


def test_a_browser_at_the_floor_has_a_table_and_its_dialogs(visit):
    page = visit(SAFARI_15)
    press(button(page, "Play Whot"))
    expect(hand(page).get_by_role("button").first).to_be_visible()
    menu = page.get_by_role("dialog", name="Menu")
    press(button(page, "Menu"))
    expect(menu).to_be_in_viewport()
    page.touchscreen.tap(3, 256)
    expect(menu).to_be_hidden()

    page.keyboard.press("Tab")
    button(page, "Menu").press("Enter")
    expect(menu).to_be_visible()
    page.keyboard.press("Escape")
    expect(menu).to_be_hidden()
    expect(button(page, "Menu")).to_be_focused()
    expect(button(page, "Menu")).to_have_attribute("data-focus-visible-added", "")


def test_a_browser_below_the_floor_is_told_so(visit):
    page = visit(SAFARI_14)
    expect(page.get_by_role("alert")).to_contain_text("This browser is too old for Cardnight.")
    expect(page.get_by_role("alert")).to_contain_text("Dis browser too old")
    expect(page.get_by_role("button")).to_have_count(0)


def test_no_text_is_offered_to_a_translator(visit):
    """A translator swaps the text nodes that React holds: labels then freeze, and React throws."""
    page = visit("")
    expect(button(page, "Play Whot")).to_be_visible()
    assert page.evaluate("[...document.querySelectorAll('*')].filter((one) => one.translate).length") == 0


WHITE_PATCH = """document.body.insertAdjacentHTML("beforeend", "<div id=white></div>");
    white.style.cssText = "position: fixed; inset: 0; z-index: 99; background: #fff";"""


def share_that_is_light(control):
    return control.page.evaluate(
        """async (png) => {
          const picture = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
          await picture.decode();
          const context = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
          context.drawImage(picture, 0, 0);
          const { data } = context.getImageData(0, 0, picture.width, picture.height);
          return data.filter((green, at) => at % 4 === 1 && green > 220).length / (data.length / 4);
        }""",
        b64encode(control.screenshot()).decode(),
    )


@pytest.mark.parametrize("recolouring", ["high contrast", "forced dark"])
def test_a_card_stays_paper_when_the_browser_recolours_the_page(phone, recolouring):
    if recolouring == "high contrast":
        phone.emulate_media(forced_colors="active", color_scheme="dark")
    else:
        phone.context.new_cdp_session(phone).send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    Stage(phone, ["circle-3", "star-7 star-3"], "circle-7")
    assert share_that_is_light(button(phone, "Circle 3")) > 0.4
    # Newer Chromium heeds the page and darkens nothing. Where white is darkened, text needs an outline.
    phone.evaluate(WHITE_PATCH)
    darkened = share_that_is_light(phone.locator("#white")) < 0.5
    shadow = button(phone, "Last card!").evaluate("(button) => getComputedStyle(button).textShadow")
    assert (shadow != "none") == darkened
