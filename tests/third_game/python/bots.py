"""High card's bots. Every game has an `easy` one; more levels, and a `COACH`, may follow."""

from random import Random

from cardnight.bots.bot import Seen


class Easy:
    def choose(self, seen: Seen, random: Random) -> str:
        return str(max(seen.legal, key=lambda move: int(move.card)))


LEVELS = {"easy": Easy}
