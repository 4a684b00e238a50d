"""What a person does on the way to a table."""

from playwright.sync_api import expect

# The page takes a press within 800 ms of the last one for a double press, and ignores it.
BETWEEN_PRESSES_MS = 850
# Looking for controls by name is costly, and a player who never rests starves the other tests.
BETWEEN_LOOKS_MS = 150


def press(control, **options):
    """With a finger, or with the mouse on a device that has no touch screen."""
    (control.tap if getattr(control.page.context, "has_touch", False) else control.click)(**options)


def press_enter(page):
    """As a person does who has read what the last press brought up."""
    page.wait_for_timeout(BETWEEN_PRESSES_MS)
    page.keyboard.press("Enter")


def await_deal(page):
    """Until the cards have landed, a key only skips their flight."""
    expect(button(page, "Fast-forward")).to_have_count(0)


def button(page, name):
    return page.get_by_role("button", name=name)


def players(page):
    return (
        page.get_by_role("list", name="Players", exact=True)
        .get_by_role("listitem")
        .filter(has=page.locator("bdi"))
    )


def you(page):
    return players(page).filter(has_text="you").locator("bdi")


def hand(page):
    return page.get_by_role("group", name="Your hand")


def create(page, name, game="Whot"):
    press(button(page, "Play with friends"))
    page.get_by_role("textbox", name="Your name").fill(name)
    page.get_by_role("radio", name=game).check()
    press(button(page, "Create table"))
    expect(you(page)).to_have_text(name)
    return page.url


def sit_with_a_bot(page):
    """At a Whot table on the server. Play Whot would deal on the device."""
    wanted = {"name": "Ada", "settings": {"game": "whot"}, "bots": ["easy"], "start": True}
    made = page.request.post(f"{page.url}api/tables", data=wanted).json()
    page.goto(f"{page.url}t/{made['code']}#seat={made['token']}")
    expect(hand(page)).to_be_visible()


def join(page, name):
    page.get_by_role("textbox", name="Your name").fill(name)
    press(button(page, "Join"))


def leave(page):
    """For good, from a lobby or a round."""
    press(button(page, "Menu"))
    press(button(page, "Leave table"))
    press(button(page.get_by_role("dialog"), "Leave").last)
    expect(button(page, "Play Whot")).to_be_visible()


def new_tab(page, url):
    tab = page.context.new_page()
    tab.goto(url)
    return tab
