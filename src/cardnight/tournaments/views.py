"""The one way out of a tournament: what it tells everyone, and what it tells one member. It holds no card."""

from typing import Literal

from msgspec import Struct

from cardnight.games.errors import RefusalError
from cardnight.tables.views import Problem
from cardnight.tournaments import joining, stages
from cardnight.tournaments.plan import Plan
from cardnight.tournaments.schedule import deals_at, starts_at
from cardnight.tournaments.scoring import Tally, standings, tallies
from cardnight.tournaments.state import Correction, PlayedRound, Seating, Status, TableMatch, Tournament


class Entrant(Struct, frozen=True, omit_defaults=True):
    """A member. The figures are of the stages' finished tables, and leave out the final."""

    id: int
    name: str  # no two are the same
    role: Literal["player", "latecomer", "watcher", "left", "removed"]  # a latecomer waits to be let in
    here: bool = False
    place: int | None = None  # from 1, once a table has finished; no two are the same
    points: int = 0
    wins: int = 0  # of rounds
    average: float | None = None  # their score in a round


class Line(Struct, frozen=True, omit_defaults=True):
    """One player at one table. `place` and `points` come when it is over, and place 0 is a forfeit."""

    member: int
    wins: int = 0
    score: int = 0
    place: int | None = None
    points: int = 0


class StageTable(Struct, frozen=True, omit_defaults=True):
    """A table can be visited once it is `playing`."""

    code: str
    stage: int
    number: int  # in its stage, from 1
    status: Literal["playing", "over"]
    lines: tuple[Line, ...]
    final: bool = False
    rounds: int = 0  # that have ended
    deals_at: int | None = None  # its next round
    played_out: bool = False  # bots finished its last round


class Progress(Struct, frozen=True, omit_defaults=True):
    """Times are in milliseconds since 1970, by the server's clock."""

    status: Status
    stage: int  # the latest to have begun, or 0; the final follows the plan's last
    door: joining.Door  # `late` is open to latecomers, and `closed` too late for them
    organiser: int | None
    anyone_starts: bool = False  # any player may, since the organiser is away or has not
    problem: Problem | None = None  # why it cannot start
    seating: Seating = ()  # the members at each table of the next stage
    starts_at: int | None = None  # if the next stage will start by itself
    ends_at: int | None = None  # this stage


class TournamentView(Struct, frozen=True):
    """It is the same for everyone who has the code."""

    code: str
    plan: Plan
    progress: Progress
    members: tuple[Entrant, ...]
    tables: tuple[StageTable, ...]
    corrections: tuple[Correction, ...]


class Ticket(Struct, frozen=True):
    """`token` holds a seat at the table with this code."""

    code: str
    token: str


class Own(Struct, frozen=True):
    """What one member is told of their own play."""

    table: Ticket | None  # in this stage, even if it has finished
    rounds: tuple[PlayedRound, ...]


def view_of(tournament: Tournament, pace: float = 1) -> TournamentView:
    shown = (match for match in tournament.matches if match.opened or match.places)
    return TournamentView(
        tournament.code,
        tournament.plan,
        _progress(tournament, pace),
        _members(tournament),
        tuple(_table(match, deals_at(tournament, match, pace)) for match in shown),
        tournament.corrections,
    )


def own_part(tournament: Tournament, member: int) -> Own:
    matches = [match for match in tournament.matches if match.opened and member in match.members]
    code = next((match.code for match in matches if match.stage == tournament.stage), None)
    ticket = Ticket(code, tournament.table_token(code, member)) if code else None
    return Own(ticket, tuple(round for match in matches for round in match.rounds if member in round.members))


def _progress(tournament: Tournament, pace: float) -> Progress:
    return Progress(
        status=tournament.status,
        stage=tournament.stage,
        door=joining.door(tournament),
        organiser=tournament.organiser,
        anyone_starts=stages.anyone_may_start(tournament),
        problem=_problem(tournament),
        seating=tournament.seating,
        starts_at=starts_at(tournament, pace),
        ends_at=tournament.ends_at if tournament.status == "playing" else None,
    )


def _problem(tournament: Tournament) -> Problem | None:
    try:
        if tournament.status == "lobby":
            stages.check_start(tournament)
    except RefusalError as error:
        return Problem(error.code, error.reason)
    return None


def _members(tournament: Tournament) -> tuple[Entrant, ...]:
    table = standings(tournament) if any(match.places for match in tournament.matches) else {}
    places = {member: place for place, member in enumerate(table, 1)}
    found = []
    for one in tournament.members:
        tally, late = table.get(one.id, Tally()), one.id in tournament.latecomers
        found.append(
            Entrant(
                id=one.id,
                name=one.name,
                role=one.gone or ("watcher" if one.watch else "latecomer" if late else "player"),
                here=one.connection is not None,
                place=places.get(one.id),
                points=tally.points,
                wins=tally.wins,
                average=None if tally.average is None else round(float(tally.average), 2),
            )
        )
    return tuple(found)


def _table(match: TableMatch, next_deal: int | None) -> StageTable:
    places = match.places or (None,) * len(match.members)
    lines = (
        Line(member, tally.wins, tally.score, place, 0 if match.final else tally.points)
        for (member, tally), place in zip(tallies(match).items(), places, strict=True)
    )
    return StageTable(
        code=match.code,
        stage=match.stage,
        number=match.number,
        status="over" if match.places else "playing",
        lines=tuple(lines),
        final=match.final,
        rounds=len(match.rounds),
        deals_at=next_deal,
        played_out=match.played_out,
    )
