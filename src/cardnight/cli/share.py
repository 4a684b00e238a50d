"""What `cardnight serve --share` tells its host."""

import logging
import platform
import re
import sys
from contextlib import suppress
from typing import Final

from typer import echo

from cardnight.cli.banner import invitation
from cardnight.cli.output import OutputError

_RELEASES: Final = "https://github.com/cloudflare/cloudflared/releases/latest"
_WARNING: Final = (
    "This address is public: anyone who has it can open Cardnight. It is new on each run.\n"
    "Cloudflare carries the traffic and can see it, cards and chat included."
)
_MOST_CAUSES: Final = 5

log = logging.getLogger("cardnight")


class ShareNews:
    def __init__(self, *, as_json: bool) -> None:
        self._as_json = as_json
        self._address: str | None = None
        self._causes: set[str] = set()  # that have been told since it last worked

    def missing(self) -> None:
        self._trouble(
            "--share needs cloudflared, which is not on the PATH, so there is no public address. "
            f"Play on this network goes on. {how_to_install(sys.platform, _linux_family())}"
        )

    def opening(self) -> None:
        self._say("Asking Cloudflare for a public address...")

    def connected(self, address: str) -> None:
        before, self._address = self._address, address
        self._causes.clear()
        if address == before:
            self._say(f"The public address works again: {address}")
            return
        words = "Friends anywhere join"
        if before:
            words = "The public address has changed, so send new invitations. Friends anywhere now join"
        if self._as_json:
            log.info(f"{words} at %(url)s {' '.join(_WARNING.splitlines())}", {"url": address})
        else:
            self._say(f"{invitation([address], words)}\n{_WARNING}")

    def interrupted(self) -> None:
        self._trouble("The public address has lost its connection. Play on this network goes on.")

    def failed(self, cause: str) -> None:
        kind = re.sub(r"\w*\d\w*", "", cause)  # ports and ids differ from one try to the next
        if kind not in self._causes and len(self._causes) < _MOST_CAUSES:
            self._causes.add(kind)
            self._trouble(
                f"There is no public address just now ({cause}). Trying again. Play on this network goes on."
            )

    def _say(self, text: str) -> None:
        if self._as_json:
            log.info(text)
        else:
            _print(text)

    def _trouble(self, text: str) -> None:
        if self._as_json:
            log.warning(text)
        else:
            _print(text)


def _print(text: str) -> None:
    with suppress(OutputError, OSError):  # nobody is reading any more, and the tunnel goes on
        echo(text)


def how_to_install(system: str, family: list[str]) -> str:
    if system == "darwin":
        how = "run `brew install cloudflared`"
    elif system == "win32":
        how = "run `winget install --id Cloudflare.cloudflared`, and open a new terminal"
    elif "arch" in family:
        how = "run `sudo pacman -S cloudflared`"
    elif {"debian", "ubuntu"} & set(family):
        how = f"download this machine's .deb from {_RELEASES} and run `sudo dpkg -i cloudflared-*.deb`"
    elif {"fedora", "rhel", "suse"} & set(family):
        how = f"download this machine's .rpm from {_RELEASES} and run `sudo rpm -i cloudflared-*.rpm`"
    else:
        how = f"download it from {_RELEASES} and put it on the PATH as `cloudflared`"
    return f"To install it, {how}. Then start Cardnight again."


def _linux_family() -> list[str]:
    try:
        release = platform.freedesktop_os_release()
    except OSError:
        return []
    return [release["ID"], *release.get("ID_LIKE", "").split()]
