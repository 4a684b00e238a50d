"""One round between bots."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Final

from msgspec import Struct

from cardnight.bots.bot import Bot, seen_by
from cardnight.bots.levels import SNAP_AGAIN_MS, reaction_ms
from cardnight.games.errors import RefusalError, quoted
from cardnight.games.protocol import Clock, Move
from cardnight.games.records import Record
from cardnight.games.round import Round

MOVE_LIMIT: Final = 5000


class BotError(Exception):
    """A bot broke a round. `seats` are to blame. `record` has the moves so far, or is None in a sample."""

    def __init__(self, code: str, reason: str, seats: tuple[int, ...], record: Record | None) -> None:
        super().__init__(code, reason, seats, record)
        self.code = code
        self.reason = reason
        self.seats = seats
        self.record = record

    def __str__(self) -> str:
        return self.reason


class Player(Struct, frozen=True):
    name: str  # a level's name also sets how fast it snaps
    bot: Bot


def play_out(round: Round, players: Sequence[Player], seed: str) -> Iterator[tuple[Move, Round]]:
    """Each move to the end of the round, with the round after it. Raises BotError."""
    table = _Table(round, players, seed)
    made = 0
    while not table.round.over:
        if made >= MOVE_LIMIT:
            names = " and ".join(dict.fromkeys(player.name for player in players))
            reason = f"{names} did not end the round in {MOVE_LIMIT} moves."
            raise BotError("endless", reason, tuple(range(len(players))), _record(table.round))
        for move in table.next_moves():
            made += 1
            table.round = table.round.apply(move)
            yield move, table.round


def _record(round: Round) -> Record | None:
    return None if round.is_sample else round.record()


class _Table:
    def __init__(self, round: Round, players: Sequence[Player], seed: str) -> None:
        self.round = round
        self._players = players
        # Luck of its own for each seat, so that what one bot draws from it changes nothing for another.
        self._luck = [Random(f"{seed}:{seat}") for seat in range(len(players))]
        self._reflexes = Random(f"{seed}:race")

    def next_moves(self) -> Iterator[Move]:
        """One move, or all those of a race. Each is to be applied before the next is asked for."""
        clock = self.round.clock
        if clock and clock.race:
            yield from self._race(clock)
        elif move := self._ask(self.round.seats_to_move[0]):
            yield move

    def _race(self, clock: Clock) -> Iterator[Move]:
        reactions = [self._reflexes.uniform(*reaction_ms(player.name)) for player in self._players]
        ready = {seat: at for seat, at in enumerate(reactions) if at < clock.seconds * 1000}
        while racing := [seat for seat in self.round.seats_to_move if seat in ready]:
            seat = min(racing, key=ready.__getitem__)
            if move := self._ask(seat):
                ready[seat] += SNAP_AGAIN_MS
                yield move
            else:
                del ready[seat]
        yield clock.move

    def _ask(self, seat: int) -> Move | None:
        seen = seen_by(self.round, seat)
        try:
            answer: object = self._players[seat].bot.choose(seen, self._luck[seat])
        except (Exception, SystemExit) as error:
            raise self._blame(seat, "raised", f"raised {quoted(error)}.") from error
        if answer is None and seen.may_pass:
            return None
        if not isinstance(answer, str):
            raise self._blame(seat, "illegal", f"chose {quoted(answer)}, which is not a move.")
        try:
            move = self.round.check(answer)
        except RefusalError as error:
            raise self._blame(seat, "illegal", f"made the illegal move {quoted(answer)}: {error}") from None
        if move.seat != seat:
            raise self._blame(seat, "illegal", f"made the illegal move {quoted(answer)}: it is not its own.")
        return move

    def _blame(self, seat: int, code: str, deed: str) -> BotError:
        reason = f"{self._players[seat].name}, in seat {seat}, {deed}"
        return BotError(code, reason, (seat,), _record(self.round))
