"""The preset `stakes`: cards in a square, and a call that changes the caller's score."""

import re

import pytest
from playwright.sync_api import expect

from cardnight.games.cambio.cards import CARDS
from tests.browser.audit import audit
from tests.browser.cambio_player import button, hand, play_round
from tests.browser.cambio_stage import Stage
from tests.browser.layout import LARGE, PHONES, assert_fits, resize
from tests.browser.stage import LONG_NAMES
from tests.browser.test_cambio import HANDS, WATCH_FOR_SHIFTS, boxes_of, faces, ready, says, slot
from tests.browser.test_cambio_layout import CARD_WIDTHS, sweep
from tests.browser.test_replay import choose
from tests.browser.test_room import from_menu
from tests.browser.visitor import create, press

DECK = "KS 6C 6D 7C 6H"
SPARE = [card for card in CARDS if card not in ("JOKER", "6S", *DECK.split())]
SIX_HANDS = [" ".join(SPARE[4 * seat : 4 * seat + 4]) for seat in range(6)]


@pytest.fixture
def server(page_server):
    return page_server


def near_side(page, seat):
    """The side of a square on which its last two slots lie."""
    one, two, three, four = (slot(page, f"{seat}.{number}").bounding_box() for number in range(4))
    assert one["x"] == three["x"] < two["x"] == four["x"]
    assert one["y"] == two["y"] != three["y"] == four["y"]
    return "bottom" if three["y"] > one["y"] else "top"


def test_one_tap_on_the_near_pair_looks_at_it_and_the_keys_follow_the_square(phone):
    stage = Stage(phone, HANDS, preset="stakes")
    says(phone, "Tap your nearest two cards")
    expect(hand(phone).get_by_role("button", disabled=False)).to_have_count(2)
    expect(slot(phone, "0.2")).to_be_focused()
    for key, name in [
        ("Up", "Card 1, far left"),
        ("Right", "Card 2, far right"),
        ("Down", "Card 4, near right"),
    ]:
        phone.keyboard.press(f"Arrow{key}")
        expect(hand(phone).get_by_role("button", name=name)).to_be_focused()

    press(slot(phone, "0.0"), force=True)
    says(phone, "the two cards nearest you")
    press(slot(phone, "0.3"))
    expect(button(phone, "Card 3, near left, 3 of spades")).to_be_visible()
    assert stage.received() == ["0 look 0.2 0.3"]
    phone.clock.resume()
    audit(phone)


def test_six_squares_fit_and_a_penalty_moves_no_card(open_page, server):
    page = open_page(server.url, reduced_motion="reduce", locale="pcm")
    stage = Stage(page, SIX_HANDS, DECK, preset="stakes", names=LONG_NAMES, speed="quick")
    assert [near_side(page, seat) for seat in range(6)] == ["bottom"] + ["top"] * 5
    cards = page.get_by_role("group").get_by_role("button")
    before = boxes_of(cards)
    stage.finish_opening()
    stage.play("0 draw", "0 discard", "0 snap 1.0", "2 snap 1.1")
    expect(cards).to_have_count(26)
    assert all(box in boxes_of(cards) for box in before)
    for size in [*PHONES[::2], LARGE[2]]:
        sweep(stage, "snapping", [size])
        expect(cards).to_have_count(26)
        assert min(page.evaluate(CARD_WIDTHS)) >= 26  # a card that was looked at is drawn a little smaller
    stage.play("close", "0 skip", "1 cambio")
    for seat in (2, 3, 4, 5, 0):
        stage.play(f"{seat} take", f"{seat} replace {seat}.0", "close")
    while not page.get_by_role("region").count():
        stage.wait(1000)
    sweep(stage, "result", PHONES[::2])


@pytest.mark.parametrize(
    ("card", "name"), [("KH", "Discard"), ("KS", "Discard see yours and theirs, to swap")]
)
def test_only_a_black_king_offers_its_ability(phone, card, name):
    stage = Stage(phone, ("AS 2S 3S 4S", "5H 2H 9H 8H"), card, preset="stakes")
    stage.finish_opening()
    stage.play("0 draw")
    expect(button(phone, name, exact=True)).to_be_enabled()


