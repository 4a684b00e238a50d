"""A round between bots that stops whenever one seat, the agent's, is to decide."""

from collections.abc import Sequence
from random import Random
from typing import Any

from cardnight.arena.playing import Player, Table
from cardnight.bots.bot import Seen
from cardnight.games.round import Round, replay


class _Agent:
    def choose(self, seen: Seen, random: Random) -> str | None:
        raise AssertionError("The agent answers through `Episode.answer`.")


class Episode(Table):
    """Plays as `cardnight.play` does, with the same luck."""

    def __init__(self, round: Round, seat: int, opponents: Sequence[Player]) -> None:
        from_agent = [Player("agent", _Agent()), *opponents]
        players = [from_agent[(place - seat) % round.players] for place in range(round.players)]
        super().__init__(round, players, f"{round.record().seed}:bots")
        self.seat = seat

    def play_on(self) -> None:
        """Let the bots play until the agent is to decide, or the round is over. Raises BotError."""
        while not self.round.over and (seat := self.next_seat()) != self.seat:
            self.step(seat)

    def answer(self, move: str | None) -> None:
        self.make(self.seat, move)

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"round": self.round.record()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state, round=replay(state["round"]))
