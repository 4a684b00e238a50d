"""What a game's best bot can tell a learner. Like any bot, it knows only what the seat has seen."""

from random import Random
from typing import Final, Protocol, runtime_checkable

from msgspec import Struct

from cardnight.bots.bot import Seen, seen_by
from cardnight.games.records import Record
from cardnight.games.round import unfold

MARKS: Final = 3
WORTH_MARKING: Final = 0.03
DECISIONS_REVIEWED: Final = 400


class Advice(Struct, frozen=True):
    move: str | None  # None is to sit out a race
    why: str  # the key of one sentence, which a page words in its own language
    facts: dict[str, str | int] = {}  # what that sentence names: cards, slots and numbers


@runtime_checkable
class Coach(Protocol):
    def advise(self, seen: Seen, random: Random) -> Advice:
        """The move that `hard` would make, and why."""

    def chances(self, seen: Seen, random: Random) -> dict[str, float]:
        """The estimated chance of winning after each legal move. Empty where it has no opinion."""


class Mistake(Struct, frozen=True):
    move: int  # its place in the record, from 0
    seat: int
    better: str
    cost: float  # the chance of winning that was given up, from 0 to 1


def review(record: Record, coach: Coach) -> list[Mistake]:
    """The few moves that cost the most, judged by what their players knew then, in the order of play."""
    random, mistakes, decisions = Random(0), [], 0
    for number, (text, round) in enumerate(zip(record.moves, unfold(record), strict=False)):
        move = round.check(text)
        if move.seat is None or len(round.legal(move.seat)) < 2:
            continue
        if (decisions := decisions + 1) > DECISIONS_REVIEWED:
            break
        seen = seen_by(round, move.seat)
        chances = coach.chances(seen, random)
        if move not in chances or max(chances.values()) - chances[move] < WORTH_MARKING:
            continue
        if (better := coach.advise(seen, random).move) in chances:
            mistakes.append(Mistake(number, move.seat, str(better), chances[better] - chances[move]))
    worst = sorted((one for one in mistakes if one.cost >= WORTH_MARKING), key=lambda one: -one.cost)
    return sorted(worst[:MARKS], key=lambda one: one.move)
