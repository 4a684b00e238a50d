"""Races, such as a snap. The quicker hand wins, not the quicker network, so a move may be held as a claim."""

from typing import Final

from msgspec import structs

from cardnight.games.errors import IllegalMoveError, RefusalError
from cardnight.games.protocol import Clock, Move
from cardnight.games.round import Round
from cardnight.tables.state import Change, Claim, Member, Table
from cardnight.tables.turns import round_at

LAG_CAP_MS: Final = 250


def hold(
    change: Change, round: Round, clock: Clock, member: Member, move: Move, step: int, command: str | None
) -> bool:
    """Hold a move for as long as a quicker one may be on its way. Returns False if none can be."""
    table, turn = change.table, change.table.turn
    made_at = change.at - min(change.lag, LAG_CAP_MS)
    if move.seat in turn.passed:
        raise RefusalError("passed", "You have passed.")
    if not table.settings.untimed and made_at > turn.began + clock.seconds * 1000:
        raise RefusalError("too-late", "Too late: the window has closed.")
    # Only a person has a network to be slowed by, so with no such rival there is nothing to wait for.
    contested = any(table.at_seat(rival).connection for rival in round.seats_to_move if rival != move.seat)
    if not contested and not turn.claims:
        return False
    if any(held.move == move for held in turn.claims):
        raise RefusalError("already-made", "You have made that move already.")
    claim = Claim(made_at, made_at + LAG_CAP_MS * contested, str(move), step, member.id, command)
    claims = sorted((*turn.claims, claim), key=lambda held: held.made_at)
    table.turn = structs.replace(turn, claims=tuple(claims))
    return True


def take_quickest(table: Table) -> Claim:
    if not table.turn.claims:
        raise RefusalError("stale", "No move is being held.")
    claim, *rest = table.turn.claims
    table.turn = structs.replace(table.turn, claims=tuple(rest))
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
        # In a timed race a bot's pass is told to nobody: it would show that the bot knows of no match.
        change.round_changed = table.settings.untimed


def check_untouched(table: Table, move: Move, step: int) -> None:
    """The card that the player aimed at must still be there, and not another in its place."""
    if any(table.turn.touched.get(place, 0) > step for place in move.places):
        raise IllegalMoveError("card-gone", "Someone got to that card first.")
