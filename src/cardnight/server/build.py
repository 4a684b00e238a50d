"""Which build of the page is being served, so that a tab that was left open can tell that it is stale."""

import re
from functools import lru_cache
from pathlib import Path
from typing import Final

_SCRIPT: Final = re.compile(r'<script\b[^>]*\bsrc="[^"]*assets/([^"/]+)"')


def build_of(page: Path) -> str | None:
    """The file name of the page's entry script, which holds a hash of all that it loads."""
    index = page / "index.html"
    try:
        return _entry_script(index, index.stat().st_mtime_ns)
    except OSError:  # it has not been built
        return None


@lru_cache(maxsize=1)
def _entry_script(index: Path, _modified: int) -> str | None:
    names: list[str] = _SCRIPT.findall(index.read_text("utf-8"))
    return names[-1] if names else None
