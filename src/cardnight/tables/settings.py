"""What the host chooses."""

from typing import Annotated, Final, Literal

from msgspec import Meta, Struct, structs

from cardnight.games.options import HouseRules, read_rules
from cardnight.games.registry import game_named

MatchKind = Literal["tally", "wins", "points", "knockout"]
Speed = Literal["relaxed", "normal", "quick"]

TEMPO: Final[dict[Speed, float]] = {"relaxed": 1.5, "normal": 1, "quick": 0.5}
"""How much longer bots' turns and animations take. Reactions, looks and the rules' clocks never change."""


class Settings(Struct, frozen=True, forbid_unknown_fields=True):
    game: str
    rules: HouseRules = {}  # a preset and overrides; a table spells out every option
    match: MatchKind = "tally"
    target: Annotated[int, Meta(ge=1, le=1000)] = 3  # the wins to reach, or the points limit
    turn_seconds: Literal[0, 10, 15, 20, 30, 45, 60, 90, 120] = 0  # 0 is no turn timer
    untimed: bool = False  # no racing: each player snaps or passes, and a call has no countdown
    speed: Speed = "normal"


def checked(settings: Settings) -> Settings:
    game = game_named(settings.game)
    return structs.replace(settings, game=game.name, rules=read_rules(game, settings.rules))
