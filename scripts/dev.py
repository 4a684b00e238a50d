"""Run the server, restarted on each change to it, behind Vite, which reloads the client."""

import os
import shlex
import subprocess
import sys
from pathlib import Path

from watchfiles import PythonFilter, run_process


def main() -> None:
    # Vite's proxy reads the same variable. A fixed port also stops the server moving to the next one.
    os.environ.setdefault("CARDNIGHT_PORT", "8765")
    os.environ.setdefault("CARDNIGHT_DATA", ".dev-data")
    serve = [str(Path(sys.executable).with_name("cardnight")), "serve", "--host", "127.0.0.1", "--no-browser"]
    # Ctrl-C reaches the whole process group, so it ends Vite too.
    with subprocess.Popen([sys.executable, "scripts/npm.py", "--prefix", "web", "run", "dev"]):
        run_process("src", target=shlex.join(serve), target_type="command", watch_filter=PythonFilter())


if __name__ == "__main__":
    main()
