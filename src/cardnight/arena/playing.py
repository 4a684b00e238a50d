"""One round between bots."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Final

from msgspec import Struct

from cardnight.bots.bot import Bot, seen_by
from cardnight.bots.levels import SNAP_AGAIN_MS, reaction_ms
from cardnight.games.errors import RefusalError, quoted
from cardnight.games.protocol import Move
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
    table = Table(round, players, seed)
    made = 0
    while not table.round.over:
        if made >= MOVE_LIMIT:
            names = " and ".join(dict.fromkeys(player.name for player in players))
            reason = f"{names} did not end the round in {MOVE_LIMIT} moves."
            raise BotError("endless", reason, tuple(range(len(players))), _record(table.round))
        if move := table.step(table.next_seat()):
            made += 1
            yield move, table.round


def _record(round: Round) -> Record | None:
    return None if round.is_sample else round.record()


class Table:
    """A round and its bots, one decision at a time."""

    def __init__(self, round: Round, players: Sequence[Player], seed: str) -> None:
        self.round = round
        self.made = 0  # moves, but for the clock's
        self._players = players
        # Luck of its own for each seat, so that what one bot draws from it changes nothing for another.
        self._luck = [Random(f"{seed}:{seat}") for seat in range(len(players))]
        self._reflexes = Random(f"{seed}:race")
        self._ready: dict[int, float] | None = None  # in a race, when each seat that is still in it can snap

    def next_seat(self) -> int | None:
        """Who decides next. With None, nobody is left in a race, and the clock ends it."""
        clock = self.round.clock
        if not (clock and clock.race):
            return self.round.seats_to_move[0]
        if self._ready is None:
            reactions = [self._reflexes.uniform(*reaction_ms(player.name)) for player in self._players]
            self._ready = {seat: at for seat, at in enumerate(reactions) if at < clock.seconds * 1000}
        racing = [seat for seat in self.round.seats_to_move if seat in self._ready]
        return min(racing, key=self._ready.__getitem__, default=None)

    def step(self, seat: int | None) -> Move | None:
        """Let the bot in that seat decide, or the clock. Gives the move, or None for a pass."""
        if seat is not None:
            return self.make(seat, self._ask(seat))
        assert self.round.clock
        move = self.round.clock.move
        self.round, self._ready = self.round.apply(move), None
        return move

    def make(self, seat: int, text: str | None) -> Move | None:
        move = self.round.check(text) if text else None
        if move:
            self.round = self.round.apply(move)
            self.made += 1
        if self._ready is not None:
            if move:
                self._ready[seat] += SNAP_AGAIN_MS
            else:
                del self._ready[seat]
        return move

    def _ask(self, seat: int) -> Move | None:
        seen = seen_by(self.round, seat)
        try:
            answer: object = self._players[seat].bot.choose(seen, self._luck[seat])
        except (Exception, SystemExit) as error:
            raise self._blame(seat, "raised", f"raised {quoted(error, 300)}.") from error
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
