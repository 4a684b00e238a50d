"""What a tournament does next if nobody does anything, and what each of its tables needs of it.

Both follow from the states alone, so any server may work them out, and may do so twice.
"""

from collections.abc import Iterator
from random import Random
from typing import Final

from msgspec import Struct

from cardnight.games.protocol import MIN_PLAYERS
from cardnight.tables import actions as at_table
from cardnight.tables.schedule import PATIENCE_MS
from cardnight.tables.settings import TEMPO
from cardnight.tables.state import Table
from cardnight.tournaments import actions
from cardnight.tournaments.draw import draw, meetings, table_sizes
from cardnight.tournaments.stages import SILENCE_MS, TICK_MS, lineup
from cardnight.tournaments.state import PlayedRound, TableMatch, Tournament

REST_MS: Final = 8000  # between two rounds, for the result to be read
REVEAL_MS: Final = 1500  # and before that, for each hand to be turned over
BREAK_MS: Final = 40_000  # between two stages
ORGANISER_AWAY_MS: Final = 90_000
ORGANISER_IDLE_MS: Final = 10 * 60_000  # between stages, before any player may start the next
DESERTED_MS: Final = 2 * 60_000  # before a table with nobody at it stops keeping the others waiting


class NameTables(Struct, frozen=True):
    """New codes are the server's to choose, so this is no action yet: `Begin` is."""


class DrawTables(Struct, frozen=True):
    """The search is left until it is due, so this is no action yet: `drawn` gives it."""


class AskBots(Struct, frozen=True):
    """Their moves are not known until they are asked, so this is no action yet: `PlayOut` is."""


class Due(Struct, frozen=True):
    at: int
    task: actions.Action | NameTables | DrawTables


def next_due(tournament: Tournament, now: int, pace: float = 1) -> Due | None:
    """`pace` is the server's factor on the rests and the breaks."""
    if now < tournament.at - SILENCE_MS:  # the clock has been set back
        return Due(now, actions.Tick())
    return min(_dues(tournament, pace), key=lambda due: due.at, default=None)


def starts_at(tournament: Tournament, pace: float) -> int | None:
    """When the next stage starts by itself. In place of an organiser, it does so only if someone is there."""
    by_itself = tournament.plan.automatic or (tournament.unattended and not tournament.deserted)
    waiting = tournament.status == "between" and by_itself
    return tournament.waiting_since + int(BREAK_MS * pace) if waiting else None


def deals_at(tournament: Tournament, match: TableMatch, pace: float) -> int | None:
    rest = REST_MS + REVEAL_MS * len(match.members) * TEMPO[tournament.plan.settings.speed]
    return None if match.resting_since is None else match.resting_since + int(rest * pace)


def _dues(tournament: Tournament, pace: float) -> Iterator[Due]:
    if tournament.status == "finished":
        return
    if tournament.organiser is not None and not (tournament.unattended or tournament.deserted):
        organiser = tournament.member(tournament.organiser)
        if not organiser.connection:
            yield Due(organiser.away_since + ORGANISER_AWAY_MS, actions.Unattended())
    if tournament.status == "playing":
        tick = tournament.at + TICK_MS
        yield Due(tournament.ends_at if tournament.at < tournament.ends_at < tick else tick, actions.Tick())
        for match in tournament.in_play:
            if (at := deals_at(tournament, match, pace)) is not None:
                yield Due(at, actions.NextRound(match.code))
        return

    players = lineup(tournament)
    if not players and (tournament.starting or tournament.stage):
        yield Due(0, actions.Finish())
    elif not _is_drawn(tournament, players):
        yield Due(0, DrawTables())
    elif (at := 0 if tournament.starting else starts_at(tournament, pace)) is not None:
        yield Due(at, NameTables())
    elif tournament.stage and not (tournament.anyone_starts or tournament.deserted):
        yield Due(tournament.waiting_since + ORGANISER_IDLE_MS, actions.LetAnyoneStart())


def _is_drawn(tournament: Tournament, players: list[int]) -> bool:
    seating = tournament.seating
    even = sorted(map(len, seating), reverse=True) == table_sizes(len(players), tournament.plan.table_size)
    return even and {one for table in seating for one in table} == set(players)


def drawn(tournament: Tournament, random: Random) -> actions.Draw:
    """Once the organiser has moved anyone, a change of players disturbs the tables as little as it can."""
    met, moved = meetings(match.members for match in tournament.matches), tournament.moved
    kept = tournament.seating if moved else ()
    return actions.Draw(draw(lineup(tournament), tournament.plan.table_size, met, random, kept, moved))


def is_long_gone(tournament: Tournament, member: int) -> bool:
    one = tournament.member(member)
    return not one.connection and tournament.at - one.away_since >= PATIENCE_MS


def order_for(tournament: Tournament, match: TableMatch, table: Table) -> at_table.Action | AskBots | None:
    """The next thing that a table must do, to be as the tournament's log has it."""
    for seated in table.people:
        member = tournament.member(seated.id)
        if member.gone or member.name != seated.name:
            return at_table.Amend(member.id, member.name, member.gone)
    enough = len(table.people) >= MIN_PLAYERS
    if table.status == "result" and table.rounds < match.dealt and enough:
        return at_table.DealRound(table.rounds)
    if table.status == "playing" and (not enough or _is_overdue(tournament, table)):
        return AskBots()
    return None


def news_from(match: TableMatch, table: Table) -> actions.Report | actions.Abandon | None:
    """What the tournament's log lacks of a table."""
    if len(table.match.rounds) > len(match.rounds):
        result = table.match.rounds[len(match.rounds)]
        round = PlayedRound(result.replay, result.members, result.scores, result.winners, table.absent)
        return actions.Report(match.code, result.number, round, table.played_out)
    if table.status != "playing" and len(table.people) < MIN_PLAYERS:
        return actions.Abandon(match.code, tuple(one for one in match.members if one not in table.staying))
    return None


def _is_overdue(tournament: Tournament, table: Table) -> bool:
    """It goes by the time of the latest entry, which has made up for any time that the server was down."""
    if tournament.at >= tournament.ends_at:
        return True
    # Unless some table has finished, it may be the whole room's network that has gone.
    awaited = any(match.places for match in tournament.matches if match.stage == tournament.stage)
    empty_since = max(one.away_since for one in table.people)
    return awaited and table.deserted and tournament.at - empty_since >= DESERTED_MS
