"""Installing a program with the system's package manager."""

import os
import shutil
import subprocess
from collections.abc import Mapping

STEPS = {
    "apt-get": ["update", "install -y --no-install-recommends {}"],
    "dnf": ["install -y {}"],
    "pacman": ["-S --noconfirm --needed {}"],
    "zypper": ["--non-interactive install {}"],
    "brew": ["install {}"],
}


def install(packages: Mapping[str, str]) -> None:
    """`packages` has the names for each manager that has the program. The caller checks whether it worked."""
    manager = next(filter(shutil.which, STEPS), None)
    if manager is None or manager not in packages:
        return
    sudo = ["sudo"] if manager != "brew" and os.geteuid() != 0 and shutil.which("sudo") else []
    for step in STEPS[manager]:
        command = [*sudo, manager, *step.format(packages[manager]).split()]
        print("The tests need:", *command, flush=True)
        subprocess.run(command, check=False, env=os.environ | {"DEBIAN_FRONTEND": "noninteractive"})
