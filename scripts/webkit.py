"""Find WebKitGTK, which is Safari's engine, for the tests. Run as a program, install it if it is missing."""

import os
import shutil
import sys
from pathlib import Path
from typing import NamedTuple

from scripts.system_packages import install

PACKAGES = {"apt-get": "webkit2gtk-driver xvfb fonts-liberation"}
MISSING = "WebKitGTK's driver, its MiniBrowser or Xvfb is missing. docs/development.md has the set-up."
_BROWSERS = ("usr/lib/*/webkit*gtk-*/MiniBrowser", "usr/lib*/webkit*gtk-*/MiniBrowser")


class WebKit(NamedTuple):
    driver: str
    browser: str
    xvfb: str


def find_webkit() -> WebKit | None:
    driver, xvfb = shutil.which("WebKitWebDriver"), shutil.which("Xvfb")
    browsers = [str(path) for pattern in _BROWSERS for path in sorted(Path("/").glob(pattern))]
    return WebKit(driver, browsers[0], xvfb) if driver and browsers and xvfb else None


def is_required() -> bool:
    """CI never skips WebKit."""
    return os.environ.get("CI", "").lower() not in ("", "0", "false")


def main() -> None:
    if not find_webkit():
        install(PACKAGES)
    if find_webkit():
        return
    if is_required():
        sys.exit(MISSING)
    print(MISSING, "The tests in WebKit will be skipped.")


if __name__ == "__main__":
    main()
