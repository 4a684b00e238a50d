"""A contest as a command line gives it: who sits where, and with what cards, in each round."""

from collections.abc import Sequence
from hashlib import sha256
from typing import Any

from msgspec import Struct

from cardnight.games.errors import UnreadableError, quoted
from cardnight.games.protocol import MAX_PLAYERS, MIN_PLAYERS
from cardnight.games.records import Record, checked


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


def read_contest(game: str, bots: str, rules: Sequence[str], rounds: int, seed: str) -> Contest:
    """Raises UnreadableError. Whether each bot exists is found when it is loaded."""
    names = tuple(name.strip() for name in bots.split(","))
    if not all(names) or not MIN_PLAYERS <= len(names) <= MAX_PLAYERS:
        wanted = f"{MIN_PLAYERS} to {MAX_PLAYERS} bots with commas between, such as hard,easy"
        raise UnreadableError("bad-bots", f"--bots cannot be {quoted(bots)}. It is {wanted}.")
    start = checked(Record(game=game, players=len(names), rules=_read_rules(rules)))
    return Contest(game=start.game, bots=names, rules=start.rules, rounds=rounds, seed=seed)


def _read_rules(lists: Sequence[str]) -> dict[str, object]:
    rules: dict[str, object] = {}
    for item in filter(str.strip, ",".join(lists).lower().split(",")):
        name, text = (part.strip() for part in (item if "=" in item else f"preset={item}").split("=", 1))
        value = (
            int(text)
            if text.isdecimal() and len(text) < 9
            else {"true": True, "false": False}.get(text, text)
        )
        if rules.setdefault(name, value) != value:
            hint = " Write an option as name=value." if name == "preset" else ""
            raise UnreadableError("bad-rules", f"--rules gives {quoted(name)} twice.{hint}")
    return rules
