"""Run the server, restarted on each change to it, behind Vite, which reloads the client."""

import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from watchfiles import PythonFilter, watch

SERVE = [str(Path(sys.executable).with_name("cardnight")), "serve", "--host", "127.0.0.1", "--no-browser"]


def main() -> None:
    # Vite's proxy reads the same variable. A fixed port also stops the server moving to the next one.
    os.environ.setdefault("CARDNIGHT_PORT", "8765")
    os.environ.setdefault("CARDNIGHT_DATA", ".dev-data")
    changes = watch("src", watch_filter=PythonFilter())
    # Ctrl+C reaches the whole process group, so it ends Vite too.
    with subprocess.Popen([sys.executable, "scripts/npm.py", "--prefix", "web", "run", "dev"]):
        while True:
            with subprocess.Popen(SERVE) as server:
                try:
                    next(changes)
                finally:
                    server.terminate()


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        main()
