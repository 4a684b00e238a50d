"""From rounds to places at a table, from places to points, and from points to the standings."""

from collections.abc import Collection, Sequence
from fractions import Fraction
from math import inf
from operator import add
from typing import Final

from msgspec import Struct, structs

from cardnight.tournaments.state import FORFEIT, TableMatch, Tournament

WIN_POINTS: Final = 120  # it divides into whole points at every size of table, with ties too


class Tally(Struct, frozen=True):
    """What one player has done, at one table or in all the stages."""

    points: int = 0
    wins: int = 0
    score: int = 0  # of their hands, added up
    rounds: int = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(*map(add, structs.astuple(self), structs.astuple(other)))

    @property
    def average(self) -> Fraction | None:
        return Fraction(self.score, self.rounds) if self.rounds else None


def tallies(match: TableMatch) -> dict[int, Tally]:
    """In the order of its members. There are no points until it is over."""
    points = points_for(match.places) or [0] * len(match.members)
    found = {member: Tally(won) for member, won in zip(match.members, points, strict=True)}
    for round in match.rounds:
        for member, score in zip(round.members, round.scores, strict=True):
            found[member] += Tally(0, int(member in round.winners), score, 1)
    return found


def places_at(match: TableMatch, gone: Collection[int]) -> tuple[int, ...]:
    """Most rounds won, and then the lowest total. To have gone, or to miss the last round, is to forfeit."""
    last = match.rounds[-1] if match.rounds else None
    there = [one for one in last.members if one not in last.absent] if last else match.members
    tally = tallies(match)
    return ranked(
        [(-tally[one].wins, tally[one].score) if one in there and one not in gone else None for one in tally]
    )


def ranked(marks: Sequence[tuple[int, ...] | None]) -> tuple[int, ...]:
    """A place for each mark, the lowest first. Equal marks share a place, and None is a forfeit."""
    order = sorted(mark for mark in marks if mark is not None)
    return tuple(FORFEIT if mark is None else 1 + order.index(mark) for mark in marks)


def points_for(places: Sequence[int]) -> list[int]:
    """The share of the table that each has beaten, where a tie is half.

    So a player can expect the same points at a table of any size.
    """

    def halves(place: int) -> int:
        return sum(2 if other == FORFEIT or other > place else other == place for other in places) - 1

    return [0 if one == FORFEIT else WIN_POINTS * halves(one) // (2 * (len(places) - 1)) for one in places]


def standings(tournament: Tournament) -> dict[int, Tally]:
    """Everyone who plays or has played, the best first. The final gives places, and no points."""
    counted = [match for match in tournament.matches if match.places and not match.final]
    played = {one.id: Tally() for one in tournament.players}
    played |= {member: Tally() for match in tournament.matches for member in match.members}
    for match in counted:
        for (member, tally), place in zip(tallies(match).items(), match.places, strict=True):
            if place != FORFEIT:  # or else a bot's rounds would break a tie
                played[member] += tally

    final = next((match for match in tournament.matches if match.final), None)
    finalists = dict.fromkeys(final.members, inf) if final else {}
    if final:
        finalists |= {one: place for one, place in zip(final.members, final.places, strict=False) if place}
    removed = {one.id for one in tournament.members if one.gone == "removed"}

    def rank(member: int) -> tuple[bool, bool, float, int, int, float | Fraction, str]:
        tally = played[member]
        average = inf if tally.average is None else tally.average
        at_the_final = member not in finalists, finalists.get(member, inf)
        lot = tournament.keyed(f"lot:{member}")
        return member in removed, *at_the_final, -tally.points, -tally.wins, average, lot

    return {member: played[member] for member in sorted(played, key=rank)}
