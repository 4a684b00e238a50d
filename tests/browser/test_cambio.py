import re
from itertools import combinations

import pytest
from playwright.sync_api import expect

from cardnight.games.events import GameEvent
from tests.browser.cambio_dealer import stacked_program
from tests.browser.cambio_player import button, hand, play_round
from tests.browser.cambio_stage import Stage
from tests.browser.layout import assert_fits
from tests.browser.visitor import press

HANDS = ("AS 2S 3S 4S", "5H 2H 9H KH")

WATCH_FOR_SHIFTS = """() => {
    window.shifts = [];
    new PerformanceObserver((list) => {
        for (const { node, previousRect, currentRect } of list.getEntries().flatMap((entry) => entry.sources))
            shifts.push([node?.parentElement?.className, node?.textContent, currentRect.x - previousRect.x]);
    }).observe({ type: "layout-shift" });
}"""


@pytest.fixture
def server(page_server):
    return page_server


def slot(page, place):
    return page.locator(f'[data-place="{place}"]')


def faces(page):
    """The slots that are drawn face up."""
    return page.get_by_role("group").locator('[data-up="true"]')


def says(page, words):
    expect(page.get_by_role("status").filter(has_text=words)).to_be_visible()


def boxes_of(controls):
    return controls.evaluate_all("all => all.map((one) => one.getBoundingClientRect().toJSON())")


def assert_apart(boxes):
    assert len(boxes) > 1
    for one, other in combinations(boxes, 2):
        across = min(one["right"], other["right"]) - max(one["left"], other["left"])
        down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
        assert min(across, down) < 1, (one, other)


def ready(page, deck="6C 6D", **settings):
    """Ada's first turn, with her opening look over."""
    stage = Stage(page, HANDS, deck, **settings)
    stage.finish_opening()
    expect(faces(page)).to_have_count(2)
    press(button(page, "Put down"))
    assert stage.received()[-1:] == ["looked"]
    stage.wait(1000)
    return stage


def at_ability(page, card, **settings):
    stage = ready(page, f"{card} 6D", **settings)
    stage.play("0 draw", "0 discard", "close")
    stage.wait(1000)
    return stage


def untimed(route):
    """Make a new table's snap windows wait for everyone, so that a slow machine loses no race."""
    table = route.request.post_data_json
    table["settings"]["untimed"] = True
    route.continue_(post_data=table)


def test_a_round_against_a_bot_is_played_to_its_result_and_nothing_shifts(phone):
    press(button(phone, "Play Cambio"))
    expect(hand(phone)).to_be_visible()
    phone.evaluate(WATCH_FOR_SHIFTS)
    play_round(phone)
    assert phone.evaluate("shifts") == []

    press(button(phone, "Play again"))
    says(phone, "Tap two of your cards")
    expect(faces(phone)).to_have_count(0)


def test_two_tabs_snap_give_use_an_ability_and_reach_the_same_totals(start_server, open_page, tmp_path):
    server = start_server(program=stacked_program(tmp_path, HANDS, "9D 6C 6D"))
    ada = open_page(server.url, "phone", reduced_motion="reduce")
    tunde = ada.context.new_page()
    ada.route("**/api/tables", untimed)
    press(button(ada, "Play with friends"))
    ada.get_by_role("textbox", name="Your name").fill("Ada")
    ada.get_by_role("radio", name="Cambio").check()
    press(button(ada, "Create table"))
    expect(button(ada, "Start")).to_be_visible()
    tunde.goto(ada.url)
    tunde.get_by_role("textbox", name="Your name").fill("Tunde")
    press(button(tunde, "Join"))
    ada.bring_to_front()
    press(button(ada, "Start"))

    def tap(page, *controls):
        page.bring_to_front()
        for control in controls:
            press((slot if "." in control else button)(page, control))

    tap(ada, "0.0", "0.1", "Put down")
    tap(tunde, "1.0", "1.2", "Put down")
    tap(ada, "Deck", "Discard", "1.2")
    tap(tunde, "Pass")  # her snap waits for the card's owner to answer
    expect(hand(ada, "Tunde").get_by_role("button")).to_have_count(3)
    tap(ada, "Pass")
    says(ada, "Tap a card to give")
    tap(ada, "0.3")
    says(ada, "Look at an opponent")
    tap(ada, "1.2")
    expect(button(ada, "card 3, 4 of spades")).to_be_visible()
    expect(slot(tunde, "1.2").locator('[data-mark="look"]')).to_be_attached()
    expect(faces(tunde)).to_have_count(0)
    tap(ada, "Put down")
    tap(tunde, "Call Cambio")
    tap(ada, "Deck", "Discard", "Pass")
    tap(tunde, "Pass")
    for page in (tunde, ada):
        page.bring_to_front()
        expect(button(page, "Play again")).to_be_visible()
        expect(page.get_by_role("img", name="Total")).to_have_text(["6", "24"])


