"""The page behind the nginx example, over TLS and under a sub-path."""

from playwright.sync_api import expect

from tests.browser.visitor import button, hand, press
from tests.services import Nginx


def test_it_plays_and_can_be_installed_on_a_home_screen(browser, server, tmp_path):
    with Nginx(tmp_path, [server]) as nginx:
        # Chromium installs nothing from a private window, so this one has a profile.
        profile = browser.browser_type.launch_persistent_context(
            tmp_path / "profile", executable_path=browser.path, args=["--ignore-certificate-errors"]
        )
        page = profile.new_page()
        page.goto(nginx.secure_url)
        press(button(page, "Play Whot"))
        expect(hand(page)).to_be_visible()
        page.reload()
        expect(hand(page)).to_be_visible()
        devtools = profile.new_cdp_session(page)
        assert devtools.send("Page.getAppManifest")["manifest"]["startUrl"] == f"{nginx.secure_url}/"
        assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        profile.close()
