"""Pages in real Chromium. A script error, a breach of the page's policy, or a request to another site
fails the test that caused it."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from scripts.browser import SCREENS
from scripts.chromium import find_chromium
from tests.serving import Server

PATIENCE_MS = 15_000

# Chromium takes the last list that it is given, so this one repeats those of Playwright's that matter here.
FEATURES_OFF = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup",  # the address bar's pages, slow to load for each new device
    "SpareRendererForSitePerProcess",  # one more process for each new device, never used
    "OptimizationHints,MediaRouter,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch",  # they call out
    "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable",
    "PaintHolding,AvoidUnnecessaryBeforeUnloadCheckSync,AvoidCorsURLLoaderRestartOnRedirect",
    "DestroyProfileOnBrowserClose,ThirdPartyStoragePartitioning,LensOverlay",
)
# An emulated GPU is slower to start for each device than none.
FLAGS = ["--disable-quic", "--disable-gpu", f"--disable-features={','.join(FEATURES_OFF)}"]

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        path = find_chromium(playwright)
        if path is None:
            pytest.fail("No Chromium was found. Run `make test`, or set CARDNIGHT_CHROMIUM.", pytrace=False)
        browser = playwright.chromium.launch(executable_path=path, args=FLAGS)
        browser.path = path
        yield browser
        browser.close()


@pytest.fixture
def open_page(browser, start_server):
    """`open_page(url, "desktop")` is a new device; `page.context.new_page()` is another tab on it.

    `script` runs before each of its pages. Other keywords go to Playwright's `new_context`. A device
    stores the page only with `service_workers="allow"`, which takes a while.
    Asking for `start_server` makes pages close first.
    """
    contexts, faults = [], []

    def open_page(url, screen="phone", script="", **settings):
        site = urlsplit(url).netloc

        def check_site(request):
            address = urlsplit(request.url)
            if address.scheme not in ("data", "blob") and address.netloc != site:
                faults.append(f"Request to another site: {request.url}")

        def check_policy(message):
            if "Content Security Policy" in message.text:
                faults.append(message.text)

        settings = SCREENS[screen] | {"service_workers": "block"} | settings
        context = browser.new_context(**settings)
        context.has_touch = settings.get("has_touch", False)
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("request", check_site)
        context.on("page", lambda page: page.on("websocket", check_site))
        context.on("console", check_policy)
        context.on("weberror", lambda event: faults.append(event.error.stack or event.error.message))
        context.add_init_script(script)
        page = context.new_page()
        page.goto(url)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults, "\n".join(faults)


@pytest.fixture(scope="module")
def page_server(tmp_path_factory):
    """One server for a whole file. A file of staged tables makes it its `server`, to save the starts."""
    server = Server(tmp_path_factory.mktemp("server"))
    server.start()
    yield server
    server.kill()
    assert "Traceback" not in server.output, server.output


@pytest.fixture
def phone(open_page, server):
    """The home screen at 360 x 512, with touch."""
    return open_page(server.url, "phone")


@pytest.fixture
def desktop(open_page, server):
    """The home screen at 1280 x 800."""
    return open_page(server.url, "desktop")
