"""Adds High card to a copy of the package, as a newcomer would: one folder, and one line in the registry."""

import shutil
from pathlib import Path

import cardnight

LINE = '    ("cardnight.games.highcard:HIGH_CARD", "cardnight.games.highcard.bots"),\n'
LAST_LINE = '    ("cardnight.games.cambio:CAMBIO", "cardnight.bots.cambio"),\n'


def install_python(folder: Path) -> dict[str, str]:
    """Makes `folder/cardnight`, with no built page. Returns the environment that runs this copy."""
    package = folder / "cardnight"
    shutil.copytree(Path(cardnight.__file__).parent, package, ignore=shutil.ignore_patterns("page", "*.pyc"))
    shutil.copytree(Path(__file__).with_name("python"), package / "games" / "highcard")
    registry = package / "games" / "registry.py"
    text = registry.read_text("utf-8")
    assert LAST_LINE in text
    registry.write_text(text.replace(LAST_LINE, LAST_LINE + LINE), "utf-8")
    return {"PYTHONPATH": str(folder)}
