"""People who have a seat and are not playing it: a bot stands in for them, or the clocks wait."""

from typing import Final

from msgspec import structs

from cardnight.games.errors import RefusalError
from cardnight.tables.actions import RateLink
from cardnight.tables.dealing import DEAL_MS
from cardnight.tables.races import lag_cap
from cardnight.tables.roster import Member
from cardnight.tables.schedule import GRACE_MS, time_limit
from cardnight.tables.state import Change, Look, Table
from cardnight.tables.turns import LOOK_MS, awaited

REGROUP_MS: Final = 8000  # after an outage, or when all had gone, how long the clocks wait for the others
RETURN_MS: Final = 3000  # the least that is left on the clock of a player who has just come back
MISSES_ALLOWED: Final = 3  # turns in a row


def stand_in(change: Change, member: Member) -> None:
    if member.connection or member.automatic:
        raise RefusalError("stale", "That player needs no stand-in.")
    change.put(structs.replace(member, stand_in=True))


def miss_turn(change: Change, member: Member) -> None:
    """The table has had to move for them. Version 1 waited for a connected player every time."""
    if change.table.version > 1:
        missed = member.missed + 1
        change.put(structs.replace(member, missed=missed, stand_in=missed >= MISSES_ALLOWED))


def take_back(change: Change, member: Member, *, restart: bool = True) -> None:
    """If a bot is standing in, the member plays again, with a whole turn's time."""
    table, seat = change.table, change.table.seat_of(member.id)
    if not member.stand_in:
        return
    round = table.round
    if restart and round and not round.simultaneous and seat in round.seats_to_move:
        table.restart_clock(max(table.turn.began, change.at))
    passed = tuple(other for other in table.turn.passed if other != seat)  # its pass is not theirs
    table.turn = structs.replace(table.turn, passed=passed)
    if table.version > 1 and table.timed_out_seat == seat:
        table.timed_out_seat = None
    change.put(structs.replace(member, stand_in=False))


def rate_link(change: Change, action: RateLink) -> None:
    member = next((one for one in change.table.members if one.connection == action.connection), None)
    if member is None or member.poor_link == action.poor:
        raise RefusalError("stale", "That is no news of anyone's connection.")
    change.put(structs.replace(member, poor_link=action.poor))
    change.table_changed, change.link_changed = False, True


def make_up_time(change: Change, member: Member) -> None:
    """A player is back, who may never have seen the call or the look that they were given time for.

    Each has only so much time to give back, so reconnecting again and again cannot stall the table.
    """
    table, seat = change.table, change.table.seat_of(member.id)
    if table.version < 5 or seat is None or table.status != "playing" or not table.round or member.stand_in:
        return
    turn, limit = table.turn, time_limit(table, table.round)
    if limit and limit.kind != "race" and seat in awaited(table, table.round):
        short = change.at + min(limit.ms, RETURN_MS) - (turn.began + limit.ms)
        given = min(max(0, short), GRACE_MS - turn.made_up)
        table.turn = structs.replace(turn, began=turn.began + given, made_up=turn.made_up + given)

    def renewed(look: Look) -> Look:
        left_at = change.at if member.connection else member.away_since
        if look.event.seat != seat or look.until + look.late <= left_at:
            return look
        return structs.replace(look, late=min(change.at + LOOK_MS - look.until, GRACE_MS))

    table.looks = tuple(map(renewed, table.looks))


def interrupt(change: Change, lost: tuple[str, ...]) -> None:
    """Start every clock afresh, so that nobody is charged for time in which they could not play."""
    table = change.table
    for member in table.people:
        if member.connection is None or member.connection in lost:
            change.put(structs.replace(member, connection=None, away_since=change.at))
    missing = any(not one.connection and not one.automatic for one in table.members if one.id in table.seats)
    table.restart_clock(change.at + REGROUP_MS * missing)
    if table.version > 1:
        _bring_forward(table, change.at)
    change.round_changed = True


def _bring_forward(table: Table, now: int) -> None:
    """If the wall clock has gone back, no wait may stay in what was its future."""
    table.waiting_since = now
    table.held_since = None if table.held_since is None else now
    table.pause = table.pause and structs.replace(table.pause, since=min(table.pause.since, now))
    table.settled_at = min(table.settled_at, now + DEAL_MS)
    table.looks = tuple(structs.replace(look, until=min(look.until, now + LOOK_MS)) for look in table.looks)
    claims = (
        structs.replace(claim, made_at=min(claim.made_at, now), due=min(claim.due, now + lag_cap(table)))
        for claim in table.turn.claims
    )
    table.turn = structs.replace(table.turn, claims=tuple(claims), passed_at=min(table.turn.passed_at, now))
