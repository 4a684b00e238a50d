"""Finding the bot that a name stands for."""

from collections.abc import Callable

from cardnight.bots.bot import Bot
from cardnight.bots.levels import BOTS
from cardnight.bots.loading import load_bot
from cardnight.games.errors import UnreadableError, quoted


def is_built_in(game: str, name: str) -> bool:
    return name.lower() in BOTS[game]


def entrant(game: str, name: str) -> Callable[[], Bot]:
    """A level, or someone's own bot, whose code this runs. Raises RefusalError."""
    if is_built_in(game, name):
        return BOTS[game][name.lower()]
    if ":" not in name and not name.endswith(".py"):
        known = f"{', '.join(BOTS[game])}, module:Class or a .py file"
        raise UnreadableError("unknown-bot", f"There is no bot {quoted(name)}. A bot is {known}.")
    make = load_bot(name)
    if (plays := getattr(make, "game", None)) not in (None, game):
        raise UnreadableError("bad-bot", f"The bot {name} plays {quoted(plays)}, not {game}.")
    return make