def test_a_look_lasts_five_seconds_whatever_is_tapped_and_then_leaves_the_page(phone):
    stage = Stage(phone, HANDS)
    press(slot(phone, "0.2"))
    stage.play("1 look 1.0 1.1")  # between her two taps
    press(slot(phone, "0.0"))
    expect(button(phone, "Card 1, Ace of spades")).to_be_visible()
    press(button(phone, "Card 3, 3 of spades"), force=True)
    says(phone, "Put down")
    stage.wait(4900)
    expect(faces(phone)).to_have_count(2)
    assert stage.received() == ["0 look 0.0 0.2"]

    stage.wait(200)
    expect(faces(phone)).to_have_count(0)
    assert stage.received() == ["looked"]
    assert "Ace of spades" not in phone.content()


def test_others_opening_looks_are_marked_together(phone):
    stage = Stage(phone, (*HANDS, "AC 2C 3C 4C"))
    marks = phone.locator('[data-mark="look"]')
    stage.play("1 look 1.0 1.1", "2 look 2.2 2.3")
    expect(phone.locator("[data-announcer] p").filter(has_text="Ngozi")).not_to_have_count(0)
    expect(marks).to_have_count(0)
    stage.wait(250)
    expect(marks).to_have_count(4)


def test_a_reload_brings_back_the_look_and_the_held_card(phone):
    stage = ready(phone, "7D")
    stage.play("0 draw")
    stage.looks = (GameEvent("look", 0, "0.1", None, "2S", 0),)
    phone.clock.resume()
    phone.reload()
    expect(button(phone, "Card 2, 2 of spades")).to_be_visible()
    expect(phone.get_by_text("Holding 7 of diamonds")).to_be_attached()
    expect(button(phone, "Discard then look at one of yours")).to_be_enabled()


def test_a_reload_brings_back_the_faces_that_a_swap_is_chosen_by(phone):
    stage = at_ability(phone, "KD")
    stage.play("0 look 0.3 1.1")
    phone.clock.resume()
    phone.reload()
    expect(button(phone, "Card 4, 4 of spades")).to_be_visible()
    expect(button(phone, "card 2, 2 of hearts")).to_be_visible()


def test_a_reload_on_a_finished_round_shows_every_hand_at_once(phone):
    stage = ready(phone)
    stage.play("0 cambio", "1 draw", "1 discard", "close")
    phone.clock.resume()
    phone.reload()
    expect(hand(phone)).to_be_visible()
    assert faces(phone).count() == 8


RECORD_FLIGHTS = """() => {
    window.flown = [];
    new MutationObserver((changes) => {
        for (const { dataset, children } of changes.flatMap((change) => [...change.addedNodes]))
            if (dataset?.flight)
                flown.push(`${dataset.from}>${dataset.to}${children.length > 1 ? " up" : ""}`);
    }).observe(document.body, { subtree: true, childList: true });
}"""


def test_every_card_travels_and_only_a_face_that_may_be_seen_goes_with_it(phone):
    stage = Stage(phone, HANDS, "KD 6C", seat=1)
    stage.finish_opening()
    phone.evaluate(RECORD_FLIGHTS)
    journeys = {
        "0 draw": ["deck>0"],
        "0 discard": ["0>pile up"],
        "0 snap 1.3": ["1.3>pile up"],
        "1 snap 0.0": ["deck>1.3"],
        "close": [],
        "0 give 0.1": ["0.1>1.4"],
        "0 look 0.0 1.0": [],
        "0 swap 0.0 1.0": ["0.0>1.0", "1.0>0.0"],
        "1 take": ["pile>1 up"],
        "1 replace 1.1": ["1.1>pile up", "1>1.1"],
    }
    for move, expected in journeys.items():
        stage.play(move)
        phone.wait_for_function("(count) => flown.length >= count", arg=len(expected))
        assert phone.evaluate("flown.splice(0)") == expected, move


