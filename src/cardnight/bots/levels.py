"""Each game's bots by level, and its coach, from the module that its line in the registry names.

That module has `LEVELS`, a bot's class for each level's name, and may have `COACH`, a class too.
"""

from collections.abc import Callable
from importlib import import_module
from typing import Final

from cardnight.bots.bot import Bot
from cardnight.bots.coach import Coach
from cardnight.games.registry import GAMES, REGISTRY

DEFAULT_LEVEL: Final = "easy"  # every game has it: it plays for someone who is away or out of time
REACTION_MS: Final = {"easy": (1600, 2700), "medium": (1100, 2000), "hard": (850, 1500)}
SNAP_AGAIN_MS: Final = 550

_MODULES: Final = {game: import_module(bots) for game, (_, bots) in zip(GAMES, REGISTRY, strict=True)}

BOTS: Final[dict[str, dict[str, Callable[[], Bot]]]] = {game: bots.LEVELS for game, bots in _MODULES.items()}
COACHES: Final[dict[str, Callable[[], Coach]]] = {
    game: bots.COACH for game, bots in _MODULES.items() if hasattr(bots, "COACH")
}


def reaction_ms(level: str) -> tuple[int, int]:
    """How fast a bot snaps, at a table and in the arena alike. Someone's own bot is as quick as `medium`."""
    return REACTION_MS.get(level, REACTION_MS["medium"])