@pytest.mark.parametrize(
    ("moves", "total", "staked", "words"),
    [
        ("0 cambio, 1 draw, 1 discard, close", 10, "scores 0", "Your call won, so your 10 scores 0."),
        ("0 draw, 0 discard, close, 1 cambio, 0 draw, 0 discard, close", 15, "scores 25", "15 + 10 = 25."),
    ],
)
def test_the_reveal_adds_up_the_callers_hand_and_then_pays_the_stakes(phone, moves, total, staked, words):
    stage = ready(phone, preset="stakes")
    expect(button(phone, "Call Cambio win 0, lose +10")).to_be_enabled()
    phone.evaluate(WATCH_FOR_SHIFTS)
    stage.play(*moves.split(", "))
    says(phone, "Cards on the table")
    while faces(phone).count() < 8:
        stage.wait(200)
    expect(phone.get_by_role("img", name=f"Total {total}", exact=True)).to_be_visible()
    stage.wait(900)
    expect(phone.get_by_role("img", name=f"Total {total}, which {staked}")).to_be_visible()
    says(phone, words)
    assert phone.evaluate("shifts") == []
    stage.wait(3000)
    expect(phone.get_by_role("region", name="Result")).to_contain_text(words)
    assert_fits(phone)
    phone.clock.resume()
    audit(phone)
    expect(from_menu(phone, "What happened").get_by_role("listitem").first).to_contain_text(words)


def test_a_quick_table_turns_the_cards_over_sooner(phone):
    stage = ready(phone, speed="quick")
    stage.play("0 cambio", "1 draw", "1 discard", "close")
    says(phone, "Cards on the table")
    stage.wait(225)
    stage.wait(100)
    expect(faces(phone)).to_have_count(1)


def test_whoever_swaps_is_named_until_the_cards_have_landed(phone):
    stage = Stage(phone, (*HANDS, "7C 8C 9C 10C"), "3D JD 6C", preset="stakes", speed="quick")
    stage.finish_opening()
    press(button(phone, "Put down"))
    stage.play("0 draw", "0 discard", "close", "1 draw", "1 discard", "close", "1 swap 0.0 1.0")
    stage.wait(800)
    says(phone, re.compile("Tunde.*turn"))
    stage.wait(100)
    says(phone, re.compile("Ngozi.*turn"))


def test_a_reveal_that_is_skipped_is_shown_whole_and_stays_so(phone):
    stage = ready(phone, preset="stakes")
    stage.play("0 cambio", "1 draw", "1 discard", "close")
    press(button(phone, "Fast-forward"))
    stage.wait(100)
    press(button(phone, "See cards"))
    expect(phone.get_by_role("region", name="Result")).to_be_hidden()
    expect(faces(phone)).to_have_count(8)
    expect(phone.get_by_role("img", name="Total 10, which scores 0")).to_be_visible()


def test_a_replay_lays_out_squares_and_ends_with_the_stakes(open_page, server):
    page = open_page(f"{server.url.rstrip('/')}/r/open", reduced_motion="reduce")
    moves = [f"{seat} look {seat}.2 {seat}.3" for seat in range(6)] + ["0 cambio"]
    for seat in range(1, 6):
        moves += [f"{seat} take", f"{seat} replace {seat}.0", "close"]
    deal = {"hands": [hand.split() for hand in SIX_HANDS], "pile": ["6S"], "deck": DECK.split()}
    choose(
        page, {"game": "cambio", "players": 6, "rules": {"preset": "stakes"}, "deal": deal, "moves": moves}
    )
    expect(slot(page, "5.3")).to_be_visible()
    page.keyboard.press("End")
    expect(page.get_by_text("10 → 0")).to_be_visible()
    # Upright, the hands face each other across the middle. Sideways, each lies under its owner's name.
    for size, sides in [(PHONES[0], ["top"] * 3 + ["bottom"] * 3), (PHONES[2], ["top"] * 6)]:
        resize(page, *size)
        assert_fits(page)
        assert [near_side(page, seat) for seat in range(6)] == sides


def test_stakes_is_played_to_its_result_by_touch(phone):
    def at_stakes(route):
        table = route.request.post_data_json
        table["settings"] |= {"rules": {"preset": "stakes"}, "speed": "quick"}
        route.continue_(post_data=table)

    phone.route("**/api/tables", at_stakes)
    create(phone, "Ada", "Cambio")
    press(button(phone, "Add bot"))
    press(button(phone, "Start"))
    says(phone, "Tap your nearest two cards")
    assert [near_side(phone, seat) for seat in (0, 1)] == ["bottom", "top"]
    play_round(phone)
    expect(phone.get_by_role("region", name="Result")).to_contain_text("Cambio")
