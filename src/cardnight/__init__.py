"""Whot and Cambio as a library. docs/library.md says what is public: these names, and `cardnight.rl.env`."""

from cardnight.arena.playing import BotError
from cardnight.bots.bot import Bot, Seen
from cardnight.games.errors import IllegalMoveError, RefusalError, UnreadableError
from cardnight.games.events import GameEvent
from cardnight.games.protocol import Outcome
from cardnight.games.records import Record, read_record, write_record
from cardnight.library import Round, bot, play, replay, start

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