def test_a_call_bursts_with_who_made_it_and_the_discard_shows_before_it_lands(phone):
    stage = ready(phone, "2D 6C")
    stage.play("0 draw", "0 discard")
    expect(phone.locator('[data-flight][data-to="pile"]')).to_be_attached()  # no frame comes to launch it
    expect(slot(phone, "pile").locator('[data-up="true"]')).to_be_visible()
    for moves, words in [
        (["1 snap 1.1"], "Snap!Tunde"),
        (["0 snap 1.0"], "Missed!Ada"),
        (["close", "1 cambio"], "Cambio!Tunde"),
    ]:
        stage.play(*moves)
        expect(phone.locator("[data-call]")).to_have_text(words)
        stage.wait(1100)


def test_calls_that_come_together_each_get_their_moment(phone):
    stage = ready(phone, "2D 6C")
    stage.play("0 draw", "0 discard", "1 snap 1.1", "0 snap 1.0")
    expect(phone.locator("[data-call]")).to_have_text("Snap!Tunde")
    stage.wait(650)
    expect(phone.locator("[data-call]")).to_have_text("Missed!Ada")


def test_arrows_and_digits_reach_the_cards_and_a_snap_keeps_the_focus(phone):
    stage = ready(phone, "2D")
    stage.play("0 draw", "0 discard")
    stage.wait(400)
    phone.keyboard.press("2")
    expect(hand(phone).get_by_role("button")).to_have_count(3)
    expect(hand(phone).locator(":focus")).to_have_count(1)

    slot(phone, "0.0").focus()
    for key, place in [("Right", "0.2"), ("Left", "0.0")]:
        phone.keyboard.press(f"Arrow{key}")
        expect(slot(phone, place)).to_be_focused()
    for key in ("ArrowUp", "ArrowUp", "ArrowLeft", "ArrowLeft", "ArrowRight", "Enter"):
        phone.keyboard.press(key)
    expect(hand(phone, "Tunde").get_by_role("button")).to_have_count(3)
    expect(hand(phone, "Tunde").locator(":focus")).to_have_count(1)
    assert stage.received() == ["0 snap 0.1", "0 snap 1.1"]


def test_a_ninth_and_tenth_card_lie_on_no_other(phone):
    Stage(phone, ("AS 2S 3S 4S", "AH 2H 3H 4H 5H 6H 7H 8H 9H 10H"))
    assert_apart(boxes_of(hand(phone, "Tunde").get_by_role("button")))


def test_the_tap_that_discards_never_also_snaps(phone):
    stage = ready(phone)
    press(button(phone, "Deck"))
    press(slot(phone, "0.1"))
    expect(phone.get_by_role("timer")).to_be_visible()
    stage.wait(500)
    press(slot(phone, "0.1"), force=True)
    assert stage.received() == ["0 draw", "0 replace 0.1"]

    stage.wait(400)
    press(slot(phone, "1.1"))
    expect(button(phone, "Pile, 2 of hearts")).to_be_visible()
    assert stage.received() == ["0 snap 1.1"]


def test_a_draw_and_a_snap_show_before_the_server_answers(phone):
    stage = ready(phone, "2D")
    with stage.slow_link():
        press(button(phone, "Deck"))
        expect(slot(phone, "deck")).to_have_css("transform", "matrix(0.96, 0, 0, 0.96, 0, 0)")
    expect(slot(phone, "deck")).to_have_css("transform", "none")

    stage.play("0 discard")
    stage.wait(400)
    pressed = phone.locator('[aria-busy="true"]')
    with stage.slow_link():
        press(slot(phone, "0.1"))
        press(slot(phone, "1.0"))
        expect(pressed).to_have_count(2)
    says(phone, "Missed!")
    expect(pressed).to_have_count(0)


