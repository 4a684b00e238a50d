"""Telling each socket at a table what it may know of a change."""

from collections.abc import Iterable
from typing import Final

from cardnight.games.events import seen_from
from cardnight.server.messages import Bye, Error, Update
from cardnight.server.visitor import Visitor
from cardnight.tables.sight import RoundViews, round_view_changed, table_view, table_view_changed
from cardnight.tables.state import Change, Member, Table
from cardnight.tables.story import story_for

GOODBYES: Final = {
    "left": Bye("left", "You have left the table."),
    "removed": Bye("removed", "The host has removed you from the table."),
    None: Bye("replaced", "Your seat is now in another tab, or on another device."),
}


def tell_change(visitors: Iterable[Visitor], before: Table, change: Change, now: int) -> None:
    table = change.table
    reseated = before.members is not table.members
    shared = table_view(table) if table_view_changed(before, table) else None
    views = RoundViews(table, table.round, now) if table.round and round_view_changed(before, table) else None
    chat = table.chat[-1:] if table.chat is not before.chat else None
    public = seen_from(change.events, None)
    knowing = {event.seen_by for event in change.events}
    by_bot = len(table.bot_moves) > len(before.bot_moves)

    for visitor in visitors:
        member = _holder(table, visitor) if reseated else None
        if visitor.member is None:
            if member:
                _tell_all(visitor, table, member, _answer(visitor, member.id, change), now)
            continue
        ack = _answer(visitor, visitor.member, change)
        if reseated and member is None:
            _see_out(visitor, table, ack)
        elif ack or shared or views or chat:
            seat = table.seat_of(visitor.member)
            events = seen_from(change.events, seat) if seat in knowing else public
            round = views.of(seat) if views else None
            visitor.tell(Update(None, ack, shared, round, events or None, chat, by_bot))


def _holder(table: Table, visitor: Visitor) -> Member | None:
    return next((member for member in table.members if member.connection == visitor.connection), None)


def _answer(visitor: Visitor, member: int, change: Change) -> str | None:
    """The id to acknowledge, if any. A refusal is sent at once."""
    for answer in change.answers:
        if answer.member == member:
            if answer.refusal is None:
                return answer.command
            visitor.tell(Error(answer.refusal.code, answer.refusal.reason, answer.command))
    return None


def _tell_all(visitor: Visitor, table: Table, member: Member, ack: str | None, now: int) -> None:
    visitor.member = member.id
    seat = table.seat_of(member.id)
    hello, round, story = visitor.hello, None, None
    # A tab that resumes still holds all that it saw, and its own clock is running on its looks.
    held = hello.seen if hello.resume and hello.seen and hello.seen <= table.step else 0
    if table.round:
        views = RoundViews(table, table.round, now)
        round = views.of(seat) if held else views.on_return(seat)
    if hello.seen is not None:
        story = story_for(table, member.id, held, now)
    # Someone who arrives just as the cards are dealt sees them dealt.
    dealt = table.round is not None and now < table.settled_at == table.turn.began
    events = table.round.events(seat) if table.round and dealt else None
    visitor.tell(Update(member.id, ack, table_view(table), round, events, table.chat, story=story))


def _see_out(visitor: Visitor, table: Table, ack: str | None) -> None:
    assert visitor.member is not None
    member = table.member(visitor.member)
    visitor.member = None
    if ack:
        visitor.tell(Update(ack=ack))
    # A connection that was only given up for lost may come back by itself.
    if member.gone or member.connection:
        visitor.tell(GOODBYES[member.gone])
    visitor.link.close()
