"""The one way out of a table: each view is built from what its reader may know."""

from typing import Final, Literal

from msgspec import UNSET, structs

from cardnight.bots.bot import Seen, seen_by
from cardnight.games.errors import RefusalError
from cardnight.games.registry import GAMES
from cardnight.games.round import Round
from cardnight.games.shuffle import seed_hash
from cardnight.games.story import faces_in, retold
from cardnight.tables import dealing, pausing, seating, turns
from cardnight.tables.roster import Member
from cardnight.tables.schedule import PATIENCE_MS, has_queue, time_limit
from cardnight.tables.state import Table
from cardnight.tables.views import (
    Countdown,
    MemberView,
    PauseView,
    Preview,
    Problem,
    RoundView,
    Story,
    TableView,
    Told,
)

MOVES_TOLD: Final = 300  # the latest; more would be slow to reach a phone


def preview(table: Table) -> Preview:
    return Preview(
        code=table.code,
        game=table.settings.game,
        status=table.status,
        host=None if table.host is None else table.member(table.host).name,
        names=tuple(member.name for member in table.members if not member.gone and not member.watch),
        door=seating.door(table),
    )


def table_view(table: Table) -> TableView:
    playing, pause = table.status == "playing", table.pause
    dealt_in = table.seats if playing else [member.id for member in dealing.lineup(table)]
    return TableView(
        code=table.code,
        status=table.status,
        host=table.host,
        locked=table.locked,
        settings=table.settings,
        members=tuple(
            _member_view(one, playing=playing, watching=one.id not in dealt_in)
            for one in sorted(table.members, key=lambda one: table.place_of(one.id))
            if not one.gone or one.id in table.seats or any(s.member == one.id for s in table.match.standings)
        ),
        seats=table.seats,
        rounds=table.rounds,
        match=table.match,
        seed_hash=table.round.record().seed_hash if table.round else None,
        next_seed_hash=seed_hash(table.next_seed),
        problem=_problem(table),
        dealers=tuple(dealing.dealers(table)),
        reseeds=table.reseeds,
        pause=PauseView(pause.by, pause.begun, tuple(pausing.resumers(table, pause))) if pause else None,
        tournament=table.tournament or UNSET,
    )


def seen_for_hint(table: Table, member: int, step: int) -> Seen:
    round, seat = turns.round_at(table, step), turns.seat_for(table, table.member(member))
    if any(person.id != member and person.id in table.seats for person in table.people):
        raise RefusalError("no-hints", "Hints are for a game alone against bots.")
    if seat not in turns.awaited(table, round):
        raise RefusalError("not-your-turn", "It is not your turn.")
    return seen_by(round, seat)


class RoundViews:
    """The round at one instant. What all readers share is worked out once."""

    __slots__ = ("_countdown", "_hurry_in", "_now", "_outcome", "_racing", "_round", "_table", "_waiting")

    def __init__(self, table: Table, round: Round, now: int) -> None:
        self._table, self._round, self._now = table, round, now
        clock, self._outcome = round.clock, round.outcome
        self._racing = clock is not None and clock.race
        in_the_open = self._racing and table.settings.untimed  # with a clock, who has passed is a secret
        self._waiting = turns.awaited(table, round) if in_the_open else round.seats_to_move
        self._countdown: Countdown | None = None
        self._hurry_in: int | None = None
        if table.paused:
            return
        elapsed = (table.held_since or now) - table.turn.began
        limit = None if self._outcome else time_limit(table, round)
        on_a_person = any(not table.at_seat(seat).automatic for seat in self._waiting)
        if limit and (on_a_person or limit.kind != "turn"):
            self._countdown = Countdown(limit.kind, max(0, limit.ms - elapsed), limit.ms)
        elif on_a_person:
            self._hurry_in = max(0, PATIENCE_MS - elapsed)

    def of(self, seat: int | None) -> RoundView:
        table, round, waiting = self._table, self._round, self._waiting
        # The pass of a bot that stands in does not bind the player.
        passed = seat is not None and seat in table.turn.passed and not table.at_seat(seat).automatic
        if seat in waiting and not passed and not table.paused:
            legal, can_pass, hurry_in = round.legal(seat), self._racing, None
        else:
            legal, can_pass = [], False
            hurry_in = self._hurry_in if seat is not None or has_queue(table) else None
        view = round.view(seat)
        return RoundView(
            table.step, seat, view, legal, waiting, self._countdown, can_pass, hurry_in, (), self._outcome
        )

    def on_return(self, seat: int | None) -> RoundView:
        """With the looks that still last, whose events went to another socket."""
        looks = (look.event for look in self._table.looks if look.until > self._now)
        return structs.replace(self.of(seat), looks=tuple(look for look in looks if look.seat == seat))


def story_for(table: Table, member: int, after: int, now: int) -> Story:
    """For a member who comes back: the moves that follow step `after`, and the faces that they missed."""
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


def _member_view(member: Member, *, playing: bool, watching: bool) -> MemberView:
    here = member.connection is not None
    return MemberView(
        id=member.id,
        name=member.name,
        bot=member.bot,
        presence=_presence(member, playing),
        watching=watching,
        watch=member.watch,
        ready=here and member.ready,
        learning=here and member.learning,
        poor_link=here and member.poor_link,
    )


def _presence(member: Member, playing: bool) -> Literal["here", "away", "stand-in", "gone"]:
    if member.gone:
        return "gone"
    if member.stand_in and playing and not member.watch:
        return "stand-in"
    return "here" if member.bot or member.connection else "away"


def _problem(table: Table) -> Problem | None:
    try:
        if table.status != "playing" and not dealing.is_walkover(table):
            dealing.check_deal(table)
    except RefusalError as error:
        return Problem(error.code, error.reason)
    return None
