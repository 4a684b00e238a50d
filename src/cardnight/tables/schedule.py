"""What the table does next if nobody does anything, and when. Deadlines follow from the state alone."""

from collections.abc import Iterator
from typing import Final, Literal
from zlib import crc32

from msgspec import Struct

from cardnight.bots.levels import DEFAULT_LEVEL, SNAP_AGAIN_MS, reaction_ms
from cardnight.games.events import GIVE, SWAP
from cardnight.games.protocol import Clock
from cardnight.games.round import Round
from cardnight.tables.actions import (
    Action,
    BotMove,
    Expire,
    LetAnyoneDeal,
    LetAnyoneResume,
    PassHost,
    Settle,
    StandIn,
)
from cardnight.tables.dealing import dealers
from cardnight.tables.races import LAG_CAP_MS, lag_cap
from cardnight.tables.settings import TEMPO
from cardnight.tables.state import Look, Table
from cardnight.tables.turns import LOOK_MS, awaited

PATIENCE_MS: Final = 45_000  # before a bot stands in, a side step is settled, or a player may be hurried
HOST_AWAY_MS: Final = 10_000  # long enough for a reload
DEALER_MS: Final = 90_000  # before those who are waiting for a deal may ask for it themselves
PAUSE_MS: Final = 5 * 60_000  # before anyone may end a pause
GRACE_MS: Final = 10_000  # the most that a turn waits for a network, beyond its own time
THINK_MS: Final = (550, 950)
FOLLOW_MS: Final = 850  # at any speed, a swap or a give has this long to be followed by eye
CLOSING_MS: Final = 150  # from the last pass to the close: the same however long the bots take to answer


class AskBot(Struct, frozen=True):
    """A bot's answer is not known until it is asked, so this is no action yet: `BotMove` is."""

    step: int
    seat: int
    level: str
    overdue: bool = False


class Grace(Struct, frozen=True, gc=False):
    """A person has had their time since `since`. What their network took of it is theirs, up to `until`."""

    connection: str
    since: int
    until: int


class Due(Struct, frozen=True, gc=False):
    at: int
    task: Action | AskBot
    grace: Grace | None = None  # only the server that has the connection can tell how much is owed


class Limit(Struct, frozen=True, gc=False):
    kind: Literal["race", "call", "turn"]
    ms: int


def next_due(table: Table, pace: float = 1) -> Due | None:
    """`pace` is the server's own factor on the table's speed. A table with nobody at it waits for ever."""
    if table.deserted or (table.held_since is not None and not table.paused):
        return None
    soonest = None
    for due in _dues(table, pace):
        if soonest is None or due.at < soonest.at:
            soonest = due
    return soonest


def time_limit(table: Table, round: Round) -> Limit | None:
    """How long the present turn may last."""
    settings = table.settings
    if (clock := round.clock) and not settings.untimed:
        return Limit("race" if clock.race else "call", clock.seconds * 1000)
    if settings.turn_seconds:
        ms = settings.turn_seconds * 1000
    elif round.side_step and not settings.untimed:
        ms = PATIENCE_MS
    else:
        return None
    return None if table.alone else Limit("turn", ms)  # bots do not mind waiting


def has_queue(table: Table) -> bool:
    """Whether someone here wants to play and is not in this round. Then the unseated may hurry it too."""
    return any(one.connection and not one.watch and one.id not in table.seats for one in table.members)


def _dues(table: Table, pace: float) -> Iterator[Due]:
    for member in table.members:
        if member.connection or member.bot or member.gone:
            continue
        if not member.stand_in and not table.paused:
            yield Due(member.away_since + PATIENCE_MS, StandIn(member.id))
        if member.id == table.host:
            yield Due(member.away_since + HOST_AWAY_MS, PassHost())
    if table.pause and table.pause.begun:
        if not table.pause.anyone_resumes:
            yield Due(table.pause.since + PAUSE_MS, LetAnyoneResume())
    elif table.round and table.status == "playing":
        clock = table.round.clock
        if clock and clock.race:
            yield from _in_a_race(table, table.round, clock, pace)
        else:
            yield from _in_a_turn(table, table.round, clock, pace)
    elif not table.anyone_deals and not table.tournament:
        may = dealers(table)
        if any(one.connection and not one.watch and one.id not in may for one in table.members):
            yield Due(table.waiting_since + DEALER_MS, LetAnyoneDeal())


