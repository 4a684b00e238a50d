"""People who have a seat and are not playing it: a bot stands in for them, or the clocks wait."""

from typing import Final

from msgspec import structs

from cardnight.games.errors import RefusalError
from cardnight.tables.dealing import DEAL_MS
from cardnight.tables.races import LAG_CAP_MS
from cardnight.tables.state import Change, Member, Table
from cardnight.tables.turns import LOOK_MS

REGROUP_MS: Final = 8000  # after a pause or an outage, how long the clocks wait for the others to return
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


def pause(change: Change, member: Member) -> None:
    table = change.table
    if any(one.id != member.id and (one.connection or one.id in table.seats) for one in table.people):
        raise RefusalError("not-alone", "Only a game alone against bots can be paused.")
    if table.status == "playing" and table.held_since is None:
        table.held_since = change.at


def end_pause(change: Change) -> None:
    """The clocks go on from where they stopped."""
    table = change.table
    if table.held_since is not None:
        lasted, table.held_since = change.at - table.held_since, None
        table.restart_clock(table.turn.began + lasted)
        table.settled_at += lasted
        change.round_changed = True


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
    table.settled_at = min(table.settled_at, now + DEAL_MS)
    table.looks = tuple(structs.replace(look, until=min(look.until, now + LOOK_MS)) for look in table.looks)
    claims = (
        structs.replace(claim, made_at=min(claim.made_at, now), due=min(claim.due, now + LAG_CAP_MS))
        for claim in table.turn.claims
    )
    table.turn = structs.replace(table.turn, claims=tuple(claims), passed_at=min(table.turn.passed_at, now))
