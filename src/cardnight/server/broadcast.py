"""Telling each socket at a table what it may know of a change."""

from collections.abc import Iterable
from typing import Final

from cardnight.games.events import LOOK, GameEvent, seen_from
from cardnight.server.client import Client
from cardnight.server.messages import ONLOOKER, Bye, Error, Update
from cardnight.tables.projection import RoundViews, story_for, table_view
from cardnight.tables.roster import Member
from cardnight.tables.state import Change, Table
from cardnight.tables.views import RoundView

GOODBYES: Final = {
    "left": Bye("left", "You have left the table."),
    "removed": Bye("removed", "The host has removed you from the table."),
    "replaced": Bye("replaced", "Your seat is now in another tab, or on another device."),
}


def broadcast(clients: Iterable[Client], change: Change, now: int) -> None:
    table = change.table
    shared = table_view(table) if change.table_changed or change.link_changed else None
    for_all = change.table_changed or change.round_changed
    views = (
        RoundViews(table, table.round, now)
        if table.round and (for_all or change.passer is not None)
        else None
    )
    chat = (change.said,) if change.said else None
    public = seen_from(change.events, None)
    knowing = {event.seen_by for event in change.events}

    for client in clients:
        member = _holder(table, client) if shared else None
        if client.member is None:
            if member:
                tell_all(client, change, member.id, now)
            continue
        ack = _answer(client, client.member, change)
        if shared and member is None and client.member != ONLOOKER:
            _see_out(client, table, ack)
        elif ack or shared or (views and for_all) or chat:
            seat = table.seat_of(client.member)
            events = seen_from(change.events, seat) if seat in knowing else public
            round = views.of(seat) if views and (for_all or seat == change.passer) else None
            client.tell(Update(None, ack, shared, round, events or None, chat, change.by_bot))
            if round and _starts_a_clock(round, events):
                client.pings.ping()


def _starts_a_clock(round: RoundView, events: list[GameEvent]) -> bool:
    """Whether its reader's own time is running, so that it matters when the update reaches them."""
    if round.legal and round.countdown and round.countdown.kind != "race":
        return True
    return any(event.kind == LOOK and event.seat == round.seat for event in events)


def _holder(table: Table, client: Client) -> Member | None:
    return next((member for member in table.members if member.connection == client.connection), None)


def _answer(client: Client, member: int, change: Change) -> str | None:
    """The id to acknowledge, if any. A refusal is sent at once."""
    for answer in change.answers:
        if answer.member == member:
            if answer.refusal is None:
                return answer.command
            client.tell(Error(answer.refusal.code, answer.refusal.reason, answer.command))
    return None


def tell_all(client: Client, change: Change, member: int, now: int) -> None:
    table, ack = change.table, _answer(client, member, change)
    client.member = member
    seat = table.seat_of(member)
    hello, round, story = client.hello, None, None
    # A tab that resumes still holds all that it saw, and its own clock is running on its looks.
    held = hello.seen if hello.resume and hello.seen and hello.seen <= table.step else 0
    if table.round:
        views = RoundViews(table, table.round, now)
        round = views.of(seat) if held else views.on_return(seat)
    if hello.seen is not None:
        story = story_for(table, member, held, now)
    events = table.round.events(seat) if table.round and change.in_time_for_deal else None
    client.tell(Update(member, ack, table_view(table), round, events, table.chat, story=story))


def _see_out(client: Client, table: Table, ack: str | None) -> None:
    assert client.member is not None
    member = table.member(client.member)
    client.member = None
    if ack:
        client.tell(Update(ack=ack))
    # A connection that was only given up for lost may come back by itself.
    if member.gone or member.connection:
        client.tell(GOODBYES[member.gone or "replaced"])
    client.link.close()
