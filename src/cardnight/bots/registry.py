"""The bots of each game, by level."""

from collections.abc import Callable
from typing import Final

from cardnight.bots import cambio, whot
from cardnight.bots.bot import Bot
from cardnight.bots.coach import Coach

DEFAULT_LEVEL: Final = "easy"

BOTS: Final[dict[str, dict[str, Callable[[], Bot]]]] = {"whot": whot.LEVELS, "cambio": cambio.LEVELS}


def coach_for(game: str) -> Coach:
    """A game's hard bot is its coach too."""
    coach = BOTS[game]["hard"]()
    assert isinstance(coach, Coach)
    return coach
