"""One run of cloudflared, with a quick tunnel to a port on loopback."""

import os
import signal
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import Final

from cardnight.server import guardian
from cardnight.server.tunnel_log import TunnelLog

_FLAGS: Final = (
    "--no-autoupdate",
    *("--protocol", "http2"),  # QUIC needs UDP, which many networks block
    *("--grace-period", "1s"),
    *("--metrics", "127.0.0.1:0"),  # its own, which some builds offer to the whole network
    *("--config", str(Path(__file__).with_name("cloudflared.yml"))),
)
_LINE_BYTES: Final = 8192
_LAST_WORDS_SECONDS: Final = 1
_STOP_SECONDS: Final = guardian.GRACE_SECONDS + 3

# Out of reach of Ctrl+C, so that the tunnel is still there to carry the server's goodbyes.
if sys.platform == "win32":
    _APART = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.CREATE_NO_WINDOW
else:
    _APART = 0


class Cloudflared:
    def __init__(self, program: str, port: int) -> None:
        self.log = TunnelLog()
        self.changed = threading.Event()  # set when `address` or `over` changes
        self._ended = threading.Event()
        command = [program, "tunnel", "--url", f"http://127.0.0.1:{port}", *_FLAGS]
        self._guardian = subprocess.Popen(
            [sys.executable, "-P", "-S", guardian.__file__, *command],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            env={name: value for name, value in os.environ.items() if not _overrides_us(name)},
            start_new_session=True,
            creationflags=_APART,
        )
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()
        threading.Thread(target=self._wait, daemon=True).start()

    @property
    def address(self) -> str | None:
        return None if self.over else self.log.address

    @property
    def over(self) -> bool:
        return self._ended.is_set() or self.log.expired

    def stop(self) -> None:
        """Returns once it has ended."""
        assert self._guardian.stdin
        self._guardian.stdin.close()
        if not self._ended.wait(_STOP_SECONDS):
            self._guardian.kill()
            self._ended.wait(_STOP_SECONDS)

    def _read(self) -> None:
        assert self._guardian.stderr
        with self._guardian.stderr as pipe:
            at_start = True
            while piece := pipe.readline(_LINE_BYTES):
                if at_start:  # the rest of a long line must not pass for a line
                    before = self.address, self.over
                    self.log.read(piece)
                    if (self.address, self.over) != before:
                        self.changed.set()
                at_start = piece.endswith(b"\n")

    def _wait(self) -> None:
        self._guardian.wait()
        if sys.platform != "win32":  # in case it was the guardian that was killed
            with suppress(OSError):
                os.killpg(self._guardian.pid, signal.SIGKILL)
        self._reader.join(_LAST_WORDS_SECONDS)
        self._ended.set()
        self.changed.set()


def _overrides_us(variable: str) -> bool:
    """Such as TUNNEL_NAME and TUNNEL_LOGLEVEL. Those of the edge say only how to reach Cloudflare."""
    return variable.startswith("TUNNEL_") and not variable.startswith("TUNNEL_EDGE_")
