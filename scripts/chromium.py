"""Find the tests' browser. Run as a program, install one if there is none."""

import os
import shutil
import subprocess
import sys

from playwright.sync_api import Error, Playwright, sync_playwright

from scripts.system_packages import install

SETTING = "CARDNIGHT_CHROMIUM"
PROGRAMS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
)
PACKAGES = {
    "apt-get": "chromium fonts-liberation",
    "dnf": "chromium",
    "pacman": "chromium",
    "zypper": "chromium",
    "brew": "--cask google-chrome",
}


def find_chromium(playwright: Playwright) -> str | None:
    """The first browser that starts: one may be there and lack its libraries."""
    chosen = os.environ.get(SETTING)
    for program in [chosen] if chosen else [*PROGRAMS, playwright.chromium.executable_path]:
        if path := shutil.which(program):
            try:
                playwright.chromium.launch(executable_path=path).close()
            except Error:
                continue
            return path
    return None


def main() -> None:
    with sync_playwright() as playwright:
        if find_chromium(playwright):
            return
        if chosen := os.environ.get(SETTING):
            sys.exit(f"{SETTING} is {chosen}, which is not a browser that starts.")
        print("The tests need a browser.", flush=True)
        subprocess.run([sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"], check=False)
        if find_chromium(playwright):
            return
        install(PACKAGES)
        if find_chromium(playwright):
            return
    sys.exit(f"No browser could be installed. Install Chromium or Chrome, or set {SETTING} to its path.")


if __name__ == "__main__":
    main()
