"""Races, such as a snap. A move may be held as a claim, so that the quicker network does not win.

With a clock, the quicker hand wins. With none, everyone answers first, and claims go in seat order.
"""

from typing import Final

from msgspec import structs

from cardnight.games.errors import IllegalMoveError, RefusalError
from cardnight.games.protocol import Clock, Move
from cardnight.games.round import Round
from cardnight.tables.roster import Member
from cardnight.tables.state import Change, Claim, Table
from cardnight.tables.turns import awaited, round_at

LAG_CAP_MS: Final = 250  # the most of a round trip that is made up for
POOR_LAG_CAP_MS: Final = 500  # the same, for a player whose link the whole table can see is poor


def lag_cap(table: Table) -> int:
    """How long a move may be on its way. A table waits longer only if one of its players needs that."""
    poor = any(one.poor_link and one.connection and one.id in table.seats for one in table.members)
    return POOR_LAG_CAP_MS if poor else LAG_CAP_MS


def hold(
    change: Change, round: Round, clock: Clock, member: Member, move: Move, step: int, command: str | None
) -> bool:
    """Hold a move for as long as one that comes before it may be on its way. Returns False if none can be."""
    table, turn = change.table, change.table.turn
    made_at = change.at - min(change.lag, POOR_LAG_CAP_MS if member.poor_link else LAG_CAP_MS)
    if move.seat in turn.passed:
        raise RefusalError("passed", "You have passed.")
    if not table.settings.untimed and made_at > turn.began + clock.seconds * 1000:
        raise RefusalError("too-late", "Too late: the window has closed.")
    in_seat_order = table.settings.untimed and table.version > 1
    if in_seat_order:
        if not round.contested(move):
            return False
        rivals = any(not table.at_seat(seat).automatic for seat in awaited(table, round) if seat != move.seat)
    else:
        # Only a person has a network to be slowed by, so with no such rival there is nothing to wait for.
        out = (move.seat, *(turn.passed if table.version > 2 else ()))
        rivals = any(table.at_seat(seat).connection for seat in round.seats_to_move if seat not in out)
    if not rivals and not turn.claims:
        return False
    if any(held.move == move for held in turn.claims):
        raise RefusalError("already-made", "You have made that move already.")

    def order(held: Claim) -> tuple[bool, int]:
        if held.due:
            return False, 0 if in_seat_order else held.made_at
        return True, (table.seats.index(held.member) - turn.opener) % len(table.seats)

    due = 0 if in_seat_order else made_at + lag_cap(table) * rivals
    claim = Claim(made_at, due, str(move), step, member.id, command)
    table.turn = structs.replace(turn, claims=tuple(sorted((*turn.claims, claim), key=order)))
    change.round_changed = in_seat_order  # to the others it looks like a pass
    return True


def take_first(change: Change) -> Claim:
    table = change.table
    if not table.turn.claims:
        raise RefusalError("stale", "No move is being held.")
    claim, *rest = table.turn.claims
    if not claim.due:
        # Everyone has answered, so the rest follow at once. Whoever may snap again has their time afresh.
        rest = [structs.replace(other, due=change.at) for other in rest]
        table.turn = structs.replace(table.turn, began=change.at, hurried=False)
    table.turn = structs.replace(table.turn, claims=tuple(rest))
    change.round_changed = table.settings.untimed  # even if it fails, its maker is awaited again
    return claim


def is_held(table: Table, member: int, command: str) -> bool:
    """Whether a command is a claim, which is answered when it is settled."""
    return any(claim.member == member and claim.command == command for claim in table.turn.claims)


def sit_out(change: Change, seat: int, step: int) -> None:
    table = change.table
    clock = round_at(table, step).clock
    if not (clock and clock.race):
        raise RefusalError("nothing-to-pass", "There is no race to sit out.")
    if seat not in table.turn.passed:
        table.turn = structs.replace(table.turn, passed=(*table.turn.passed, seat))
        # In a timed race a pass is not told to the others: it would show that its maker knows of no match.
        change.round_changed = table.settings.untimed
        if not table.at_seat(seat).automatic:
            table.turn, change.passer = structs.replace(table.turn, passed_at=change.at), seat


def check_untouched(table: Table, move: Move, step: int) -> None:
    """The card that the player aimed at must still be there, and not another in its place."""
    if any(table.turn.touched.get(place, 0) > step for place in move.places):
        raise IllegalMoveError("card-gone", "Someone got to that card first.")
