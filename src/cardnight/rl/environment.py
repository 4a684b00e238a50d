"""A round as an agent-environment cycle."""

from collections.abc import Callable, Mapping
from random import Random
from typing import Any, ClassVar, Final

import numpy as np
from gymnasium import spaces
from msgspec import structs
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from cardnight.bots.bot import seen_by
from cardnight.games.errors import IllegalMoveError, quoted
from cardnight.games.records import Record
from cardnight.games.round import replay
from cardnight.library import start
from cardnight.rl.cambio import CambioEncoding
from cardnight.rl.encoding import Encoding
from cardnight.rl.whot import WhotEncoding

_ENCODINGS: Final[dict[str, Callable[[Record], Encoding]]] = {
    "whot": lambda start: WhotEncoding(decking=start.rules["decking"]),
    "cambio": lambda start: CambioEncoding(start.players),
}


def env(
    game: str, players: int = 2, *, rules: str | Mapping[str, object] | None = None, max_moves: int = 2000
) -> Any:
    """A PettingZoo AEC environment in which an episode is a round, truncated after `max_moves`."""
    if not isinstance(max_moves, int) or max_moves < 1:
        raise ValueError(f"`max_moves` cannot be {quoted(max_moves)}. It is a whole number, 1 or more.")
    return OrderEnforcingWrapper(_Environment(start(game, players, rules=rules).record(), max_moves))


class _Environment(AECEnv):  # type: ignore[misc]
    metadata: ClassVar = {"render_modes": [], "is_parallelizable": False}
    render_mode = None

    def __init__(self, start: Record, max_moves: int) -> None:
        super().__init__()
        self.metadata = self.metadata | {"name": f"{start.game}_v0"}  # type: ignore[misc]
        self.possible_agents = [f"player_{seat}" for seat in range(start.players)]
        self._start, self._max_moves = start, max_moves
        self._encoding = _ENCODINGS[start.game](start)
        self._random = Random()
        self._round = replay(start)
        size, actions = len(self._encoding.observe(seen_by(self._round, 0))), self._encoding.actions
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._random.seed(int(seed))
        self._round = replay(structs.replace(self._start, seed=self._random.randbytes(16).hex()))
        self._made = 0
        self._racers: list[int] | None = None
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._move_on()

    def observe(self, agent: str) -> dict[str, Any]:
        seen = seen_by(self._round, self.possible_agents.index(agent))
        mask = np.zeros(self._encoding.actions, np.int8)
        if agent == self.agent_selection:
            mask[list(self.moves())] = 1
        return {"observation": np.array(self._encoding.observe(seen), np.float32), "action_mask": mask}

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        moves = self.moves()
        if action is None or int(action) not in moves:
            reason = f"{self.agent_selection} cannot take action {action} now. Follow `action_mask`."
            raise IllegalMoveError("illegal-action", reason)
        if move := moves[int(action)]:
            self._round = self._round.apply(move)
            self._made += 1
        if self._racers:
            seat = self._racers.pop(0)
            if move:  # it may snap again, after the others
                self._racers.append(seat)
        self._move_on()

    def moves(self) -> dict[int, str | None]:
        """The legal actions of the agent to move, each with its move. None sits out a snap window."""
        if self._round.over or self._made >= self._max_moves:
            return {}
        seat = self.possible_agents.index(self.agent_selection)
        legal = [*self._round.legal(seat), *([None] if self._racers else [])]
        return {self._encoding.action(move, seat): move for move in legal}

    def record(self) -> Record:
        """The episode so far. It gives every card away."""
        return self._round.record()

    def render(self) -> None:
        """There is nothing to draw here: open `record()` as a replay."""

    def close(self) -> None:
        """Nothing is held open."""

    def _move_on(self) -> None:
        clock = self._round.clock
        if clock and clock.race:
            seats = self._round.seats_to_move
            order = self._random.sample(seats, len(seats)) if self._racers is None else self._racers
            self._racers = [seat for seat in order if seat in seats]
            if not self._racers:
                self._round, self._racers = self._round.apply(clock.move), None
        if outcome := self._round.outcome:
            for seat in outcome.winners:
                self.rewards[self.possible_agents[seat]] = 1 / len(outcome.winners)
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
            return
        self.truncations = dict.fromkeys(self.agents, self._made >= self._max_moves)
        self.agent_selection = self.possible_agents[(self._racers or self._round.seats_to_move)[0]]
