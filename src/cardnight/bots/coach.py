"""What a game's best bot can tell a learner. Like any bot, it knows only what the seat has seen."""

import math
from collections.abc import Iterator
from itertools import islice
from random import Random
from time import monotonic
from typing import Final, Protocol, runtime_checkable

from msgspec import Struct

from cardnight.bots.bot import Seen, seen_by
from cardnight.games.protocol import Move
from cardnight.games.records import Record
from cardnight.games.round import Round, unfold

MARKS: Final = 3
DECISIONS_REVIEWED: Final = 400
CHANCE_ERROR: Final = 0.05
"""How far off a coach's chances may be. A gap between two moves counts only if it is larger."""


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


class Finding(Struct, frozen=True):
    """A mistake, with all that the coach made of its position."""

    mistake: Mistake
    round: Round  # just before the move
    played: str
    advice: Advice
    chances: dict[str, float]


def review(record: Record, coach: Coach) -> list[Mistake]:
    """The few moves that cost the most, judged by what their players knew then, in the order of play."""
    return [finding.mistake for finding in findings(record, coach)]


def findings(record: Record, coach: Coach, seconds: float = math.inf) -> list[Finding]:
    """What `review` marks. After `seconds` it stops, and judges only the moves that it has reached."""
    deadline = monotonic() + seconds
    steps = [(round, round.check(text)) for text, round in zip(record.moves, unfold(record), strict=False)]
    decisions = (
        (number, move.seat)
        for number, (round, move) in enumerate(steps)
        if move.seat is not None and len(round.legal(move.seat)) > 1
    )
    found = []
    for number, seat in islice(decisions, DECISIONS_REVIEWED):
        if monotonic() > deadline:
            break
        finding = _judge(coach, number, seat, *steps[number])
        # Whoever makes the coach's move later in the same race has lost nothing by the order.
        if finding and finding.mistake.better not in _rest_of_race(steps[number:]):
            found.append(finding)
    found.sort(key=lambda one: -one.mistake.cost)
    # Each seat's worst comes before anyone's second, or one careless bot would take every mark.
    seats = [one.mistake.seat for one in found]
    places = sorted(range(len(found)), key=lambda place: seats[:place].count(seats[place]))
    return sorted((found[place] for place in places[:MARKS]), key=lambda one: one.mistake.move)


def luck_for(seen: Seen) -> Random:
    """Seeded by the moment, so that asking a coach twice gives one answer."""
    return Random(len(seen.history))


def _judge(coach: Coach, number: int, seat: int, round: Round, played: Move) -> Finding | None:
    seen = seen_by(round, seat)
    chances = coach.chances(seen, luck_for(seen))
    if played not in chances or not _beyond_error(max(chances.values()) - chances[played]):
        return None
    advice = coach.advise(seen, luck_for(seen))
    # Sitting out a race is no move and has no chance, so there is no gap to hold against the error.
    if advice.move is None or advice.move not in chances:
        return None
    cost = chances[advice.move] - chances[played]
    if not _beyond_error(cost):
        return None
    return Finding(Mistake(number, seat, str(advice.move), cost), round, str(played), advice, chances)


def _beyond_error(gap: float) -> bool:
    return round(gap, 9) > CHANCE_ERROR  # unrounded, 0.55 - 0.5 would be


def _rest_of_race(steps: list[tuple[Round, Move]]) -> Iterator[str]:
    for round, move in steps:
        if not (round.clock and round.clock.race):
            return
        yield move
