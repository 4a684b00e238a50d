"""Put uv in .tools/, with the standard library alone and without root."""

import importlib.util
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

TOOLS = Path(".tools")
UV = "uv>=0.9"


def debian_pip(folder: Path) -> Path:
    """Debian and Ubuntu ship Python without pip. Unpack their package of it, installing nothing."""
    if not shutil.which("apt-get"):
        sys.exit("This Python has no ensurepip module. Install your system's package for Python's venv.")
    (folder / "lists/partial").mkdir(parents=True)
    apt = ["apt-get", "-qq", "-o", f"Dir::State::lists={folder / 'lists'}", "-o", f"Dir::Cache={folder}"]
    # One dead source fails the update, though the others may well have the package.
    subprocess.run([*apt, "update"], check=False)
    subprocess.run([*apt, "download", "python3-pip-whl"], cwd=folder, check=True)
    subprocess.run(["dpkg-deb", "--extract", next(folder.glob("*.deb")), folder / "pip"], check=True)
    return next(folder.glob("pip/**/pip-*.whl")) / "pip"


def main() -> None:
    has_pip = importlib.util.find_spec("ensurepip") is not None
    venv.create(TOOLS, symlinks=True, with_pip=has_pip)
    with tempfile.TemporaryDirectory() as folder:
        pip = ["-m", "pip"] if has_pip else [str(debian_pip(Path(folder)))]
        install = ["install", "--quiet", "--disable-pip-version-check", UV]
        subprocess.run([TOOLS / "bin/python", *pip, *install], check=True)


if __name__ == "__main__":
    try:
        main()
    except subprocess.CalledProcessError as error:
        sys.exit(f"uv could not be installed. Is the network up? {error}")
