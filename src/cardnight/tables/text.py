"""Names and chat lines: any script is welcome, and nothing in them can steer a layout, log or terminal."""

import re
import unicodedata
from collections.abc import Iterable
from itertools import count
from typing import Final

from cardnight.games.errors import RefusalError

MAX_NAME: Final = 24
MAX_LINE: Final = 200
_MAX_MARKS: Final = 4  # on one letter: enough for any script, too few to climb over other lines

# Persian, Indic scripts and emoji need the joiners; flags need the tags.
_KEPT_FORMATS: Final = re.compile("[\u200c\u200d\U000e0020-\U000e007f]")
_BLANK_LETTERS: Final = "\u115f\u1160\u2800\u3164\uffa0"


def clean_name(text: str) -> str:
    return _clean(text, "name", MAX_NAME)


def clean_line(text: str) -> str:
    return _clean(text, "line", MAX_LINE)


def told_apart(name: str, taken: Iterable[str]) -> str:
    """The name, with a number after it if it looks like one that is taken."""
    looks = {_look(other) for other in taken}
    endings = ("" if number == 1 else f" {number}" for number in count(1))
    candidates = (name[: MAX_NAME - len(ending)].rstrip() + ending for ending in endings)
    return next(candidate for candidate in candidates if _look(candidate) not in looks)


def _look(name: str) -> str:
    return _KEPT_FORMATS.sub("", unicodedata.normalize("NFKC", name)).casefold()


def _clean(text: str, what: str, longest: int) -> str:
    kept, marks = [], 0
    for character in unicodedata.normalize("NFC", " ".join(text.split())):
        kind = unicodedata.category(character)
        if kind in ("Cc", "Cs", "Cf") and not _KEPT_FORMATS.match(character):
            continue
        marks = marks + 1 if kind in ("Mn", "Me", "Cf") else 0
        if (marks <= _MAX_MARKS or kind == "Cf") and character not in _BLANK_LETTERS:
            kept.append(character)
    cleaned = " ".join("".join(kept).split())
    if not any(unicodedata.category(character) not in ("Mn", "Me", "Cf", "Zs") for character in cleaned):
        raise RefusalError(f"empty-{what}", f"The {what} is empty.")
    if len(cleaned) > longest:
        raise RefusalError(f"long-{what}", f"A {what} has {longest} characters at most.")
    return cleaned
