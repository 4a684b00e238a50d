"""Whot's table under decking, and the other house rules that change what it shows."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.audit import audit
from tests.browser.layout import PHONES, ZOOMED
from tests.browser.test_motion import HOLD_FLIGHTS, flights, launched, top_drawn
from tests.browser.test_whot import WATCH_FOR_SHIFTS, pile_shows, says
from tests.browser.test_whot_layout import KEEP_SHOWING, NAMES, SMALLEST, deal, redeal
from tests.browser.visitor import BETWEEN_PRESSES_MS, press
from tests.browser.whot_player import PLAY, button, hand, play_round
from tests.browser.whot_stage import Stage, fits
from tests.server.client import Client, create

SEVENS = ["circle-7 cross-7 star-7 circle-3 square-3 circle-12 whot", "triangle-3 triangle-4 triangle-10"]
THREES = "star-3 circle-3 triangle-3 cross-3 square-3"


@pytest.fixture
def server(page_server):
    return page_server


def party(page, hands=SEVENS, **rules):
    return Stage(page, hands, pile="circle-4", preset="party", **rules)


def card(page, name):
    return hand(page).get_by_role("button", name=name)


def choose(page, *names):
    for name in names:
        press(card(page, name))
        expect(card(page, name)).to_have_attribute("aria-pressed", "true")


def chosen(page):
    return hand(page).get_by_role("button", pressed=True)


def test_cards_are_chosen_in_any_order_changed_and_played_by_touch(phone):
    stage = party(phone)
    expect(card(phone, "Star 7")).to_be_enabled()
    phone.evaluate(WATCH_FOR_SHIFTS)
    choose(phone, "Star 7")
    says(phone, "Add Circle 7")
    expect(button(phone, PLAY)).to_be_disabled()
    choose(phone, "Circle 7", "Cross 7")
    says(phone, "Cross 7 will end on top")
    press(button(phone, "Swap top"))
    expect(button(phone, "Play 3 cards")).to_have_accessible_description("Circle 7, Cross 7, Star 7")
    audit(phone)

    press(card(phone, "Circle 12"), force=True)
    says(phone, "Only 7s can join")
    press(button(phone, re.compile("^Market")), force=True)
    says(phone, "press Cancel first")
    press(card(phone, "Whot 20"), force=True)
    says(phone, "A Whot goes alone")
    press(card(phone, "Star 7"))
    says(phone, "Cross 7 will end on top")
    press(button(phone, "Play 2 cards"))
    pile_shows(phone, "Cross 7")
    expect(button(phone, PLAY)).to_be_hidden()
    assert stage.received == ["0 play circle-7 cross-7"]
    assert phone.evaluate("shifts") == []


def test_a_choice_ends_with_cancel_or_the_clocks_move_and_a_lone_card_is_one_tap(phone):
    stage = party(phone)
    choose(phone, "Circle 3", "Square 3")
    press(button(phone, "Cancel"))
    expect(chosen(phone)).to_have_count(0)
    choose(phone, "Circle 7")
    stage.play("0 draw", "1 draw")
    expect(button(phone, PLAY)).to_be_hidden()
    expect(chosen(phone)).to_have_count(0)
    press(card(phone, "Circle 12"))
    pile_shows(phone, "Circle 12")
    assert stage.received == ["0 play circle-12"]


def test_cards_are_chosen_and_played_by_keyboard_and_the_focus_comes_back(desktop):
    stage = party(desktop)
    keys = desktop.keyboard
    expect(card(desktop, "Circle 3")).to_be_focused()
    keys.press("Enter")
    expect(button(desktop, "Play 1 card")).to_be_visible()
    keys.press("Tab")
    keys.press("Tab")
    expect(button(desktop, "Play 1 card")).to_be_focused()
    keys.press("Escape")
    expect(card(desktop, "Square 3")).to_be_focused()
    expect(chosen(desktop)).to_have_count(0)

    for key in ("Home", "ArrowRight", "Enter", "Tab", "Space", "Tab", "Tab"):
        keys.press(key)
    expect(button(desktop, "Play 2 cards")).to_be_focused()
    audit(desktop)
    keys.press("Enter")
    pile_shows(desktop, "Cross 7")
    expect(card(desktop, "Star 7")).to_be_focused()
    assert stage.received == ["0 play circle-7 cross-7"]


def test_a_drag_plays_one_of_a_pair_at_once_or_takes_the_chosen_cards_along(desktop):
    stage = party(desktop)
    pile = desktop.locator("[data-place=pile]")
    corner = {"x": 20, "y": 20}
    card(desktop, "Circle 3").drag_to(pile, source_position=corner)
    pile_shows(desktop, "Circle 3")
    stage.play("1 draw")
    choose(desktop, "Circle 7")
    card(desktop, "Star 7").drag_to(pile, source_position=corner)
    pile_shows(desktop, "Star 7")
    assert stage.received == ["0 play circle-3", "0 play circle-7 star-7"]


def test_the_cards_land_one_by_one_and_their_picks_add_up(phone):
    phone.add_init_script(HOLD_FLIGHTS)
    cards = ["circle-2", "cross-2", "star-2"]
    stage = party(phone, [f"{' '.join(cards)} star-3 star-4", "whot star-7 star-5"], seat=1)
    says(phone, "is playing")
    stage.play(f"0 play {' '.join(cards)}")
    expect(phone.get_by_text("Pick six!")).to_be_visible()
    says(phone, "Answer with a Whot, or pick 6")
    launched(phone)
    for one in cards:
        flights(phone).first.evaluate("(flyer) => flyer.getAnimations()[0].finish()")
        expect(top_drawn(phone)).to_have_attribute("data-played", one)
    stage.play("1 play whot star")
    expect(phone.get_by_text("Pick blocked!")).to_be_visible()


def test_each_call_is_made_by_its_own_name_and_can_be_pressed_ahead_of_a_deck(phone):
    hands = ["circle-7 cross-7 star-7 star-3 star-4", SEVENS[1]]
    stage = party(phone, hands, semi_last_card=True)
    press(button(phone, "Semi last card!"))
    choose(phone, "Circle 7", "Cross 7", "Star 7")
    press(button(phone, PLAY))
    says(phone, "is playing")
    stage.play("1 draw")
    phone.wait_for_timeout(BETWEEN_PRESSES_MS)
    press(card(phone, "Star 3"))
    says(phone, "call your last card")
    press(button(phone, re.compile("^Last card!")))
    says(phone, "is playing")
    assert stage.received == ["0 play circle-7 cross-7 star-7", "0 last-card", "0 play star-3", "0 last-card"]


@pytest.mark.parametrize(("language", "sizes"), [("en", [*PHONES, *ZOOMED, (1024, 640)]), ("pcm", SMALLEST)])
def test_a_choice_and_the_calls_that_add_up_fit(phone, language, sizes):
    phone.get_by_role("combobox", name="Language").select_option(language)
    phone.emulate_media(reduced_motion="reduce")
    phone.clock.install()
    stage = Stage(
        phone, *deal(6, 25, THREES), preset="party", names=NAMES, semi_last_card=True, star_eight=True
    )
    stage.stop_the_clock()
    for one in THREES.split():
        press(phone.locator(f"button[data-card={one}]"))
        phone.clock.run_for(150)  # the hand is held still for a moment after a tap
    expect(button(phone, "Play 5")).to_be_enabled()
    fits(phone, sizes, "five of 25 cards chosen")

    for cards, top, held, call in [
        ("star-8 circle-8", "star-7", 4, "Suspension!"),  # and a semi last card is due
        ("circle-14 cross-14", "circle-7", 9, "General market!"),
    ]:
        redeal(stage, *deal(6, held, cards, top=top, market=12))
        stage.play(f"0 play {cards}")
        expect(phone.locator(f"[data-played={cards.split()[-1]}]")).to_be_visible()
        phone.clock.run_for(300)
        expect(phone.locator("strong").filter(has_text=call)).to_be_visible()
        phone.evaluate(KEEP_SHOWING)
        fits(phone, SMALLEST, cards)


def test_every_skipped_seat_is_stamped(phone):
    phone.clock.install()
    stage = Stage(phone, *deal(5, 5, "star-8 circle-8"), preset="party", star_eight=True)
    stage.stop_the_clock()
    stage.play("0 play star-8 circle-8")
    seats = phone.get_by_role("list", name="Other players").get_by_role("listitem")
    expect(seats.filter(has_text="Wait")).to_have_count(3)
    expect(seats.last).not_to_contain_text("Wait")


def table_that_opens_with_a_deck(server):
    """A server's deal cannot be chosen, so this asks for tables until one has it. About two in five do."""
    for _ in range(40):
        made = create(server, rules={"preset": "party"}, speed="quick", bots=["easy"], start=True)
        with Client(server, made["code"], made["token"]) as client:
            if not client.round:
                client.until(lambda message: "round" in message)
            decks = [move.split()[2:] for move in client.round["legal"] if move.count("-") > 1]
        if decks:
            return f"{server.url}/t/{made['code']}#seat={made['token']}", decks[-1]
    raise AssertionError("No deal had two cards to play together.")


def test_party_is_played_to_its_result_by_touch(phone, server):
    url, cards = table_that_opens_with_a_deck(server)
    phone.goto(url)
    names = [one.replace("-", " ").capitalize() for one in cards]
    choose(phone, *(re.compile(f"^{name}$") for name in names))
    press(button(phone, f"Play {len(cards)} cards"))
    expect(phone.locator("[data-announcer]")).to_contain_text(re.compile(f"You played [^.]+ {names[-1]}\\."))
    play_round(phone)
