"""A round between bots that stops whenever one seat, the agent's, is to decide."""

from collections.abc import Sequence
from random import Random
from typing import Any

from cardnight.arena.playing import Player, _Table
from cardnight.bots.bot import Seen
from cardnight.bots.levels import SNAP_AGAIN_MS, reaction_ms
from cardnight.games.round import Round, replay


class _Agent:
    def choose(self, seen: Seen, random: Random) -> str | None:
        raise AssertionError("The agent answers through `Episode.answer`.")


class Episode(_Table):
    """Plays as `cardnight.play` does, with the same luck. A race is kept as data, which pickles."""

    def __init__(self, round: Round, seat: int, opponents: Sequence[Player]) -> None:
        from_agent = [Player("agent", _Agent()), *opponents]
        players = [from_agent[(place - seat) % round.players] for place in range(round.players)]
        super().__init__(round, players, f"{round.record().seed}:bots")
        self.seat = seat
        self.made = 0
        self._ready: dict[int, float] | None = None  # in a race, when each seat that is still in it can snap

    def play_on(self) -> None:
        """Let the bots play until the agent is to decide, or the round is over. Raises BotError."""
        while (seat := self._next_seat()) is not None and seat != self.seat:
            self._make(seat, self._ask(seat))

    def answer(self, move: str | None) -> None:
        self._make(self.seat, move)

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"round": self.round.record()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state, round=replay(state["round"]))

    def _next_seat(self) -> int | None:
        """Who decides next, or None at the end. Closes a race that nobody is left in."""
        while (clock := self.round.clock) and clock.race:
            if self._ready is None:
                reactions = [self._reflexes.uniform(*reaction_ms(player.name)) for player in self._players]
                self._ready = {seat: at for seat, at in enumerate(reactions) if at < clock.seconds * 1000}
            if racing := [seat for seat in self.round.seats_to_move if seat in self._ready]:
                return min(racing, key=self._ready.__getitem__)
            self.round, self._ready = self.round.apply(clock.move), None
        return None if self.round.over else self.round.seats_to_move[0]

    def _make(self, seat: int, move: str | None) -> None:
        if move:
            self.round = self.round.apply(move)
            self.made += 1
        if self._ready is not None:
            if move:
                self._ready[seat] += SNAP_AGAIN_MS
            else:
                del self._ready[seat]
