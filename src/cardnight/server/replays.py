"""Finished rounds: move by move with every card face up, and the coach's review with its puzzles."""

from typing import Final

from cardnight.bots.coach import Finding, findings
from cardnight.bots.levels import COACHES
from cardnight.games.errors import IllegalMoveError, RefusalError
from cardnight.games.records import Record, read_record
from cardnight.games.registry import GAMES
from cardnight.games.round import unfold
from cardnight.games.story import faces_in, retold
from cardnight.server.limits import RECORD_MOVES
from cardnight.server.messages import Frame, Puzzle, Replay, Review, encode
from cardnight.tables.projection import MOVES_TOLD
from cardnight.tables.views import RoundView, Told

REVIEW_SECONDS: Final = 15  # then the coach stops, well before its worker would be stopped


def replay_of(record: Record) -> Replay:
    if len(record.moves) > RECORD_MOVES:
        raise RefusalError(
            "too-large", f"The page shows {RECORD_MOVES} moves at most. Use `cardnight replay`."
        )
    frames: list[Frame] = []
    try:
        for move, round in zip((None, *record.moves), unfold(record), strict=True):
            frames.append(Frame(move, round.open_view(), round.open_events(), round.seats_to_move))
    except IllegalMoveError as error:
        number = len(frames) - 1
        reason = f"`moves[{number}]`, {record.moves[number]}, is against the rules: {error.reason}"
        raise RefusalError("illegal-record", reason) from None
    return Replay(record, frames, round.outcome)


def puzzle_of(finding: Finding) -> Puzzle:
    round, step, seat = finding.round, finding.mistake.move, finding.mistake.seat
    moves = [events for _, events in round.moves(seat)]
    told = retold(moves, open_hand=GAMES[round.game].open_hand)
    racing = round.clock is not None and round.clock.race
    return Puzzle(
        move=step,
        played=finding.played,
        round=RoundView(
            step, seat, round.view(seat), round.legal(seat), round.seats_to_move, can_pass=racing
        ),
        story=[Told(number, events) for number, events in enumerate(told)][-MOVES_TOLD:],
        remembered={str(slot): card for slot, card in faces_in(moves).items()},
        chances={str(move): chance for move, chance in finding.chances.items()},
        advice=finding.advice,
    )


def replay_json(record: str | bytes) -> bytes:
    return encode(replay_of(read_record(record)))


def review_json(record: str | bytes) -> bytes:
    checked = replay_of(read_record(record)).record
    coach = COACHES.get(checked.game)
    found = findings(checked, coach(), REVIEW_SECONDS) if coach else []
    return encode(Review([one.mistake for one in found], [puzzle_of(one) for one in found]))
