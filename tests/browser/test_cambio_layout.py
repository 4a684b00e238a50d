"""Cambio's table swept over sizes, seats, phases and languages. One page is resized, which is quick."""

import pytest
from playwright.sync_api import expect

from cardnight.games.cambio.cards import CARDS
from tests.browser.cambio_stage import Stage
from tests.browser.layout import LARGE, PHONES, ZOOMED, assert_fits, faults_in, resize
from tests.browser.stage import LONG_NAMES

DECK = "KD 6C 6D 7C"
SPARE = [card for card in CARDS if card not in ("JOKER", "6S", *DECK.split())] + ["JOKER"]
SMALL = [(320, 454), (568, 270)]  # the smallest iPhone that has Safari 15
CARD_WIDTHS = """() => [...document.querySelectorAll("fieldset [data-up]")]
    .map((card) => card.getBoundingClientRect().width)"""


@pytest.fixture
def server(page_server):
    return page_server


def seated(open_page, server, sizes, language="en", **settings):
    page = open_page(server.url, reduced_motion="reduce", locale=language)
    cards = iter(SPARE)
    hands = [" ".join(next(cards) for _ in range(size)) for size in sizes]
    return Stage(page, hands, DECK, preset="traditional", names=LONG_NAMES, **settings)


def sweep(stage, note, sizes=PHONES):
    stage.wait(50)
    for size in sizes:
        resize(stage.page, *size)
        assert_fits(stage.page, may_scroll=size in ZOOMED + SMALL or note == "result", note=note)


@pytest.mark.parametrize(
    ("players", "language"), [(2, "pcm"), (3, "en"), (4, "pcm"), (5, "en"), (6, "en"), (6, "pcm")]
)
def test_every_phase_fits_every_screen(open_page, server, players, language):
    stage = seated(open_page, server, [4] * players, language)
    stage.finish_opening()
    sweep(stage, "looking", PHONES[::2])
    stage.play("0 draw")
    sweep(stage, "holding", PHONES + SMALL + ZOOMED + LARGE)
    stage.play("0 discard", "1 snap 0.0", "0 snap 1.1")
    sweep(stage, "snapping", PHONES + LARGE[2:3])
    stage.play("close", "0 look 0.3 1.0")
    stage.wait(3000)
    sweep(stage, "swapping", PHONES[::2])
    stage.play("0 swap 0.3 1.0", "1 cambio")
    sweep(stage, "called", PHONES[::2])
    for seat in [*range(2, players), 0]:
        stage.play(f"{seat} take", f"{seat} replace {seat}.0", "close")
    while not stage.page.get_by_role("region").count():
        stage.page.clock.run_for(1000)
    sweep(stage, "result", PHONES[::2] + LARGE[2:3])


@pytest.mark.parametrize("sizes", [[8, 8], [10, 12], [8] * 4, [8] * 5, [8] * 6, [10, 9, 4, 5, 6, 11]])
def test_the_largest_hands_fit(open_page, server, sizes):
    stage = seated(open_page, server, sizes)
    sweep(stage, "opening", PHONES + ZOOMED[1:2] + LARGE[:3])


def test_six_hands_of_eight_on_a_phone_are_each_one_tap_away_and_can_be_read(open_page, server):
    page = seated(open_page, server, [8] * 6).page
    expect(page.get_by_role("group").get_by_role("button")).to_have_count(48)
    assert min(page.evaluate(CARD_WIDTHS)) >= 27


@pytest.mark.parametrize(("players", "narrowest"), [(2, 54), (6, 37)])
def test_the_dealt_cards_use_the_room(open_page, server, players, narrowest):
    page = seated(open_page, server, [4] * players).page
    assert min(page.evaluate(CARD_WIDTHS)) >= narrowest
    for width, height in LARGE:
        resize(page, width, height)
        assert_fits(page, may_scroll=False)
        pile = page.locator('[data-place="pile"]').bounding_box()
        assert pile["x"] + pile["width"] / 2 == pytest.approx(width / 2, abs=2)


def test_large_text_and_a_watcher_fit(open_page, server):
    for seat in (0, None):
        stage = seated(open_page, server, [4] * 6, "pcm", seat=seat)
        stage.page.evaluate("document.documentElement.style.fontSize = '150%'")
        stage.finish_opening()
        stage.play("0 draw")
        sweep(stage, "holding", PHONES[::2] + LARGE[1:2])
        stage.play("0 discard", "1 snap 0.0")
        sweep(stage, "snapping", PHONES[::2])


def test_names_that_begin_alike_show_where_they_differ(open_page, server):
    page = seated(open_page, server, [4] * 6).page
    endings = page.locator("[data-name] > :last-child")
    expect(endings).to_have_text(["are", "ola", "artin", "organ"])
    assert endings.evaluate_all("all => all.every((one) => one.scrollWidth <= one.clientWidth)")


@pytest.mark.parametrize(
    ("harm", "fault"),
    [
        ("card.style.height = '30px'", "too small"),
        ("card.style.left = '-30px'", "cut"),
        ("cover('')", "covered by"),
        ("cover('pointer-events: none')", "a tap goes through"),
        ("card.firstChild.style.pointerEvents = 'none'", "a visible point"),
        (
            "card.closest('main').querySelector('p').style.cssText = 'width: 9px; overflow: clip'",
            "words cut",
        ),
    ],
)
def test_the_sweep_finds_a_fault(open_page, server, harm, fault):
    page = seated(open_page, server, [4, 4]).page
    page.evaluate(f"""() => {{
        const card = document.querySelector('[data-place="0.0"]');
        const cover = (more) => (document.body.appendChild(document.createElement("div")).style.cssText =
            "position: fixed; inset: 60% 0 0; background: red;" + more);
        {harm};
    }}""")
    assert any(found.startswith(fault) for found in faults_in(page, may_scroll=False))
