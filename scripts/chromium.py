"""Find the tests' browser. Run as a program, install one if there is none."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator

from playwright.sync_api import Error, Playwright, sync_playwright

SETTING = "CARDNIGHT_CHROMIUM"
PROGRAMS = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
)
PACKAGE_MANAGERS = {
    "apt-get": ["update", "install -y --no-install-recommends chromium fonts-liberation"],
    "dnf": ["install -y chromium"],
    "pacman": ["-S --noconfirm --needed chromium"],
    "zypper": ["--non-interactive install chromium"],
    "brew": ["install --cask google-chrome"],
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


def installers() -> Iterator[list[list[str]]]:
    yield [[sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]]
    for manager, steps in PACKAGE_MANAGERS.items():
        if shutil.which(manager):
            sudo = ["sudo"] if manager != "brew" and os.geteuid() != 0 and shutil.which("sudo") else []
            yield [[*sudo, manager, *step.split()] for step in steps]


def main() -> None:
    with sync_playwright() as playwright:
        if find_chromium(playwright):
            return
        if chosen := os.environ.get(SETTING):
            sys.exit(f"{SETTING} is {chosen}, which is not a browser that starts.")
        for commands in installers():
            for command in commands:
                print("The tests need a browser:", *command, flush=True)
                subprocess.run(command, check=False)
            if find_chromium(playwright):
                return
    sys.exit(f"No browser could be installed. Install Chromium or Chrome, or set {SETTING} to its path.")


if __name__ == "__main__":
    main()
