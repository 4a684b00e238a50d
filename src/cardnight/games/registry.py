"""The games that Cardnight plays. This is the only list of them."""

from pkgutil import resolve_name
from typing import Final

from cardnight.games.errors import UnreadableError, quoted
from cardnight.games.protocol import AnyGame

# A line for each game: its declaration, then the module that has its bots and its coach. They are named and
# not imported because bots are the layer above the rules. `bots/levels.py` loads them.
REGISTRY: Final = (
    ("cardnight.games.whot:WHOT", "cardnight.bots.whot"),
    ("cardnight.games.cambio:CAMBIO", "cardnight.bots.cambio"),
)

GAMES: Final[dict[str, AnyGame]] = {game.name: game for game in (resolve_name(path) for path, _ in REGISTRY)}


def game_named(name: str) -> AnyGame:
    game = GAMES.get(name.strip().lower())
    if game is None:
        known = " or ".join(GAMES)
        raise UnreadableError("unknown-game", f"There is no game {quoted(name)}: `game` is {known}.")
    return game
