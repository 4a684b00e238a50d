"""Keeping score across rounds, and when a match is won."""

from collections.abc import Collection
from typing import Final

from msgspec import UNSET, structs

from cardnight.games.protocol import Outcome
from cardnight.tables.settings import MatchKind, Settings
from cardnight.tables.views import Match, RoundResult, Standing

ROUNDS_LISTED: Final = 50


def entered(match: Match, members: Collection[int], kind: MatchKind = "tally") -> Match:
    """The match with a standing for each member who is dealt in. Missing a round never pays.

    A latecomer, or someone who sat out, starts level with the worst total. To sit out a knockout is to lose.
    """
    known = {standing.member for standing in match.standings}
    worst = max((standing.points for standing in match.standings if standing.member in members), default=0)
    standings = []
    for standing in match.standings:
        if standing.member not in members:
            standings.append(structs.replace(standing, out=kind == "knockout"))
        elif kind == "points" and match.rounds and standing.member not in match.rounds[-1].members:
            standings.append(_levelled(standing, worst))
        else:
            standings.append(standing)
    standings += (_levelled(Standing(member), worst) for member in members if member not in known)
    return structs.replace(match, standings=tuple(standings))


def _levelled(standing: Standing, points: int) -> Standing:
    given = points - standing.points + (0 if standing.handicap is UNSET else standing.handicap)
    return structs.replace(standing, points=points, handicap=given or UNSET)


def scored(
    match: Match, settings: Settings, seats: tuple[int, ...], outcome: Outcome, replay: str, seed: str
) -> Match:
    scores = dict(zip(seats, outcome.scores, strict=True))
    winners = tuple(seats[seat] for seat in outcome.winners)
    out: tuple[int, ...] = ()
    if settings.match == "knockout":
        # All who tie for the highest hand leave, but a winner of the round never does.
        highest = max(outcome.scores)
        out = tuple(member for member in seats if scores[member] == highest and member not in winners)
    number = match.rounds[-1].number + 1 if match.rounds else 1
    result = RoundResult(number, replay, seed, seats, outcome.scores, winners, out)
    standings = tuple(
        structs.replace(
            old,
            wins=old.wins + (old.member in winners),
            points=old.points + scores.get(old.member, 0),
            out=old.out or old.member in out,
        )
        for old in match.standings
    )
    return Match(standings, (*match.rounds, result)[-ROUNDS_LISTED:])


def decided(match: Match, settings: Settings, staying: Collection[int]) -> Match:
    """The match with its champions, if it is over. Those who have left the table cannot win it."""
    field = [standing for standing in match.standings if standing.member in staying and not standing.out]
    if match.champions or not match.rounds or not field:
        return match
    return structs.replace(match, champions=tuple(best.member for best in _champions(field, settings)))


def _champions(field: list[Standing], settings: Settings) -> list[Standing]:
    match settings.match:
        case "wins":
            # Level at the target: play on until one leads.
            most = max(standing.wins for standing in field)
            leaders = [standing for standing in field if standing.wins == most]
            return leaders if most >= settings.target and len(leaders) == 1 else []
        case "points" if max(standing.points for standing in field) >= settings.target:
            # The lowest total wins. Level on points: more rounds won; level on both: shared.
            best = min((standing.points, -standing.wins) for standing in field)
            return [standing for standing in field if (standing.points, -standing.wins) == best]
        case "knockout" if len(field) == 1:
            return field
        case _:
            return []
