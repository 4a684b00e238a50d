"""Finished rounds, move by move, with every card face up."""

from cardnight.bots.coach import review
from cardnight.bots.levels import COACHES
from cardnight.games.errors import IllegalMoveError, RefusalError
from cardnight.games.records import Record, read_record
from cardnight.games.round import unfold
from cardnight.server.limits import RECORD_MOVES
from cardnight.server.messages import Frame, Replay, Review, encode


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


def replay_json(record: str | bytes) -> bytes:
    return encode(replay_of(read_record(record)))


def review_json(record: str | bytes) -> bytes:
    checked = replay_of(read_record(record)).record
    coach = COACHES.get(checked.game)
    return encode(Review(review(checked, coach()) if coach else []))
