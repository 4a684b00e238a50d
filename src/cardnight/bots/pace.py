"""How fast bots snap, at a table and in the arena alike."""

from typing import Final

REACTION_MS: Final = {"easy": (1600, 2700), "medium": (1100, 2000), "hard": (850, 1500)}


def reaction_ms(level: str) -> tuple[int, int]:
    """The bounds of a bot's reaction time. Someone's own bot is as quick as `medium`."""
    return REACTION_MS.get(level, REACTION_MS["medium"])
