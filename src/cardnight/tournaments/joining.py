"""Coming and going: entering, leaving, connecting, and who is the organiser."""

from typing import Final, Literal

from msgspec import structs

from cardnight.games.errors import RefusalError
from cardnight.tables.actions import Admit, Arrive
from cardnight.tables.commands import Join
from cardnight.tables.dealing import REMOVED_KEPT
from cardnight.tables.roster import Member
from cardnight.tables.seating import MAX_WATCHERS
from cardnight.tables.text import look_of, told_apart
from cardnight.tournaments.plan import MOST_PLAYERS
from cardnight.tournaments.state import Tournament

Door = Literal["open", "late", "full", "closed", "finished"]

_SHUT: Final = {
    "full": ("tournament-full", f"This tournament is full: it has {MOST_PLAYERS} players. You can watch."),
    "closed": ("entries-closed", "The last stage before the final has begun. You can watch."),
    "finished": ("tournament-finished", "This tournament has finished."),
}


def door(tournament: Tournament) -> Door:
    if tournament.status == "finished":
        return "finished"
    if tournament.stage >= tournament.plan.stages:
        return "closed"
    if sum(not one.watch for one in tournament.people) >= MOST_PLAYERS:
        return "full"
    return "late" if tournament.stage else "open"


def add_member(tournament: Tournament, name: str, token_hash: str, *, watch: bool) -> Member:
    _check_room(tournament, watch=watch)
    name = _unlike_the_others(tournament, name)
    member = Member(tournament.admitted, name, None, (token_hash,), watch=watch, away_since=tournament.at)
    tournament.members += (member,)
    tournament.admitted += 1
    _note_if_late(tournament, member)
    return member


def admit(tournament: Tournament, action: Admit) -> Member:
    if tournament.holder_of(action.token_hash):
        raise RefusalError("already-joined", "You are in this tournament already.")
    member = add_member(tournament, action.join.name, action.token_hash, watch=action.join.watch)
    if tournament.organiser is None:
        appoint(tournament, member)
    _connect(tournament, member, action.connection, action.tab)
    return member


def rejoin(tournament: Tournament, member: Member, join: Join) -> None:
    """A new name, or a change between playing and watching, which holds from the next stage."""
    if join.watch != member.watch:
        _check_room(tournament, watch=join.watch)
        tournament.put(member := structs.replace(member, watch=join.watch))
        _note_if_late(tournament, member)
    if join.name != member.name:
        if tournament.stage and member.id != tournament.organiser:
            raise RefusalError("organiser-only", "After the start, only the organiser changes a name.")
        rename(tournament, member, join.name)


def rename(tournament: Tournament, member: Member, name: str) -> None:
    tournament.put(structs.replace(member, name=_unlike_the_others(tournament, name, member.id)))


def let_in(tournament: Tournament, member: int) -> None:
    tournament.latecomers = tuple(one for one in tournament.latecomers if one != member)


def appoint(tournament: Tournament, member: Member) -> None:
    let_in(tournament, member.id)
    tournament.organiser, tournament.unattended = member.id, False
    tournament.put(structs.replace(member, away_since=tournament.at))


def go_unattended(tournament: Tournament) -> None:
    tournament.unattended, tournament.latecomers = True, ()


def arrive(tournament: Tournament, action: Arrive) -> None:
    _connect(tournament, tournament.arriving(action, tournament.at), action.connection, action.tab)


def disconnect(tournament: Tournament, connections: tuple[str, ...]) -> None:
    lost = [member for member in tournament.members if member.connection in connections]
    if not lost:
        raise RefusalError("stale", "That connection no longer holds a place.")
    for member in lost:
        tournament.put(structs.replace(member, connection=None, away_since=tournament.at))


def restart_waits(tournament: Tournament) -> None:
    """Everyone was cut off, so nobody's time away is held against them, and a break begins again."""
    tournament.members = tuple(structs.replace(one, away_since=tournament.at) for one in tournament.members)
    tournament.waiting_since, tournament.unattended, tournament.anyone_starts = tournament.at, False, False


def send_away(tournament: Tournament, member: Member, how: Literal["left", "removed"]) -> None:
    let_in(tournament, member.id)
    tournament.put(structs.replace(member, gone=how, connection=None))
    if not any(member.id in match.members for match in tournament.matches):  # so there is no result to keep
        tournament.members = tuple(one for one in tournament.members if one.id != member.id)
        tournament.done = {one: ids for one, ids in tournament.done.items() if one != member.id}
        if how == "removed":
            tournament.removed = (*tournament.removed, *member.token_hashes)[-REMOVED_KEPT:]
    if member.id == tournament.organiser:
        tournament.organiser = None
        late = tournament.latecomers
        if heirs := sorted(tournament.people, key=lambda one: (one.id in late, not one.connection)):
            appoint(tournament, heirs[0])
    if not tournament.people and tournament.status == "lobby":
        tournament.status = "finished"


def _connect(tournament: Tournament, member: Member, connection: str, tab: str | None) -> None:
    if tournament.deserted:
        restart_waits(tournament)
    tournament.put(structs.replace(member, connection=connection, tab=tab))
    if member.id == tournament.organiser:
        tournament.unattended = False


def _check_room(tournament: Tournament, *, watch: bool) -> None:
    way = door(tournament)
    if way == "finished" or (way in _SHUT and not watch):
        raise RefusalError(*_SHUT[way])
    if watch and sum(one.watch for one in tournament.people) >= MAX_WATCHERS:
        raise RefusalError("too-many-watchers", "Too many have joined only to watch. That needs no name.")


def _note_if_late(tournament: Tournament, member: Member) -> None:
    let_in(tournament, member.id)
    if tournament.stage and not (member.watch or tournament.unattended or member.id == tournament.organiser):
        tournament.latecomers += (member.id,)


def _unlike_the_others(tournament: Tournament, name: str, member: int | None = None) -> str:
    return told_apart(name, (one.name for one in tournament.members if one.id != member), look_of)
