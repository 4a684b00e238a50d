import pytest
from playwright.sync_api import expect

from tests.browser.visitor import press
from tests.browser.whot_player import button
from tests.browser.whot_stage import Stage

HANDS = ["circle-1 circle-3 star-4 star-5", "triangle-3 triangle-4 triangle-10"]

# Every flight stops as it starts, so that a test can look at it however slow the machine is.
HOLD_FLIGHTS = """
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (...how) {
        const animation = animate.apply(this, how);
        if (this.closest("[data-flight]")) animation.pause();
        return animation;
    };
"""
TO_THE_END = """(flyer) => {
    const [journey] = flyer.getAnimations();
    journey.currentTime = journey.effect.getComputedTiming().endTime - 1;
}"""


def flights(page):
    return page.locator("[data-flight]")


def launched(page):
    page.wait_for_function("() => document.querySelector('[data-flight]')?.getAnimations().length")


def land(page):
    launched(page)
    flights(page).evaluate_all("(all) => all.forEach((flyer) => flyer.getAnimations()[0].finish())")
    expect(flights(page)).to_have_count(0)


def top_drawn(page):
    return page.locator("[data-played]").last


def test_a_played_card_flies_from_its_spot_and_the_pile_waits_for_it(phone):
    phone.add_init_script(HOLD_FLIGHTS)
    stage = Stage(phone, HANDS, pile="circle-7")
    spot = button(phone, "Circle 3").locator("[data-up]").bounding_box()
    stage.play("0 play circle-3")
    launched(phone)
    assert flights(phone).bounding_box() == pytest.approx(spot, abs=2)
    expect(phone.get_by_role("img", name="Pile: Circle 3")).to_be_visible()
    expect(top_drawn(phone)).to_have_attribute("data-played", "circle-7")

    flights(phone).evaluate(TO_THE_END)
    end = flights(phone).bounding_box()
    land(phone)
    expect(top_drawn(phone)).to_have_attribute("data-played", "circle-3")
    assert top_drawn(phone).bounding_box() == pytest.approx(end, abs=2)


def test_the_first_deal_flies_with_only_our_faces_and_a_tap_skips_it_and_plays_nothing(phone):
    phone.add_init_script(HOLD_FLIGHTS)
    stage = Stage(phone, HANDS, pile="circle-7", dealt=True)
    launched(phone)
    faces = flights(phone).filter(has=phone.locator("[data-up=true]"))
    targets = "(all) => all.map((flyer) => flyer.dataset.to).join(' ')"
    assert flights(phone).evaluate_all(targets) == "0 1 0 1 0 1 0 pile"
    assert faces.evaluate_all(targets) == "0 0 0 0 pile"
    expect(button(phone, "Star 4")).to_have_css("opacity", "0")

    box = button(phone, "Circle 3").bounding_box()
    phone.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(flights(phone)).to_have_count(0)
    expect(button(phone, "Star 4")).to_have_css("opacity", "1")
    assert stage.received == []

    press(button(phone, "Circle 3"))
    launched(phone)
    assert stage.received == ["0 play circle-3"]
    phone.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(flights(phone)).to_have_count(0)


@pytest.mark.parametrize("key", ["Enter", "Space", "1"])
def test_a_key_skips_the_deal_and_plays_nothing(phone, key):
    phone.add_init_script(HOLD_FLIGHTS)
    stage = Stage(phone, HANDS, pile="circle-7", dealt=True)
    launched(phone)
    button(phone, "Circle 3").focus()
    phone.keyboard.press(key)
    expect(flights(phone)).to_have_count(0)
    phone.wait_for_timeout(200)
    assert stage.received == []


def test_nothing_flies_with_reduced_motion(open_page, server):
    page = open_page(server.url, reduced_motion="reduce")
    page.add_init_script(HOLD_FLIGHTS)
    Stage(page, HANDS, pile="circle-7", dealt=True)
    press(button(page, "Circle 3"))
    expect(top_drawn(page)).to_have_attribute("data-played", "circle-3")
    expect(flights(page)).to_have_count(0)


def test_a_tapped_card_lifts_before_the_table_answers(phone):
    Stage(phone, HANDS, pile="circle-7").answering = False
    card = button(phone, "Circle 3")
    resting = card.locator("[data-up]").bounding_box()
    card.tap()
    lifted = """([card, resting]) => {
        const { y, width } = card.firstChild.getBoundingClientRect();
        return y < resting.y - 6 && width > resting.width * 1.08;
    }"""
    phone.wait_for_function(lifted, arg=[card.element_handle(), resting])
    expect(card).to_have_attribute("data-chosen", "true")
