"""The Whot bots."""

from collections.abc import Callable

from cardnight.bots.bot import Bot
from cardnight.bots.whot.easy import Easy

LEVELS: dict[str, Callable[[], Bot]] = {"easy": Easy}
