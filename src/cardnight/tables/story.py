"""What a member is told on coming back: the round so far, and the faces that never reached their screen."""

from typing import Final

from cardnight.games.registry import GAMES
from cardnight.games.story import faces_in, retold
from cardnight.tables.state import Table
from cardnight.tables.views import Story, Told

MOVES_TOLD: Final = 300  # the latest; more would be slow to reach a phone


def story_for(table: Table, member: int, after: int, now: int) -> Story:
    """The moves that follow step `after`."""
    if table.round is None:
        return Story((), table.step)
    seat = table.seat_of(member)
    history = table.round.moves(seat)
    moves = [events for _, events in history]
    dealt = table.step - len(history) + 1
    by_bot = {dealt + 1 + number for number in table.bot_moves}

    movers = enumerate((move.seat if move else None for move, _ in history), dealt)
    own = set() if seat is None else {step for step, mover in movers if mover == seat} - by_bot

    # Whoever made a move had seen all that came before it, whatever their client says.
    seen = max(table.seen.get(member, 0), max(own, default=0) - 1)
    if seat is None and not seen:  # a newcomer has missed nothing
        seen = table.step

    told = enumerate(retold(moves, open_hand=GAMES[table.round.game].open_hand), dealt)
    first = max(after, table.step - MOVES_TOLD) + 1
    lasting = [look.until - now for look in table.looks if look.event.seat == seat and look.until > now]
    return Story(
        moves=tuple(
            Told(step, events, step in by_bot, step in own) for step, events in told if step >= first
        ),
        seen=seen,
        faces={} if table.round.over else faces_in(moves[max(0, seen + 1 - dealt) :]),
        looks_ms=max(lasting, default=0),
    )
