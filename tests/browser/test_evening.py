"""A whole evening: four people and two bots, two games, and everything that friends get up to."""

import re
import time
from functools import partial

from playwright.sync_api import expect

from tests.browser import cambio_player, whot_player
from tests.browser.visitor import BETWEEN_LOOKS_MS, button, create, hand, join, leave, players, press

MATCH_OVER = re.compile("wins? the match")


def choose(page, *names):
    press(button(page, "Table settings"))
    for name in names:
        page.get_by_role("radio", name=re.compile(f"^{name}")).check()
    press(button(page, "Done"))


def result(page):
    return page.get_by_role("region", name="Result")


def play_round(game, pages):
    """Until each page shows the result, which offers Play again to only some. Cambio is called at once."""
    deadline = time.monotonic() + game.LONGEST_ROUND_SECONDS
    step = game.take_a_step if game is whot_player else partial(game.take_a_step, calling=True)
    while playing := [page for page in pages if not result(page).is_visible()]:
        assert time.monotonic() < deadline, "The round did not end."
        for page in playing:
            step(page)
        pages[0].wait_for_timeout(BETWEEN_LOOKS_MS)


def dealt(*pages):
    for page in pages:
        expect(result(page)).to_have_count(0)
        expect(page.locator('[data-place="deck"]')).to_be_visible()


def finish_match(game, pages):
    """Play this round and the rest, until every page names a champion."""
    for _ in range(30):
        play_round(game, pages)
        if pages[0].get_by_role("heading", name=MATCH_OVER).count():
            for page in pages:
                expect(page.get_by_role("heading", name=MATCH_OVER)).to_be_visible()
            return
        dealers = [page for page in pages if button(page, "Play again").count()]  # not the knocked out
        press(button(dealers[-1], "Play again"))
        dealt(*pages)
    raise AssertionError("The match did not end.")


def test_an_evening(open_page, server):
    def phone(url):
        return open_page(url, reduced_motion="reduce")

    ada = phone(server.url)
    link = create(ada, "Ada")
    bola, chidi, dayo = guests = [phone(link) for _ in range(3)]
    for page, name in zip(guests, ("Bola", "Chidi", "Dayo"), strict=True):
        join(page, name)
    expect(players(ada)).to_have_count(4)
    for count in (5, 6):
        press(button(ada, "Add bot"))
        expect(players(ada)).to_have_count(count)
    choose(ada, "Naija", "Knockout")
    expect(dayo.get_by_role("region", name="House rules")).to_contain_text("Naija")
    press(button(ada, "Start"))
    dealt(ada, *guests)

    # A reload, and a lost connection, in the middle of a round.
    for page in (ada, *guests):
        whot_player.take_a_step(page)
    bola.reload()
    expect(hand(bola)).to_be_visible()
    chidi.context.set_offline(True)
    expect(chidi.get_by_text(re.compile("offline", re.IGNORECASE))).to_be_visible()
    chidi.context.set_offline(False)
    expect(chidi.get_by_text(re.compile("offline", re.IGNORECASE))).to_have_count(0)
    finish_match(whot_player, [ada, *guests])

    # The host goes home, and Bola chooses the next game. Nobody joins again.
    leave(ada)
    ada.close()
    press(button(bola, "Change game"))
    choose(bola, "Cambio", "Points", "50")
    press(button(bola, "Start"))
    dealt(*guests)

    # A latecomer watches a round, sees no card of anyone's, and is dealt into the next.
    efe = phone(link)
    join(efe, "Efe")
    expect(efe.get_by_text("You will be dealt into the next.")).to_be_visible()
    for _ in range(2):
        cambio_player.take_a_step(bola, calling=False)
    expect(hand(bola).locator('[data-up="true"]')).to_have_count(2)
    expect(efe.get_by_role("group").locator('[data-up="true"]')).to_have_count(0)
    expect(hand(efe)).to_have_count(0)
    play_round(cambio_player, guests)
    press(button(dayo, "Play again"))
    dealt(*guests, efe)
    expect(hand(efe).get_by_role("button")).to_have_count(4)
    finish_match(cambio_player, [*guests, efe])
