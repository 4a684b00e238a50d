"""What a person does on the way to a table."""

from playwright.sync_api import expect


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
    button(page, "Play with friends").click()
    page.get_by_role("textbox", name="Your name").fill(name)
    page.get_by_role("radio", name=game).check()
    button(page, "Create table").click()
    expect(you(page)).to_have_text(name)
    return page.url


def join(page, name):
    page.get_by_role("textbox", name="Your name").fill(name)
    button(page, "Join").click()


def new_tab(page, url):
    tab = page.context.new_page()
    tab.goto(url)
    return tab
