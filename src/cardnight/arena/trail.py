"""What a worker is doing, in shared memory, so that it is still known if the worker hangs or dies."""

from ctypes import c_char, c_int64
from multiprocessing.sharedctypes import RawArray, RawValue
from typing import Final

from cardnight.arena.playing import MOVE_LIMIT

_BYTES_A_MOVE: Final = 32


class Trail:
    def __init__(self) -> None:
        self.round = RawValue(c_int64, -1)  # -1 while the bots are being loaded
        self.bot = RawValue(c_int64, 0)  # the one that was called last
        self.calls = RawValue(c_int64, 0)
        self._used = RawValue(c_int64, 0)
        self._moves = RawArray(c_char, MOVE_LIMIT * _BYTES_A_MOVE)

    def begin(self, number: int) -> None:
        self.round.value, self._used.value = number, 0

    def call(self, bot: int) -> None:
        self.bot.value = bot
        self.calls.value += 1

    def add(self, move: str) -> None:
        line, start = f"{move}\n".encode(), self._used.value
        memoryview(self._moves).cast("B")[start : start + len(line)] = line
        self._used.value += len(line)

    def moves(self) -> tuple[str, ...]:
        return tuple(bytes(self._moves)[: self._used.value].decode().splitlines())
