"""A table's turns: which one a command was meant for, and what a move does to the clocks."""

from typing import Final

from msgspec import structs

from cardnight.games.errors import RefusalError
from cardnight.games.events import LOOK, Events
from cardnight.games.protocol import Move
from cardnight.games.round import Round
from cardnight.tables.roster import Member
from cardnight.tables.state import Look, Table, Turn

LOOK_MS: Final = 5000
EVENT_MS: Final = 300  # about how long it takes to see one thing happen
MOST_EVENTS: Final = 6  # a longer move is not waited for any longer


def round_at(table: Table, step: int) -> Round:
    """The round in play, if it is still in the turn that it was in at `step`."""
    if table.round is None or table.status != "playing":
        raise RefusalError("no-round", "No round is being played.")
    if table.paused:
        raise RefusalError("paused", "The table is paused.")
    if not table.turn.step <= step <= table.step:
        raise RefusalError("too-late", "Too late: play has moved on.")
    return table.round


def seat_for(table: Table, member: Member) -> int:
    seat = table.seat_of(member.id)
    if seat is None:
        raise RefusalError("not-seated", "You are watching this round.")
    return seat


def awaited(table: Table, round: Round) -> list[int]:
    """The seats that have yet to answer in this turn."""
    turn = table.turn
    if not turn.passed and not turn.claims:
        return round.seats_to_move
    answered = {*turn.passed, *(table.seat_of(claim.member) for claim in turn.claims)}
    return [seat for seat in round.seats_to_move if seat not in answered]


def advance(table: Table, before: Round, after: Round, move: Move, events: Events, at: int) -> None:
    """A move begins a new turn, unless several seats share this one."""
    table.step += 1
    table.settled_at = at + EVENT_MS * min(len(events), MOST_EVENTS)
    if before.simultaneous and after.simultaneous:
        touched = table.turn.touched | dict.fromkeys(_moved(events), table.step)
        table.turn = structs.replace(table.turn, touched=touched, movers=(*table.turn.movers, move.seat or 0))
    else:
        table.turn = Turn(table.step, at, opener=move.seat or 0)

    if table.looks:
        moved = _moved(events)
        lasting = (one for one in table.looks if one.until + one.late > at)
        table.looks = tuple(one for one in lasting if one.event.source not in moved)
    for event in events:
        if event.kind == LOOK and event.seat is not None and not table.at_seat(event.seat).automatic:
            table.looks += (Look(event, at + LOOK_MS),)

    # A side step can fall in another's turn, and the turn that follows it has its own time.
    if table.timed_out_seat is not None and (
        table.timed_out_seat not in after.seats_to_move or (before.side_step and not after.side_step)
    ):
        table.timed_out_seat = None


def _moved(events: Events) -> set[str]:
    """The places that a card left or reached."""
    return {place for one in events if one.source and one.target for place in (one.source, one.target)}
