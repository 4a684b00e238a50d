"""Asking a bot for its move."""

from random import Random

from cardnight.bots.bot import Seen
from cardnight.bots.registry import BOTS, DEFAULT_LEVEL
from cardnight.games.errors import RefusalError, quoted


class Thinker:
    def __init__(self, random: Random | None = None) -> None:
        self._random = random or Random()

    def levels(self) -> dict[str, list[str]]:
        return {game: list(levels) for game, levels in BOTS.items()}

    def check_level(self, game: str, level: str) -> None:
        known = self.levels()[game]
        if level not in known:
            raise RefusalError(
                "unknown-bot", f"There is no bot {quoted(level)}. There are: {', '.join(known)}."
            )

    async def choose(self, level: str, seen: Seen) -> str | None:
        levels = BOTS[seen.game]
        move = levels.get(level, levels[DEFAULT_LEVEL])().choose(seen, self._random)
        return None if move is None else str(move)
