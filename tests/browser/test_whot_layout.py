"""Whot's table over sizes, seats, phases and languages. One page is dealt again and resized."""

import pytest
from playwright.sync_api import expect

from cardnight.games.whot.cards import DECKS
from tests.browser.layout import LARGE, PHONES, ZOOMED
from tests.browser.visitor import press
from tests.browser.whot_stage import Stage, fits

NAMES = ("Ada", "Oluwadamilare", "Oluwadamilola", "Chukwuemeka Okonkwo-Ezeh", "W" * 24, "Bisi")
DECK = list(dict.fromkeys(DECKS["standard"]))
KEEP_SHOWING = "for (const one of document.getAnimations()) if (/leave/.test(one.animationName)) one.cancel()"
SMALLEST = [(360, 512), (640, 280)]


def deal(players, cards, first="", top="star-7", market=8):
    """The page's seat holds `cards`, beginning with those of `first`. The others hold two each."""
    spare = [card for card in DECK if card not in (top, *first.split())]
    own = [*first.split(), *spare][:cards]
    rest = [card for card in spare if card not in own]
    others = [" ".join((rest.pop(), rest.pop())) for _ in range(players - 1)]
    return [" ".join(own), *others], top, " ".join(rest[:market])


@pytest.fixture
def server(page_server):
    return page_server


@pytest.fixture
def sit(phone):
    """Sits at a `naija` table whose clock is stopped, so that a call stays up while it is looked at."""

    def sit(language="en", seat=0):
        phone.get_by_role("combobox", name="Language").select_option(language)
        phone.emulate_media(reduced_motion="reduce")
        phone.clock.install()
        stage = Stage(phone, *deal(2, 5), seat=seat, preset="naija", names=NAMES)
        stage.stop_the_clock()
        return stage

    return sit


def redeal(stage, hands, top, market):
    stage.redeal(hands, top, market)
    expect(stage.page.locator(f"[data-played={top}]")).to_be_visible()
    expect(stage.page.locator("button[data-card]")).to_have_count(len(hands[0].split()) * (stage.seat == 0))


def test_small_and_large_hands_fit_with_few_seats_and_many(phone, sit):
    stage = sit()
    for players, cards, sizes in [(2, 5, PHONES + LARGE), (4, 14, PHONES), (6, 25, PHONES + LARGE)]:
        redeal(stage, *deal(players, cards))
        fits(phone, sizes, f"{players} seats, {cards} cards")
    fits(phone, ZOOMED)

    redeal(stage, *deal(2, 42))
    fits(phone, SMALLEST, may_scroll=True)


def test_a_watcher_sees_six_seats(phone, sit):
    redeal(sit(seat=None), *deal(6, 5))
    press(phone.locator("[data-role=status]").get_by_role("button").last)  # the note that greets a watcher
    fits(phone, [*SMALLEST, (240, 341), (1024, 640)])


@pytest.mark.parametrize(
    ("language", "text", "sizes"), [("en", "150%", SMALLEST), ("pcm", "100%", [*SMALLEST, (1024, 640)])]
)
def test_every_phase_fits(phone, sit, language, text, sizes):
    stage = sit(language)
    phone.evaluate("(size) => { document.documentElement.style.fontSize = size }", text)
    phases = {
        "a general market that empties it": (deal(6, 9, "star-14", market=5), "0 play star-14"),
        "a debt": (deal(6, 9, "star-5"), "0 play star-5"),
        "a suspension": (deal(6, 9, "star-8"), "0 play star-8"),
        "a demand": (deal(6, 9, "whot"), "0 play whot triangle"),
        "a call that is due": (deal(6, 2, "star-3"), "0 play star-3"),
        "a special last card": (deal(6, 1, "star-2"), "0 play star-2"),
    }
    for phase, (dealt, move) in phases.items():
        redeal(stage, *dealt)
        stage.play(move)
        expect(phone.locator(f"[data-played={move.split()[2]}]")).to_be_visible()
        phone.evaluate(KEEP_SHOWING)
        fits(phone, sizes, phase)

    redeal(stage, *deal(6, 25, market=0))
    stage.play("0 draw")
    expect(phone.locator("strong").filter(has_text="!")).to_be_attached()
    phone.clock.run_for(3000)
    expect(phone.get_by_role("button", name="See cards")).to_be_visible()
    fits(phone, sizes, "the open hands", may_scroll=True)
    press(phone.get_by_role("button", name="See cards"))
    fits(phone, [(240, 341)], "the open hands alone")


def test_the_shapes_open_clear_of_the_whot_that_asked_for_them(phone, sit):
    redeal(sit(), *deal(2, 5, "whot"))
    whot = phone.locator("button[data-card=whot]")
    press(whot)
    phone.clock.run_for(100)
    expect(phone.get_by_role("dialog")).to_be_visible()
    for size in [*PHONES, (1024, 640)]:
        fits(phone, [size])
        shapes = phone.get_by_role("dialog").bounding_box()
        assert shapes["y"] + shapes["height"] <= whot.bounding_box()["y"], size
    fits(phone, [(240, 341)])
