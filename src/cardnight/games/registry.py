"""The games that Cardnight plays."""

from cardnight.games.cambio import CAMBIO
from cardnight.games.errors import UnreadableError, quoted
from cardnight.games.protocol import AnyGame
from cardnight.games.whot import WHOT

GAMES: dict[str, AnyGame] = {"whot": WHOT, "cambio": CAMBIO}


def game_named(name: str) -> AnyGame:
    game = GAMES.get(name.strip().lower())
    if game is None:
        known = " or ".join(GAMES)
        raise UnreadableError("unknown-game", f"There is no game {quoted(name)}: `game` is {known}.")
    return game
