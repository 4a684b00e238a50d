"""Coming and going: joining, leaving, connecting, and who is host."""

from typing import Final, Literal

from msgspec import structs

from cardnight.bots.levels import CHARACTERS
from cardnight.games.errors import RefusalError
from cardnight.games.protocol import MAX_PLAYERS
from cardnight.tables import dealing, pausing, presence, version1
from cardnight.tables.actions import Admit, Arrive, Depart
from cardnight.tables.commands import Join
from cardnight.tables.roster import OFFER_MS, Member
from cardnight.tables.state import Change, Table
from cardnight.tables.text import look_of, told_apart

MAX_WATCHERS: Final = 12

_BOT_NAMES: Final = ("Tortoise", "Parrot", "Leopard", "Hare", "Hornbill", "Antelope")
_SHUT: Final = {
    "closed": ("table-closed", "This table has finished: everyone has left. Start a new one."),
    "locked": ("table-locked", "This table is locked. Ask its host to unlock it."),
    "full": ("table-full", "All six seats are taken. You can watch until one is free."),
}


def door(table: Table) -> Literal["open", "full", "locked", "closed"]:
    if table.status == "closed":
        return "closed"
    if table.locked:
        return "locked"
    return "open" if _has_seat_for_a_person(table) else "full"


def add_member(
    table: Table, name: str, *, bot: str | None = None, token_hash: str | None = None, at: int = 0
) -> Member:
    dealing.forget_the_gone(table)
    name = _unlike_the_others(table, name)
    member = Member(table.admitted, name, bot, (token_hash,) if token_hash else (), away_since=at)
    table.members += (member,)
    table.admitted += 1
    return member


def add_bot(table: Table, level: str) -> None:
    if sum(not member.gone and not member.watch for member in table.members) >= MAX_PLAYERS:
        raise RefusalError("table-full", "All six seats are taken.")
    add_member(table, _name_for_bot(table, level), bot=level)


def _name_for_bot(table: Table, level: str) -> str:
    # Before version 4, a character's id could only be the name of a host's own bot.
    if table.version > 3 and level in CHARACTERS.get(table.settings.game, ()):
        return level.capitalize()
    taken = {member.name for member in table.members}
    return next((name for name in _BOT_NAMES if name not in taken), _BOT_NAMES[0])


def admit(change: Change, action: Admit) -> Member:
    table, join = change.table, action.join
    way = door(table)
    if way != "open" and not (way == "full" and join.watch):
        raise RefusalError(*_SHUT[way])
    if table.holder_of(action.token_hash):
        raise RefusalError("already-joined", "You are at this table already.")
    if join.watch:
        _check_room_to_watch(table)
    if not any(one.connection and one.id != table.host and not one.watch for one in table.people):
        dealing.await_deal(change)  # nobody has been kept waiting until now
    member = add_member(table, join.name, token_hash=action.token_hash)
    member = structs.replace(member, watch=join.watch, tab=action.tab)
    _connect(change, member, action.connection)
    return member


def rejoin(change: Change, member: Member, join: Join) -> None:
    """A new name, or a change between playing and watching, which holds from the next deal."""
    table = change.table
    if member.watch and not join.watch and not _has_seat_for_a_person(table):
        raise RefusalError(*_SHUT["full"])
    if join.watch and not member.watch:
        _check_room_to_watch(table)
    change.put(structs.replace(member, name=_unlike_the_others(table, join.name, member), watch=join.watch))
    if table.version == 1:
        dealing.decide_early(change)


def offer_seat(change: Change, member: Member, token_hash: str) -> None:
    change.put(structs.replace(member, offer=(token_hash, change.at + OFFER_MS)))


def arrive(change: Change, action: Arrive) -> None:
    table = change.table
    member = table.arriving(action, change.at)
    table.note_seen(member.id, action.seen)
    _connect(change, structs.replace(member, tab=action.tab), action.connection)
    presence.make_up_time(change, member)


def _connect(change: Change, member: Member, connection: str) -> None:
    table = change.table
    change.in_time_for_deal = table.deal_on_arrival or dealing.in_the_air(change)
    pausing.end_hold(change)
    if table.deserted:
        presence.interrupt(change, ())
        presence.take_back(change, member, restart=False)
    else:
        presence.take_back(change, member)
    change.put(structs.replace(member, connection=connection, stand_in=False))
    if all(other.connection or other.automatic for other in table.members if other.id in table.seats):
        table.restart_clock(min(table.turn.began, max(change.at, table.settled_at)))
    if member.id == (table.people[0].id if table.version == 1 else table.owner):
        _make_host(change, member.id)
    if table.deal_on_arrival:
        dealing.deal(change)


def depart(change: Change, action: Depart) -> None:
    for member in change.table.members:
        if member.connection == action.connection:
            change.table.note_seen(member.id, action.seen)
            change.put(structs.replace(member, connection=None, away_since=change.at))
            return
    raise RefusalError("stale", "That connection no longer holds a seat.")


def arrange(change: Change, order: tuple[int, ...]) -> None:
    table = change.table
    if len({table.member(id).id for id in order}) < len(order):
        raise RefusalError("bad-order", "That order names a player twice.")
    rest = sorted((one.id for one in table.members if one.id not in order), key=table.place_of)
    table.order, change.table_changed = (*order, *rest), True
    if table.status == "lobby":
        table.starter = -1  # whoever is first in the list leads


def pass_host(change: Change) -> None:
    """To a player who is here, failing that a watcher, and failing that whoever has been here longest."""
    people = sorted(change.table.people, key=lambda member: (not member.connection, member.watch))
    _make_host(change, people[0].id if people else None)


def _make_host(change: Change, member: int | None) -> None:
    if member != change.table.host:
        change.table.host, change.table_changed = member, True
        dealing.await_deal(change)


def send_away(change: Change, member: Member, how: Literal["left", "removed"]) -> None:
    table = change.table
    change.put(structs.replace(member, gone=how, connection=None))
    if table.host == member.id:
        pass_host(change)
    if not table.people:
        table.status = "closed"
        return
    if table.owner == member.id:
        # A watcher who has the job only until a player is back does not keep it.
        heir = min(table.people, key=lambda one: (one.watch, one.id != table.host, not one.connection))
        table.owner = heir.id
        if heir.connection and table.version > 1:
            _make_host(change, heir.id)
    if table.version == 1 or table.settings.match == "knockout":
        dealing.decide_early(change)


def _unlike_the_others(table: Table, name: str, member: Member | None = None) -> str:
    others = (other.name for other in table.members if member is None or other.id != member.id)
    return told_apart(name, others, version1.look_of if table.version == 1 else look_of)


def _has_seat_for_a_person(table: Table) -> bool:
    return sum(not member.watch for member in table.people) < MAX_PLAYERS


def _check_room_to_watch(table: Table) -> None:
    if sum(member.watch for member in table.people) >= MAX_WATCHERS:
        raise RefusalError("too-many-watchers", f"{MAX_WATCHERS} people are watching already.")
