"""A round as an agent-environment cycle."""

from collections.abc import Mapping
from contextlib import suppress
from random import Random
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from msgspec import structs
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from cardnight.bots.bot import seen_by
from cardnight.games.errors import quoted
from cardnight.games.records import Record
from cardnight.games.round import replay
from cardnight.library import start
from cardnight.rl.encoder import Encoder
from cardnight.rl.rendering import RENDER_MODES, checked_mode, render


def env(
    game: str,
    players: int = 2,
    *,
    rules: str | Mapping[str, object] | None = None,
    max_moves: int = 2000,
    render_mode: str | None = None,
) -> Any:
    """A PettingZoo AEC environment in which an episode is a round, truncated after `max_moves`."""
    limit, mode = checked_limit(max_moves), checked_mode(render_mode)
    return OrderEnforcingWrapper(_Environment(start(game, players, rules=rules).record(), limit, mode))


def checked_limit(max_moves: int) -> int:
    if not isinstance(max_moves, int) or max_moves < 1:
        raise ValueError(f"`max_moves` cannot be {quoted(max_moves)}. It is a whole number, 1 or more.")
    return max_moves


class _Environment(AECEnv):  # type: ignore[misc]
    metadata: ClassVar = {"render_modes": list(RENDER_MODES), "render_fps": 1, "is_parallelizable": False}

    def __init__(self, start: Record, max_moves: int, render_mode: str | None) -> None:
        super().__init__()
        self.metadata = self.metadata | {"name": f"{start.game}_v0"}  # type: ignore[misc]
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(start.players)]
        self._start, self._max_moves = start, max_moves
        self._encoder = Encoder(start.game, start.players, rules=start.rules)
        self._random = Random()
        self._round = replay(start)
        size, actions = self._encoder.observation_size, self._encoder.actions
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
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> dict[str, Any]:
        seen = seen_by(self._round, self.possible_agents.index(agent))
        moves = self.moves() if agent == self.agent_selection else {}
        return {"observation": self._encoder.vector(seen), "action_mask": self._encoder.mask(moves)}

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if move := self._encoder.pick(self.moves(), _whole(action)):
            self._round = self._round.apply(move)
            self._made += 1
        if self._racers:
            seat = self._racers.pop(0)
            if move:  # it may snap again, after the others
                self._racers.append(seat)
        self._move_on()
        if self.render_mode == "human":
            self.render()

    def moves(self) -> dict[int, str | None]:
        """The legal actions of the agent to move, each with its move. None sits out a snap window."""
        if self._round.over or self._made >= self._max_moves:
            return {}
        seat = self._seat()
        return self._encoder.numbered(self._round.legal(seat), seat, may_pass=bool(self._racers))

    def record(self) -> Record:
        """The episode so far. It gives every card away."""
        return self._round.record()

    def render(self) -> str | None:
        """The table as the selected agent knows it."""
        return render(self.render_mode, self._round, self._seat())

    def close(self) -> None:
        """Nothing is held open."""

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_round": self._round.record()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state, _round=replay(state["_round"]))

    def _seat(self) -> int:
        return self.possible_agents.index(self.agent_selection)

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


def _whole(action: Any) -> object:
    """Released programs may pass anything that `int` reads without loss, such as 3.0."""
    with suppress(TypeError, ValueError, OverflowError):
        if int(action) == float(action):
            return int(action)
    return action
