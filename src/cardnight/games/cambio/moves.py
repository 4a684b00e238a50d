"""Cambio's slots and moves, and their notation."""

import re
from functools import cache, lru_cache
from typing import Final, Self

from cardnight.games import protocol
from cardnight.games.errors import UnreadableError, quoted

_SLOT: Final = re.compile(r"[0-9]\.(0|[1-9][0-9]?)")
_SEAT: Final = re.compile(r"[0-9]")
_SLOTS_NAMED: Final = {
    "look": (1, 2),
    "draw": (0,),
    "take": (0,),
    "replace": (1,),
    "discard": (0,),
    "snap": (1,),
    "give": (1,),
    "swap": (2,),
    "skip": (0,),
    "cambio": (0,),
}


class Slot(str):
    """A place for a card: `1.2` is slot 2 of seat 1."""

    __slots__ = ("number", "seat")
    seat: int
    number: int

    def __new__(cls, name: str) -> Self:
        made = super().__new__(cls, name)
        made.seat, made.number = map(int, name.split("."))
        return made


@cache
def slot_at(seat: int, number: int) -> Slot:
    return Slot(f"{seat}.{number}")


class Move(protocol.Move):
    """A seat, a verb and up to two slots, lower first; or the clock's `close`."""

    __slots__ = ()
    places: tuple[Slot, ...]

    def __new__(cls, text: str) -> Self:
        match text.lower().split():
            case ["close"]:
                move = super().__new__(cls, "close")
                move.seat, move.verb, move.places = None, "close", ()
            case [seat, verb, *named] if _SEAT.fullmatch(seat) and verb in _SLOTS_NAMED:
                if len(named) not in _SLOTS_NAMED[verb] or not all(map(_SLOT.fullmatch, named)):
                    wanted = " or ".join(map(str, _SLOTS_NAMED[verb]))
                    raise UnreadableError(
                        "bad-move", f"{quoted(text)}: {verb} names {wanted} slot(s), each written as 1.2."
                    )
                slots = sorted(map(Slot, named), key=lambda slot: (slot.seat, slot.number))
                move = super().__new__(cls, " ".join([seat, verb, *slots]))
                move.seat, move.verb, move.places = int(seat), verb, tuple(slots)
            case _:
                verbs = ", ".join(_SLOTS_NAMED)
                raise UnreadableError(
                    "bad-move",
                    f"{quoted(text)} is no Cambio move. One is close, or a seat and then: {verbs}.",
                )
        return move


@lru_cache(maxsize=16384)
def read_move(text: str) -> Move:
    return Move(text)


@lru_cache(maxsize=16384)
def move_of(seat: int, verb: str, *slots: Slot) -> Move:
    return read_move(" ".join([str(seat), verb, *slots]))


CLOSE: Final = read_move("close")
