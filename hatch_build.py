"""Put the built page in the wheel and the sdist, so that installing Cardnight needs no Node."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

PAGE = "src/cardnight/page"
BOTS = "src/cardnight/bots"


class PageHook(BuildHookInterface):  # type: ignore[type-arg]
    @property
    def in_sdist(self) -> bool:
        return Path(self.root, "PKG-INFO").exists()

    def dependencies(self) -> list[str]:
        return [] if self.in_sdist else self.config["node"]

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        if version == "editable":
            return
        page = Path(self.root, PAGE) if self.in_sdist else self.build_page(Path(self.scratch.name))
        build_data["force_include"][str(page)] = PAGE if self.target_name == "sdist" else "cardnight/page"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.scratch.cleanup()

    def build_page(self, scratch: Path) -> Path:
        """Build in a copy, which leaves the checkout's own packages and page alone."""
        web = scratch / "web"
        shutil.copytree(Path(self.root, "web"), web, ignore=shutil.ignore_patterns("node_modules"))
        # The offline file shares data, such as a bot's weights, with the Python.
        shutil.copytree(Path(self.root, BOTS), scratch / BOTS)
        npm = [sys.executable, str(Path(self.root, "scripts/npm.py"))]
        subprocess.run([*npm, "ci", "--include=dev"], cwd=web, check=True)
        subprocess.run([*npm, "run", "build"], cwd=web, check=True)
        return scratch / PAGE
