"""What a bot is, and all that it is given."""

from random import Random
from typing import Any, Protocol

from msgspec import Struct

from cardnight.games.events import GameEvent
from cardnight.games.round import Round


class Seen(Struct, frozen=True):
    """All that a person in this seat would know."""

    game: str
    seat: int
    players: int
    rules: dict[str, Any]
    view: Any
    legal: list[Any]  # this seat's moves; never empty
    history: list[GameEvent]  # since the deal
    may_pass: bool  # in a race, which a bot sits out by choosing None


class Bot(Protocol):
    def choose(self, seen: Seen, random: Random) -> str | None:
        """One of `seen.legal`. A bot that takes all its luck from `random` plays the same game again."""


def seen_by(round: Round, seat: int) -> Seen:
    clock = round.clock
    return Seen(
        game=round.game,
        seat=seat,
        players=round.players,
        rules=round.rules,
        view=round.view(seat),
        legal=round.legal(seat),
        history=round.history(seat),
        may_pass=clock is not None and clock.race,
    )
