"""A script that runs a command, and ends it and its children once standard input closes.

The system closes a process's pipes however it ends, so the command cannot outlive a server that is killed.
On Unix, start this in a session of its own.
"""

import os
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import Final

GRACE_SECONDS: Final = 2


def main(command: list[str]) -> None:
    endings = SimpleQueue[object]()

    def end_after(wait: Callable[[], object]) -> None:
        threading.Thread(target=lambda: endings.put(wait()), daemon=True).start()

    signal.signal(signal.SIGTERM, lambda *_: endings.put(None))
    try:
        if sys.platform == "win32":
            _take_children_along()
        child = subprocess.Popen(command, stdin=subprocess.DEVNULL)
    except OSError as error:
        sys.exit(f"Cannot run {command[0]}: {error.strerror}")
    end_after(child.wait)
    end_after(lambda: os.read(0, 1))
    endings.get()
    if sys.platform != "win32":
        os.killpg(os.getpid(), signal.SIGTERM)
        with suppress(subprocess.TimeoutExpired):
            child.wait(GRACE_SECONDS)
        os.killpg(os.getpid(), signal.SIGKILL)
    os._exit(0)


if sys.platform == "win32":

    def _take_children_along() -> None:
        """Join a job that Windows ends, with all that is in it, when this process ends."""
        import ctypes
        import struct
        from ctypes.wintypes import HANDLE

        extended_limits, kill_on_close = 9, 0x2000
        # JOBOBJECT_EXTENDED_LIMIT_INFORMATION, with nothing set but its LimitFlags.
        limits = struct.pack("16xI", kill_on_close).ljust(struct.calcsize("2qI2NIN2I6Q4N"), b"\0")
        kernel = ctypes.WinDLL("kernel32", use_last_error=True)
        kernel.CreateJobObjectW.restype = kernel.GetCurrentProcess.restype = HANDLE
        job = HANDLE(kernel.CreateJobObjectW(None, None))
        if not (
            kernel.SetInformationJobObject(job, extended_limits, limits, len(limits))
            and kernel.AssignProcessToJobObject(job, HANDLE(kernel.GetCurrentProcess()))
        ):
            raise ctypes.WinError(ctypes.get_last_error())


if __name__ == "__main__":
    main(sys.argv[1:])
