"""What cloudflared's log says of its tunnel."""

import re
from typing import Final

_LINE: Final = re.compile(r"(?:(?:\S+ +)?(?P<level>DBG|INF|WRN|ERR|FTL) +)?(?P<message>.*)", re.DOTALL)
_ADDRESS: Final = re.compile(r"(?:^|[\s|])(https://(?!api\.)[a-z0-9-]+\.trycloudflare\.com)/?(?:$|[\s|])")
_CONNECTION: Final = re.compile(r" connIndex=(\d+)")
_ABOUT_A_REQUEST: Final = re.compile(r" (dest|originService)=")
_CONNECTED: Final = "Registered tunnel connection"
_LOST: Final = (
    "Lost connection with the edge",
    "Unregistered tunnel connection",
    "Connection terminated",
    "Retrying connection in",
)
_FORGOTTEN: Final = "Unauthorized: Tunnel not found"
_AFTERMATH: Final = ("Connection terminated", "no more connections active")  # the cause came before these
_ERROR_LENGTH: Final = 300


class TunnelLog:
    def __init__(self) -> None:
        self.address: str | None = None  # the home page, while the tunnel is connected
        self.error = ""  # the last since it connected, safe to print
        self.expired = False  # Cloudflare has dropped the tunnel, and cloudflared would ask for it for ever
        self._given: str | None = None
        self._connections: set[str] = set()
        self._has_connected = False

    def read(self, line: bytes) -> None:
        parts = _LINE.match(line.decode(errors="replace").strip())
        assert parts
        level, message = parts["level"], parts["message"]
        if not message or _ABOUT_A_REQUEST.search(message):  # which quotes what a visitor sent
            return
        connection = index[1] if (index := _CONNECTION.search(message)) else "0"
        if message.startswith(_CONNECTED):
            self._connections.add(connection)
            self._has_connected, self.error = True, ""
        elif level in ("INF", None) and (found := _ADDRESS.search(message)):
            if self._given not in (None, f"{found[1]}/"):
                self._connections.clear()
            self._given = f"{found[1]}/"
        else:
            if message.startswith(_LOST):
                self._connections.discard(connection)
            if level in ("ERR", "FTL", None) and not (self.error and message.startswith(_AFTERMATH)):
                self.error = _printable(_CONNECTION.split(message)[0])
                self.expired |= self._has_connected and _FORGOTTEN in message
        self.address = self._given if self._connections else None


def _printable(text: str) -> str:
    return "".join(mark if mark.isprintable() else "?" for mark in text[:_ERROR_LENGTH])
