"""The bots of each game, by level."""

from collections.abc import Callable
from typing import Final

from cardnight.bots import cambio, whot
from cardnight.bots.bot import Bot

DEFAULT_LEVEL: Final = "easy"

BOTS: Final[dict[str, dict[str, Callable[[], Bot]]]] = {"whot": whot.LEVELS, "cambio": cambio.LEVELS}
