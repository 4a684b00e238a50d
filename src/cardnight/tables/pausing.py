"""Stopping a table's clocks. A *pause* is asked for in front of everyone, and a *hold* is for a game alone.

While either lasts, `held_since` is the moment at which the clocks stand.
"""

from typing import Final

from msgspec import structs

from cardnight.games.errors import RefusalError
from cardnight.tables.roster import Member
from cardnight.tables.state import Change, Pause, Table
from cardnight.tables.turns import seat_for

PAUSES_ALLOWED: Final = 3  # for each player in a round


def hold(change: Change, member: Member) -> None:
    table = change.table
    if any(one.id != member.id and (one.connection or one.id in table.seats) for one in table.people):
        raise RefusalError("not-alone", "That is for a game alone against bots. Send `pause-table` instead.")
    if table.status == "playing" and table.held_since is None:
        table.held_since = change.at


def end_hold(change: Change) -> None:
    """The clocks go on from where they stopped, unless the table is paused."""
    table = change.table
    if table.held_since is not None and not table.paused:
        keep_still(change)
        table.held_since, change.round_changed = None, True


def keep_still(change: Change) -> None:
    """Move the stopped clocks up to now, so that whatever this entry does to them finds no time gone."""
    table = change.table
    if table.held_since is not None:
        lasted, table.held_since = change.at - table.held_since, change.at
        table.restart_clock(table.turn.began + lasted)
        table.settled_at += lasted


def pause(change: Change, member: Member) -> None:
    table = change.table
    if table.status != "playing":
        raise RefusalError("no-round", "No round is being played.")
    seat_for(table, member)
    if table.pause:
        return
    if table.pausers.count(member.id) >= PAUSES_ALLOWED:
        raise RefusalError("too-many-pauses", f"You have paused this round {PAUSES_ALLOWED} times already.")
    table.pause, change.table_changed = Pause(member.id, change.at), True
    table.pausers += (member.id,)


def begin_when_fair(change: Change) -> None:
    """A pause waits for the end of a snap window or a call, where more time would be an advantage."""
    table = change.table
    if table.pause and table.round and (table.settings.untimed or not table.round.clock):
        keep_still(change)
        table.pause = structs.replace(table.pause, begun=True)
        table.held_since, change.table_changed = change.at, True


def let_anyone_resume(change: Change) -> None:
    table = change.table
    if table.pause is None:
        raise RefusalError("stale", "The table is not paused.")
    table.pause, change.table_changed = structs.replace(table.pause, anyone_resumes=True), True


def resumers(table: Table, pause: Pause) -> list[int]:
    """Whoever paused, and the host. If the one has left, or both take too long, anyone."""
    anyone = pause.anyone_resumes or table.member(pause.by).gone
    return [one.id for one in table.people if anyone or one.id in (pause.by, table.host)]


def resume(change: Change, member: Member) -> None:
    table = change.table
    if table.pause is None:
        return
    if member.id not in resumers(table, table.pause):
        raise RefusalError("not-your-pause", "Only the host, or whoever paused, can resume for now.")
    if table.paused:
        for one in table.people:
            if not one.connection:  # they have their whole time to come back, before a bot stands in
                change.put(structs.replace(one, away_since=change.at))
    table.pause, change.table_changed = None, True
    end_hold(change)
