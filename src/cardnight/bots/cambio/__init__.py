"""The Cambio bots."""

from collections.abc import Callable

from cardnight.bots.bot import Bot
from cardnight.bots.cambio.easy import Easy

LEVELS: dict[str, Callable[[], Bot]] = {"easy": Easy}
