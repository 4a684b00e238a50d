"""A real `cardnight serve` in a process of its own."""

import os
import socket
import subprocess
import sys
import time
from pathlib import Path

import httpx

CARDNIGHT = Path(sys.executable).with_name("cardnight")
QUICK_BOTS = {"CARDNIGHT_PACE": "0.1"}


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Server:
    """Keeps its port and its data across `stop`, `kill` and `start`. In `env`, None unsets."""

    def __init__(self, folder, *flags, program=CARDNIGHT, env=None):
        self.folder = folder
        self.data = folder / "data"
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.socket_url = f"ws://127.0.0.1:{self.port}"
        self._command = [program, "serve", "--host", "127.0.0.1", "--port", str(self.port)]
        self._command += ["--data", self.data, "--no-browser", *flags]
        self._env = {
            name: value
            for name, value in (QUICK_BOTS | os.environ | (env or {})).items()
            if value is not None
        }
        self._log = folder / "server.log"
        self._process = None

    @property
    def output(self):
        return self._log.read_text(encoding="utf-8", errors="replace")

    @property
    def pid(self):
        return self._process.pid

    def start(self):
        with self._log.open("ab") as log:
            self._process = subprocess.Popen(
                self._command, cwd=self.folder, env=self._env, stdout=log, stderr=subprocess.STDOUT
            )
        deadline = time.monotonic() + 60
        while not self._healthy():
            assert self._process.poll() is None, f"The server ended:\n{self.output}"
            assert time.monotonic() < deadline, f"The server did not answer:\n{self.output}"
            time.sleep(0.05)

    def stop(self):
        self._process.terminate()
        try:
            self._process.wait(20)
        finally:
            self.kill()

    def kill(self):
        """End it as a power cut would."""
        self._process.kill()
        self._process.wait()

    def restart(self):
        self.stop()
        self.start()

    def _healthy(self):
        try:  # with no TLS there is nothing to verify, and loading the certificates is slow
            return httpx.get(f"{self.url}/healthz", trust_env=False, verify=False).is_success
        except httpx.TransportError:
            return False