def _in_a_turn(table: Table, round: Round, clock: Clock | None, pace: float) -> Iterator[Due]:
    tempo = pace * TEMPO[table.settings.speed]
    began = table.turn.began
    if clock and not table.settings.untimed:
        # The lag cap again: a call that was made in time may still be on its way.
        ends = Due(began + clock.seconds * 1000 + LAG_CAP_MS, Expire(table.step))
        yield _with_grace(table, ends, next(iter(round.seats_to_move), None))
    for seat in awaited(table, round):
        member = table.at_seat(seat)
        if member.automatic or seat == table.timed_out_seat:
            ready, look = began, None
            if not clock and not round.simultaneous:
                # Let people see the last move happen, and finish looking at their cards.
                ready += int((table.settled_at - ready) * tempo) if table.settled_at > ready else 0
                if table.looks:
                    look = max(table.looks, key=lambda one: one.until + one.late)
                    ready = max(ready, look.until + look.late)
            ready += int(_spread(table, seat, THINK_MS) * tempo)
            if any(event.kind in (SWAP, GIVE) for event in round.events(None)):
                ready = max(ready, began + int(FOLLOW_MS * pace))
            ask = AskBot(table.step, seat, member.bot or DEFAULT_LEVEL, overdue=not member.automatic)
            due = Due(ready, ask)
            yield _with_grace(table, due, look.event.seat, look) if look else due
        elif (deadline := _deadline(table, round)) is not None:
            due = Due(deadline, AskBot(table.step, seat, DEFAULT_LEVEL, overdue=True))
            yield _with_grace(table, due, seat)


def _with_grace(table: Table, due: Due, seat: int | None, look: Look | None = None) -> Due:
    """`due` ends a seat's turn, or its look, so it waits if the network has taken some of that time."""
    if seat is None or (member := table.at_seat(seat)).automatic:
        return due
    since, given = (look.until - LOOK_MS, look.late) if look else (table.turn.began, table.turn.made_up)
    until = due.at + GRACE_MS - given
    if member.connection:
        return Due(due.at, due.task, Grace(member.connection, since, until))
    return Due(max(due.at, min(member.away_since + GRACE_MS, until)), due.task)


def _in_a_race(table: Table, round: Round, clock: Clock, pace: float) -> Iterator[Due]:
    turn, untimed = table.turn, table.settings.untimed
    racers = [(seat, table.at_seat(seat)) for seat in awaited(table, round)]
    bots = {seat: one.bot or DEFAULT_LEVEL for seat, one in racers if one.automatic}
    people = [seat for seat, one in racers if not one.automatic]
    beat = int(THINK_MS[0] * pace * TEMPO[table.settings.speed])
    if turn.claims and (turn.claims[0].due or not people or not untimed):
        yield Due(turn.claims[0].due, Settle(table.step))
    if not turn.claims and not untimed:
        yield Due(turn.began + clock.seconds * 1000 + lag_cap(table), Expire(table.step))

    if not people and not turn.claims:
        # With no person in it from the start, the discard is left for a moment, to be seen.
        since = max(turn.passed_at, turn.began) if turn.passed_at else turn.began + beat
        yield _closing(table, clock, bots, since)
    elif untimed:  # people go first, and the bots have what is left
        deadline, ready = _deadline(table, round), max(turn.began, table.settled_at) + beat
        for seat in people:
            if (passes := ready if seat == table.timed_out_seat else deadline) is not None:
                yield Due(passes, BotMove(table.step, seat, None, overdue=True))
    else:
        for seat, level in bots.items():
            at = max(turn.began + _spread(table, seat, reaction_ms(level)), table.settled_at + THINK_MS[0])
            if at < turn.began + clock.seconds * 1000:
                yield Due(at, AskBot(table.step, seat, level))


def _closing(table: Table, clock: Clock, bots: dict[int, str], since: int) -> Due:
    """No person is left in the race, so the bots answer at once, in the order that their reactions give."""
    reactions = {
        seat: _spread(table, seat, reaction_ms(level)) + SNAP_AGAIN_MS * table.turn.movers.count(seat)
        for seat, level in bots.items()
    }
    first = min(reactions, key=reactions.__getitem__, default=None)
    if first is not None and (table.settings.untimed or reactions[first] < clock.seconds * 1000):
        return Due(since, AskBot(table.step, first, bots[first]))
    return Due(max(since + CLOSING_MS, table.settled_at), Expire(table.step))


def _deadline(table: Table, round: Round) -> int | None:
    if table.turn.hurried:
        return table.turn.began
    limit = time_limit(table, round)
    return table.turn.began + limit.ms if limit and limit.kind == "turn" else None


def _spread(table: Table, seat: int, bounds: tuple[int, int]) -> int:
    """A time between the bounds that looks random, is the same on every server, and tells nothing."""
    low, high = bounds
    return low + crc32(f"{table.code}:{table.turn.step}:{seat}".encode()) % (high - low)
