"""The ways in which a move reaches the round: from a person, a bot, a settled race, or a clock."""

from cardnight.games.errors import IllegalMoveError, RefusalError
from cardnight.games.protocol import Move
from cardnight.games.registry import GAMES
from cardnight.games.round import Round
from cardnight.tables import dealing, presence, races, turns
from cardnight.tables.actions import BotMove, PlayOut
from cardnight.tables.roster import Member
from cardnight.tables.state import Answer, Change, Turn


def make_move(change: Change, member: Member, text: str, step: int, command: str | None = None) -> bool:
    """Play a move, or hold it as a claim in a race. Returns whether it was played. A bot has no `command`."""
    table = change.table
    round, seat = turns.round_at(table, step), turns.seat_for(table, member)
    move: Move = GAMES[round.game].read_move(text)
    if move.seat != seat:
        raise IllegalMoveError("not-your-move", f"You hold seat {seat}, and that move is not one of its own.")
    races.check_untouched(table, move, step)
    round.check(move)
    if command and table.timed_out_seat == seat:
        table.timed_out_seat = None
    clock = round.clock
    if clock and clock.race and races.hold(change, round, clock, member, move, step, command):
        return False
    _play(change, round, move, by_bot=command is None)
    return True


def bot_move(change: Change, action: BotMove) -> None:
    table = change.table
    round, member = turns.round_at(table, action.step), table.at_seat(action.seat)
    if not (member.automatic or action.overdue):
        raise RefusalError("stale", "The player has taken their seat back.")
    clock = round.clock
    if action.move is None:
        races.sit_out(change, action.seat, action.step)
    elif clock and clock.race:
        try:
            make_move(change, member, action.move, action.step)
        except RefusalError:  # beaten to it while it was thinking
            races.sit_out(change, action.seat, action.step)
    else:
        if action.overdue and not round.simultaneous:
            if table.timed_out_seat != action.seat:
                presence.miss_turn(change, member)
            table.timed_out_seat = action.seat
        make_move(change, member, action.move, action.step)


def settle(change: Change, step: int) -> None:
    table = change.table
    round, claim = turns.round_at(table, step), races.take_first(change)
    refusal = None
    try:
        races.check_untouched(table, GAMES[round.game].read_move(claim.move), claim.step)
        _play(change, round, round.check(claim.move), by_bot=claim.command is None)
    except RefusalError as error:
        refusal = error
        # It did not act, so if its answer is lost and it is sent again, it must not pass for done.
        acted = tuple(id for id in table.done.get(claim.member, ()) if id != claim.command)
        table.done = table.done | {claim.member: acted}
    if claim.command:
        change.answers.append(Answer(claim.member, claim.command, refusal))


def expire(change: Change, step: int) -> None:
    round = turns.round_at(change.table, step)
    clock = round.clock
    if clock is None or change.table.turn.claims:
        raise RefusalError("stale", "The clock has no move to make.")
    _play(change, round, clock.move)


def play_out(change: Change, action: PlayOut) -> None:
    table = change.table
    if table.status != "playing" or action.step != table.step:
        raise RefusalError("stale", "Play has moved on.")
    late = RefusalError("too-late", "Too late: time is up.")
    change.answers += [Answer(one.member, one.command, late) for one in table.turn.claims if one.command]
    for move in action.moves:
        round = turns.round_at(table, table.step)
        _play(change, round, round.check(move), by_bot=True)
    table.played_out, table.turn = True, Turn(table.step, change.at)
    change.events, change.by_bot = [], False  # the last move's alone would not follow from what was shown


def _play(change: Change, before: Round, move: Move, *, by_bot: bool = False) -> None:
    table = change.table
    if by_bot and move.seat is not None and not table.at_seat(move.seat).bot:
        table.bot_moves += (len(before.record().moves),)
        change.by_bot = True
    round = table.round = before.apply(move)
    change.events, change.round_changed = round.open_events(), True
    turns.advance(table, before, round, move, change.events, change.at)
    if outcome := round.outcome:
        dealing.finish(change, round, outcome)