def test_a_late_snap_never_lands_on_the_give_which_works_as_soon_as_it_is_asked_for(phone):
    stage = ready(phone, "2D")
    stage.play("0 draw", "0 discard", "0 snap 1.1")
    stage.wait(3250)
    stage.play("close")
    says(phone, "Snaps are over")
    press(slot(phone, "0.1"), force=True)
    assert stage.received() == []

    stage.wait(460)
    says(phone, "give to")
    press(slot(phone, "0.3"))
    expect(hand(phone, "Tunde").get_by_role("button")).to_have_count(4)
    assert stage.received() == ["0 give 0.3"]


@pytest.mark.parametrize(("preset", "shown"), [("classic", 0), ("traditional", 1)])
def test_a_miss_adds_a_card_and_moves_no_other(phone, preset, shown):
    stage = ready(phone, preset=preset)
    before = slot(phone, "0.3").bounding_box()
    stage.play("0 draw", "0 discard")
    stage.wait(400)
    press(slot(phone, "1.0"))
    says(phone, "Missed!")
    expect(hand(phone).get_by_role("button", disabled=True)).to_have_count(5)
    expect(faces(phone)).to_have_count(shown)
    assert slot(phone, "0.3").bounding_box() == before


@pytest.mark.parametrize(
    ("card", "preset", "taps", "sent"),
    [
        ("7D", "classic", "1.0 0.2 down", ["0 look 0.2", "looked"]),
        ("10D", "classic", "0.2 1.3 down", ["0 look 1.3", "looked"]),
        ("JD", "classic", "0.2 1.0", ["0 look 0.2", "0 swap 0.2 1.0", "looked"]),
        ("QD", "classic", "1.0 down 0.0 0.0 1.3 1.0", ["0 look 1.0", "looked", "0 swap 1.0 1.3"]),
        ("QD", "classic", "1.0 1.0 0.2", ["0 look 1.0", "0 swap 0.2 1.0", "looked"]),
        ("KD", "classic", "1.1 0.3 down 0.3 1.1", ["0 look 0.3 1.1", "looked", "0 swap 0.3 1.1"]),
        ("QD", "traditional", "0.0 0.1 1.2", ["0 swap 0.0 1.2"]),
    ],
)
def test_an_ability_is_aimed_by_tapping_the_table(phone, card, preset, taps, sent):
    stage = at_ability(phone, card, preset=preset)
    received = []
    for place in taps.split():
        press(button(phone, "Put down") if place == "down" else slot(phone, place), force=True)
        received += stage.received()
        stage.wait(800)
    says(phone, "Tunde")
    assert received == sent
    expect(faces(phone)).to_have_count(0)


def test_a_tap_that_does_nothing_says_why(phone):
    stage = ready(phone, preset="traditional")
    press(slot(phone, "0.0"), force=True)
    says(phone, "First tap the deck or the pile")
    press(button(phone, "Pile"))
    says(phone, "Tap one of your cards to replace it")
    press(button(phone, "Discard"), force=True)
    says(phone, "A card from the pile must replace one")
    assert stage.received() == ["0 take"]


def test_the_reveal_adds_up_one_hand_at_a_time_with_the_caller_last(phone):
    stage = ready(phone)
    stage.play("0 cambio", "1 draw", "1 discard", "close")
    says(phone, "Cards on the table")
    totals = phone.get_by_role("img", name="Total")
    seen = []
    for _ in range(20):
        stage.wait(200)
        now = [int(total) for total in totals.all_inner_texts()]
        if now and now not in seen:
            seen.append(now)
    assert seen[:5] == [[0], [5], [7], [16], [29]]
    assert seen[-1] == [10, 29]
    expect(faces(phone)).to_have_count(8)


def test_nothing_shifts_through_snaps_gives_abilities_and_the_reveal(phone):
    stage = ready(phone, "KD 6C 6D 7C")
    phone.evaluate(WATCH_FOR_SHIFTS)
    first = "0 draw, 0 discard, 1 snap 0.0, 0 snap 1.3, close, 0 give 0.1, 0 look 0.0 1.0, 0 swap 0.0 1.0"
    last = "1 cambio, 0 take, 0 replace 0.2, 0 snap 1.1, close"
    for move in f"{first}, {last}".split(", "):
        stage.play(move)
        stage.wait(800)
    for _ in range(13):
        stage.wait(450)
    expect(phone.get_by_role("img", name="Total")).to_have_count(2)
    assert phone.evaluate("shifts") == []


