"""Plays Cambio through the names of the controls alone, as someone with a screen reader would."""

import time
from collections import Counter
from contextlib import suppress

from playwright.sync_api import TimeoutError as Gone

from tests.browser.visitor import BETWEEN_LOOKS_MS, press

LONGEST_ROUND_SECONDS = 300
TURNS_BEFORE_CALLING = 1


def hand(page, owner=None):
    return page.get_by_role("group", name=owner or "Your hand")


def button(page, name, **state):
    return page.get_by_role("button", name=name, **state)


def take_a_step(page, calling, tap=press):
    """Tap the most pressing live control, and name it. It never snaps, and passes or skips what it may."""
    names = ["Call Cambio"] * calling + ["Deck", "Discard", "Pass", "Skip"]
    controls = {name: button(page, name, disabled=False) for name in names}
    no_window = page.locator("body").filter(has_not=page.get_by_role("status").filter(has_text="Snap any"))
    controls["card"] = no_window.get_by_role("group").get_by_role("button", disabled=False, pressed=False)
    for name, control in controls.items():
        if control.count():
            page.bring_to_front()  # a tab behind another draws too seldom to be tapped in time
            # The table may move on between the look and the tap.
            with suppress(Gone):
                tap(control.first, timeout=1000)
                return name
    return None


def play_round(*pages, tap=press):
    """Play every page's seat until each shows the result."""
    deadline = time.monotonic() + LONGEST_ROUND_SECONDS
    turns = Counter()
    while playing := [page for page in pages if not button(page, "Play again").is_visible()]:
        assert time.monotonic() < deadline, "The round did not end."
        for page in playing:
            turns[page] += take_a_step(page, turns[page] >= TURNS_BEFORE_CALLING, tap) == "Deck"
        pages[0].wait_for_timeout(BETWEEN_LOOKS_MS)
