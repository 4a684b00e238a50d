"""A test's hold on the stand-in for cloudflared."""

import json
import socket
import time
from contextlib import ExitStack, suppress

from tests.cli.cloudflared import install

PATIENCE_SECONDS = 30


def until(done):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not done():
        assert time.monotonic() < deadline
        time.sleep(0.02)


class StandIn(ExitStack):
    """With `env`, the only cloudflared on the PATH is the stand-in. Leaving this ends every run of it."""

    def __init__(self, folder):
        super().__init__()
        self.program = str(install(folder))
        self._listener = self.enter_context(socket.create_server(("127.0.0.1", 0)))
        self._listener.settimeout(PATIENCE_SECONDS)
        self.env = {"PATH": str(folder), "STAND_IN_CONTROL": str(self._listener.getsockname()[1])}

    def next_run(self):
        connection = self.enter_context(self._listener.accept()[0])
        connection.settimeout(PATIENCE_SECONDS)
        return Run(self.enter_context(connection.makefile("rwb", buffering=0)))


class Run:
    def __init__(self, control):
        self._control = control
        about = json.loads(control.readline())
        self.home, self.pid, self.variables = about["home"], about["pid"], about["variables"]
        self.url = f"http://127.0.0.1:{about['port']}"
        self.socket_url = f"ws://127.0.0.1:{about['port']}"

    def do(self, *steps):
        for step in steps:
            self._control.write(f"{step}\n".encode())
            self._answer()
        return self

    def ends(self):
        """Waits for its process to end."""
        return not self._answer()

    def _answer(self):
        with suppress(ConnectionError):
            return self._control.readline()
