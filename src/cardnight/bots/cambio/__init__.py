"""The Cambio bots."""

from collections.abc import Callable

from cardnight.bots.bot import Bot
from cardnight.bots.cambio.easy import Easy
from cardnight.bots.cambio.hard import Hard
from cardnight.bots.cambio.medium import Medium
from cardnight.bots.coach import Coach

LEVELS: dict[str, Callable[[], Bot]] = {"easy": Easy, "medium": Medium, "hard": Hard}
COACH: Callable[[], Coach] = Hard
