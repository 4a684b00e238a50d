"""Reading a contest from the words of a command line."""

from collections.abc import Sequence

from cardnight.arena.contest import Contest
from cardnight.games.errors import UnreadableError, quoted
from cardnight.games.protocol import MAX_PLAYERS, MIN_PLAYERS
from cardnight.games.records import Record, checked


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
