"""Moves at a table: each is tied to the turn that it was meant for, and a race goes to the quicker hand."""

from typing import Final

from msgspec import structs

from cardnight.games.errors import IllegalMoveError, RefusalError
from cardnight.games.events import LOOK
from cardnight.games.protocol import Move
from cardnight.games.registry import GAMES
from cardnight.games.round import Round
from cardnight.tables import dealing
from cardnight.tables.actions import BotMove
from cardnight.tables.state import Answer, Change, Claim, Look, Member, Table, Turn

LAG_CAP_MS: Final = 250
LOOK_MS: Final = 5000
EVENT_MS: Final = 300  # about how long it takes to see one thing happen


def round_at(table: Table, step: int) -> Round:
    """The round in play, if it is still in the turn that it was in at `step`."""
    if table.round is None or table.status != "playing":
        raise RefusalError("no-round", "No round is being played.")
    if not table.turn.step <= step <= table.step:
        raise RefusalError("too-late", "Too late: play has moved on.")
    return table.round


def seat_for(table: Table, member: Member) -> int:
    seat = table.seat_of(member.id)
    if seat is None:
        raise RefusalError("not-seated", "You are watching this round.")
    return seat


def make_move(change: Change, member: Member, text: str, step: int, command: str | None, lag: int) -> bool:
    """Play a move, or hold it as a claim in a race. Returns whether it was played."""
    table = change.table
    round = round_at(table, step)
    seat = seat_for(table, member)
    move: Move = GAMES[round.game].read_move(text)
    if move.seat != seat:
        raise IllegalMoveError("not-your-move", f"You hold seat {seat}, and that move is not one of its own.")
    _check_untouched(table, move, step)
    round.check(move)
    if command and table.timed_out_seat == seat:
        table.timed_out_seat = None
    clock = round.clock
    if clock and clock.race:
        made_at = change.at - min(lag, LAG_CAP_MS)
        if seat in table.turn.passed:
            raise RefusalError("passed", "You have passed.")
        if not table.settings.untimed and made_at > table.turn.began + clock.seconds * 1000:
            raise RefusalError("too-late", "Too late: the window has closed.")
        # Only a person has a network to be slowed by, so with no such rival there is nothing to wait for.
        contested = any(table.at_seat(rival).connection for rival in round.seats_to_move if rival != seat)
        if contested or table.turn.claims:
            _hold(
                table, Claim(made_at, made_at + LAG_CAP_MS * contested, str(move), step, member.id, command)
            )
            return False
    _play(change, round, move, by_bot=command is None)
    return True


def bot_move(change: Change, action: BotMove) -> None:
    table = change.table
    round = round_at(table, action.step)
    member = table.at_seat(action.seat)
    if not (member.automatic or action.overdue):
        raise RefusalError("stale", "The player has taken their seat back.")
    clock = round.clock
    if action.move is None:
        sit_out(table, action.seat, action.step)
    elif clock and clock.race:
        try:
            make_move(change, member, action.move, action.step, None, 0)
        except RefusalError:  # beaten to it while it was thinking
            sit_out(table, action.seat, action.step)
    else:
        if action.overdue and not round.simultaneous:
            table.timed_out_seat = action.seat
        make_move(change, member, action.move, action.step, None, 0)


def sit_out(table: Table, seat: int, step: int) -> None:
    clock = round_at(table, step).clock
    if not (clock and clock.race):
        raise RefusalError("nothing-to-pass", "There is no race to sit out.")
    if seat not in table.turn.passed:
        table.turn = structs.replace(table.turn, passed=(*table.turn.passed, seat))


def settle(change: Change, step: int) -> None:
    table = change.table
    round = round_at(table, step)
    if not table.turn.claims:
        raise RefusalError("stale", "No move is being held.")
    claim, *rest = table.turn.claims
    table.turn = structs.replace(table.turn, claims=tuple(rest))
    refusal = None
    try:
        _check_untouched(table, GAMES[round.game].read_move(claim.move), claim.step)
        _play(change, round, round.check(claim.move), by_bot=claim.command is None)
    except RefusalError as error:
        refusal = error
        # It did not act, so if its answer is lost and it is sent again, it must not pass for done.
        acted = tuple(id for id in table.done.get(claim.member, ()) if id != claim.command)
        table.done = table.done | {claim.member: acted}
    if claim.command:
        change.answers.append(Answer(claim.member, claim.command, refusal))


def expire(change: Change, step: int) -> None:
    round = round_at(change.table, step)
    clock = round.clock
    if clock is None or change.table.turn.claims:
        raise RefusalError("stale", "The clock has no move to make.")
    _play(change, round, clock.move)


def _hold(table: Table, claim: Claim) -> None:
    if any(held.move == claim.move for held in table.turn.claims):
        raise RefusalError("already-made", "You have made that move already.")
    claims = sorted((*table.turn.claims, claim), key=lambda held: held.made_at)
    table.turn = structs.replace(table.turn, claims=tuple(claims))


def _check_untouched(table: Table, move: Move, step: int) -> None:
    """The card that the player aimed at must still be there, and not another in its place."""
    for place in move.places:
        if table.turn.touched.get(place, 0) > step:
            raise IllegalMoveError("card-gone", "Someone got to that card first.")


def _play(change: Change, before: Round, move: Move, *, by_bot: bool = False) -> None:
    table, at = change.table, change.at
    if by_bot and move.seat is not None and not table.at_seat(move.seat).bot:
        table.bot_moves += (len(before.record().moves),)
    round = table.round = before.apply(move)
    events = round.open_events()
    change.events += events
    table.step += 1
    table.settled_at = at + EVENT_MS * min(len(events), 6)

    shared = before.simultaneous and round.simultaneous
    if shared or table.looks:
        moved = {place for one in events if one.source and one.target for place in (one.source, one.target)}
        table.looks = tuple(
            look for look in table.looks if look.until > at and look.event.source not in moved
        )
    if shared:
        table.turn = structs.replace(
            table.turn, touched=table.turn.touched | dict.fromkeys(moved, table.step)
        )
    else:
        table.turn = Turn(table.step, at)
    for event in events:
        if event.kind == LOOK and event.seat is not None and not table.at_seat(event.seat).automatic:
            table.looks += (Look(event, at + LOOK_MS),)

    # A side step can fall in another's turn, and the turn that follows it has its own time.
    if table.timed_out_seat is not None and (
        table.timed_out_seat not in round.seats_to_move or (before.side_step and not round.side_step)
    ):
        table.timed_out_seat = None
    if outcome := round.outcome:
        dealing.finish(change, round, outcome)
