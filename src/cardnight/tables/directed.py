"""A table that a tournament runs. It has no host: its seats, names and deals all come from there."""

from typing import TypeAlias

from msgspec import structs

from cardnight.games.errors import RefusalError
from cardnight.tables import commands, dealing, seating
from cardnight.tables.actions import Amend, OpenForTournament
from cardnight.tables.roster import Member
from cardnight.tables.state import Change, Table

# A pause would run down the tournament's clock, which suits whoever is ahead.
_Withheld: TypeAlias = commands.Join | commands.Start | commands.Pause | commands.PauseTable


def seat_and_deal(table: Table, opening: OpenForTournament) -> None:
    table.tournament, table.locked = opening.tournament, True
    table.members = tuple(
        Member(one.member, one.name, token_hashes=(one.token_hash,), away_since=table.at, stand_in=one.away)
        for one in opening.players
    )
    table.order = tuple(one.member for one in opening.players)
    dealing.deal(Change(table, table.at))


def check(command: commands.Command) -> None:
    if isinstance(command, _Withheld | commands.HostCommand):
        raise RefusalError("tournament-table", "That cannot be done at a tournament's table.")


def deal(change: Change, after: int) -> None:
    if change.table.status != "result" or after != change.table.rounds:
        raise RefusalError("already-dealt", "The cards have been dealt already.")
    dealing.deal(change)


def amend(change: Change, action: Amend) -> None:
    member = change.table.member(action.member)
    if member.gone or (member.name == action.name and not action.gone):
        raise RefusalError("stale", "That is no news of the player.")
    change.put(member := structs.replace(member, name=action.name))
    if action.gone:
        seating.send_away(change, member, action.gone)
