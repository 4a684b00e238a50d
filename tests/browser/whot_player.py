"""Plays Whot through the names of the controls alone, as someone with a screen reader would."""

import re
import time
from contextlib import suppress

from playwright.sync_api import TimeoutError as Gone

from tests.browser.visitor import BETWEEN_LOOKS_MS, press

LONGEST_ROUND_SECONDS = 400
PLAY = re.compile(r"^Play \d")


def hand(page):
    return page.get_by_role("group", name="Your hand")


def button(page, name):
    return page.get_by_role("button", name=name)


def take_a_step(page, tap=press):
    """Tap the most pressing control that is live, if any is. Under decking, every card that can join does."""
    shapes = page.get_by_role("dialog", name="Name a shape").get_by_role("button").filter(has_text="in hand")
    for control in (
        shapes.filter(has_not_text="0 in hand"),  # naming a shape that is held keeps the round short
        shapes,
        page.get_by_role("button", name="Last card!", disabled=False),  # and "Semi last card!"
        hand(page).get_by_role("button", disabled=False, pressed=False),
        page.get_by_role("button", name=PLAY, disabled=False),
        page.get_by_role("button", name="Market", disabled=False),
    ):
        if control.count():
            page.bring_to_front()  # a tab behind another draws too few frames to be tapped
            # The table may move on between the look and the tap.
            with suppress(Gone):
                tap(control.first, timeout=3000)
            return


def play_round(*pages, tap=press):
    """Play every page's seat until each shows the result."""
    deadline = time.monotonic() + LONGEST_ROUND_SECONDS
    while playing := [page for page in pages if not button(page, "Play again").is_visible()]:
        assert time.monotonic() < deadline, "The round did not end."
        for page in playing:
            take_a_step(page, tap)
        pages[0].wait_for_timeout(BETWEEN_LOOKS_MS)