def test_a_watcher_sees_no_face_and_has_nothing_to_tap(phone):
    stage = Stage(phone, HANDS, seat=None)
    stage.finish_opening()
    stage.play("0 draw")
    says(phone, "is deciding")
    expect(hand(phone, "Ada").get_by_role("button")).to_have_count(4)
    expect(phone.get_by_role("group").get_by_role("button", disabled=False)).to_have_count(0)
    expect(hand(phone)).to_have_count(0)
    expect(phone.locator('[data-up="true"]')).to_have_count(1)  # the pile


def test_a_snap_straight_after_a_discard_counts_even_before_the_table_has_answered(phone):
    stage = ready(phone, "2D")
    stage.play("0 draw")
    with stage.slow_link():
        press(button(phone, "Discard"))
        says(phone, "Snap any 2")
        stage.wait(150)
        press(slot(phone, "0.1"))
    expect(hand(phone).get_by_role("button")).to_have_count(3)
    assert stage.received() == ["0 discard", "0 snap 0.1"]


def test_a_discard_that_waits_for_the_network_says_so_and_takes_no_snap(phone):
    stage = ready(phone)
    stage.play("0 draw")
    expect(button(phone, "Discard")).to_be_enabled()
    phone.evaluate("dispatchEvent(new Event('offline'))")
    press(button(phone, "Discard"))
    says(phone, "when you are back online")
    press(slot(phone, "0.1"), force=True)
    stage.wait(1000)
    expect(button(phone, "Pile, 6 of clubs")).to_be_visible()
    assert stage.received() == ["0 discard"]


def test_a_card_that_is_still_face_up_is_replaced_by_a_tap(phone):
    stage = Stage(phone, HANDS)
    stage.finish_opening()
    stage.play("0 draw")
    press(button(phone, "Card 1, Ace"))
    assert stage.received()[-1] == "0 replace 0.0"


def test_a_finger_on_its_way_to_a_card_held_up_does_not_snap_it(phone):
    stage = Stage(phone, HANDS, seat=1)
    stage.finish_opening()
    stage.play("0 draw", "0 discard")
    stage.wait(100)
    press(slot(phone, "1.0"), force=True)
    press(slot(phone, "1.2"))
    assert [sent for sent in stage.received() if " " in sent] == ["1 snap 1.2"]


def test_one_tap_never_makes_a_kings_swap_and_the_prompt_offers_to_skip(phone):
    stage = at_ability(phone, "KD", preset="traditional")
    stage.play("0 look 0.3 1.1")
    says(phone, "Tap both cards to swap them, or skip")
    stage.wait(5100)
    press(slot(phone, "0.3"))
    says(phone, "second card")
    assert not any("swap" in sent for sent in stage.received())


def test_an_untimed_window_names_whom_it_waits_for(phone):
    stage = ready(phone, untimed=True)
    stage.play("0 draw", "0 discard", "0 snap 0.0")
    says(phone, re.compile(r"Waiting for \W*Tunde"))
    expect(phone.locator('[data-active="true"] > bdi')).to_have_text(["Tunde"])


def test_a_crowded_hand_is_enlarged_to_be_tapped_and_to_show_a_look(open_page, server):
    page = open_page(server.url, "landscape", viewport={"width": 640, "height": 280})
    hands = [
        "AS 2S 3S 4S",
        "AH 2H 3H 4H 5H 7H 8H",
        "AC 2C 3C 4C",
        "AD 2D 3D 4D",
        "JS JH JC JD",
        "QS QH QC QD",
    ]
    stage = Stage(page, hands, "9D 6C")
    stage.finish_opening()
    stage.play("0 draw", "0 discard", "close")
    enlarged = page.get_by_role("dialog", name="Tunde")
    press(button(page, "enlarge"))
    assert_fits(page)
    stage.wait(800)
    press(enlarged.get_by_role("button", name="card 6"))
    expect(enlarged.get_by_role("button", name="card 6, 7 of hearts")).to_be_visible()
    for _ in range(3):
        stage.wait(2000)
    expect(enlarged).to_be_hidden()
    assert "0 look 1.5" in stage.received()
