"""Keeping score across rounds, and when a match is won. Standings are written once, as facts."""

from collections.abc import Collection, Iterable
from typing import Final

from msgspec import UNSET, structs

from cardnight.games.protocol import Outcome
from cardnight.tables.settings import MatchKind, Settings
from cardnight.tables.views import Match, RoundResult, Standing

ROUNDS_LISTED: Final = 50


def entered(match: Match, seats: Collection[int], kind: MatchKind = "tally", start_on: int = 0) -> Match:
    """The match with a standing for each member who is dealt in. Missing a round never pays.

    A latecomer, or someone who sat out, has `start_on` points. To sit out a knockout is to lose.
    """
    known = {standing.member for standing in match.standings}
    standings = []
    for standing in match.standings:
        if standing.member not in seats:
            standings.append(_stopped(standing, left=False, out=kind == "knockout"))
        elif kind == "points" and match.rounds and standing.member not in match.rounds[-1].members:
            standings.append(_levelled(standing, start_on))
        else:
            standings.append(structs.replace(standing, stopped=UNSET))
    standings += (_levelled(Standing(member), start_on) for member in seats if member not in known)
    return placed(structs.replace(match, standings=tuple(standings)), kind)


def worst_total(standings: Iterable[Standing]) -> int:
    return max((standing.points for standing in standings), default=0)


def scored(
    match: Match,
    kind: MatchKind,
    seats: tuple[int, ...],
    outcome: Outcome,
    replay: str,
    seed: str,
    staying: Collection[int],
) -> Match:
    """The match with one more round. `staying` are the members who have not left the table."""
    scores = dict(zip(seats, outcome.scores, strict=True))
    winners = tuple(seats[seat] for seat in outcome.winners)
    out: tuple[int, ...] = ()
    if kind == "knockout":
        # All who tie for the highest score leave, but a winner of the round never does.
        highest = max(outcome.scores)
        out = tuple(member for member in seats if scores[member] == highest and member not in winners)
        if all(member in out for member in seats if member in staying):  # only leavers would be left
            out = ()
        # A leaver does not survive a round that their bot finished for them.
        out = tuple(member for member in seats if member in out or member not in staying)
        match = marked(match, staying, out=True)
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
    """The match with its leavers marked, its places, and its champions if it is over."""
    kind = settings.match
    match = marked(match, staying, out=kind == "knockout")
    # Only someone who saw the latest round through can win, unless nobody did.
    played = [standing for standing in match.standings if standing.member in match.rounds[-1].members]
    field = [standing for standing in played if not standing.stopped and not standing.out]
    if kind == "knockout" and len(field) < 2:
        return awarded(match, staying, staying)
    winners = champions(field or played, settings, worst_total(match.standings))
    return placed(structs.replace(match, champions=winners), kind)


def champions(field: list[Standing], settings: Settings, worst: int) -> tuple[int, ...]:
    match settings.match:
        case "wins":
            # Level at the target: play on until one leads.
            most = max(standing.wins for standing in field)
            leaders = tuple(standing.member for standing in field if standing.wins == most)
            return leaders if most >= settings.target and len(leaders) == 1 else ()
        case "points" if worst >= settings.target:
            # The lowest total wins. Level on points: more rounds won; level on both: shared.
            best = min((standing.points, -standing.wins) for standing in field)
            return tuple(standing.member for standing in field if (standing.points, -standing.wins) == best)
        case "knockout" if len(field) == 1:
            return (field[0].member,)
        case _:
            return ()


def awarded(match: Match, willing: Collection[int], staying: Collection[int]) -> Match:
    """A knockout that cannot go on. It goes to the last one in, or else to whoever came closest to that."""

    def claim(one: Standing) -> tuple[int, ...]:
        absence = one.member not in staying, one.out, one.member not in willing
        return *absence, -_survived(match, one.member), -one.wins, one.points

    best = min(map(claim, match.standings))
    winners = tuple(standing.member for standing in match.standings if claim(standing) == best)
    standings = tuple(
        structs.replace(one, out=False, stopped=UNSET)
        if one.member in winners
        else _stopped(one, left=one.member not in staying, out=True)
        for one in match.standings
    )
    return placed(Match(standings, match.rounds, winners), "knockout")


def marked(match: Match, staying: Collection[int], *, out: bool) -> Match:
    standings = (
        one if one.member in staying else _stopped(one, left=True, out=out) for one in match.standings
    )
    return structs.replace(match, standings=tuple(standings))


def placed(match: Match, kind: MatchKind) -> Match:
    """The match with everyone's place. Those who stopped come after those who played on."""

    def rank(one: Standing) -> tuple[int, ...]:
        beaten, stopped = one.member not in match.champions, bool(one.stopped)
        match kind:
            case "tally":
                return (-one.wins,)
            case "wins":
                return beaten, stopped, -one.wins
            case "points":
                return beaten, stopped, one.points, -one.wins
            case "knockout":
                return beaten, one.out, -_survived(match, one.member), stopped

    ranks = sorted(map(rank, match.standings))
    standings = (structs.replace(one, place=1 + ranks.index(rank(one))) for one in match.standings)
    return structs.replace(match, standings=tuple(standings))


def _survived(match: Match, member: int) -> int:
    return sum(member in result.members and member not in result.knocked_out for result in match.rounds)


def _stopped(standing: Standing, *, left: bool, out: bool) -> Standing:
    if standing.out:  # their knockout was over already
        return standing
    return structs.replace(standing, out=out, stopped="left" if left else standing.stopped or "sat-out")


def _levelled(standing: Standing, points: int) -> Standing:
    given = points - standing.points + (0 if standing.handicap is UNSET else standing.handicap)
    return structs.replace(standing, points=points, handicap=given or UNSET, stopped=UNSET)
