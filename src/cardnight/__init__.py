"""Whot and Cambio as a library. docs/library.md says what is public: these names, and `cardnight.rl`."""

# Each name is loaded at its first use, because this file runs before the command can answer Ctrl+C.
_HOMES = {
    "arena.playing": ["BotError"],
    "bots.bot": ["Bot", "Round", "Seen"],
    "games.errors": ["IllegalMoveError", "RefusalError", "UnreadableError"],
    "games.events": ["GameEvent"],
    "games.protocol": ["Outcome"],
    "games.records": ["Record", "read_record", "write_record"],
    "library": ["bot", "play", "replay", "start"],
}

TYPE_CHECKING = False  # `typing` is slow to import, too
if TYPE_CHECKING:
    from cardnight.arena.playing import BotError
    from cardnight.bots.bot import Bot, Round, Seen
    from cardnight.games.errors import IllegalMoveError, RefusalError, UnreadableError
    from cardnight.games.events import GameEvent
    from cardnight.games.protocol import Outcome
    from cardnight.games.records import Record, read_record, write_record
    from cardnight.library import bot, play, replay, start
else:

    def __getattr__(name):
        from importlib import import_module

        for home, names in _HOMES.items():
            if name in names:
                return globals().setdefault(name, getattr(import_module(f"cardnight.{home}"), name))
        raise AttributeError(f"module 'cardnight' has no attribute {name!r}")

    def __dir__():
        return sorted({*globals(), *__all__})


__all__ = [
    "Bot",
    "BotError",
    "GameEvent",
    "IllegalMoveError",
    "Outcome",
    "Record",
    "RefusalError",
    "Round",
    "Seen",
    "UnreadableError",
    "bot",
    "play",
    "read_record",
    "replay",
    "start",
    "write_record",
]
