"""Who sits where, and with what cards, in each round of a contest."""

from hashlib import sha256
from typing import Any

from msgspec import Struct

from cardnight.games.records import Record


class Contest(Struct, frozen=True, kw_only=True):
    """Each deal is played once for each bot, with all of them moved round a seat every time."""

    game: str
    bots: tuple[str, ...]
    rules: dict[str, Any]
    rounds: int
    seed: str

    def deal_of(self, number: int) -> int:
        return number // len(self.bots)

    def seating(self, number: int) -> list[int]:
        """For each seat of a round, the index of its bot."""
        return [(seat + number) % len(self.bots) for seat in range(len(self.bots))]

    def start(self, number: int) -> Record:
        return Record(
            game=self.game,
            players=len(self.bots),
            rules=self.rules,
            seed=sha256(f"{self.seed}:{self.deal_of(number)}".encode(errors="replace")).hexdigest()[:32],
            names=tuple(self.bots[bot] for bot in self.seating(number)),
        )
