"""One agent against bots, as a Gymnasium environment."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, Final, SupportsIndex

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.error import ResetNeeded
from msgspec import structs
from numpy.typing import NDArray

from cardnight.bots.bot import Bot, Seen, seen_by
from cardnight.bots.levels import DEFAULT_LEVEL
from cardnight.games.records import Record
from cardnight.games.round import replay
from cardnight.library import as_player, start
from cardnight.rl.encoder import Encoder
from cardnight.rl.environment import checked_limit
from cardnight.rl.episode import Episode
from cardnight.rl.rendering import RENDER_MODES, checked_mode, render

_IDS: Final = {"whot": "cardnight/Whot-v0", "cambio": "cardnight/Cambio-v0"}


class GymEnv(gymnasium.Env[NDArray[np.float32], SupportsIndex]):
    """An episode is a round, in a seat drawn at random, truncated after `max_moves`.

    `opponents` is a level or a bot for all the other seats, or a list of them from the agent's left.
    """

    metadata = {"render_modes": list(RENDER_MODES), "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        game: str,
        players: int | None = None,
        *,
        opponents: Bot | str | Sequence[Bot | str] = DEFAULT_LEVEL,
        rules: str | Mapping[str, object] | None = None,
        max_moves: int = 2000,
        render_mode: str | None = None,
    ) -> None:
        listed = (
            list(opponents) if isinstance(opponents, Sequence) and not isinstance(opponents, str) else None
        )
        if players is None:
            players = 2 if listed is None else len(listed) + 1
        self._start = start(game, players, rules=rules).record()
        self._encoder = Encoder(game, players, rules=rules)
        bots: list[Any] = [opponents] * (players - 1) if listed is None else listed
        if len(bots) != players - 1:
            raise ValueError(f"A round for {players} needs {players - 1} in `opponents`, not {len(bots)}.")
        self._opponents = [as_player(self._start.game, bot) for bot in bots]
        self._max_moves = checked_limit(max_moves)
        self._episode: Episode | None = None
        self._actions: dict[int, str | None] = {}  # empty unless the agent is to move
        self.render_mode = checked_mode(render_mode)
        self.observation_space = spaces.Box(0, 1, (self._encoder.observation_size,), np.float32)
        self.action_space = _Actions(self._encoder.actions, self.action_masks)
        # As `gymnasium.make` would set it. The checker makes more environments from it.
        kwargs = {"game": game, "players": players, "opponents": bots, "rules": rules, "max_moves": max_moves}
        self.spec = replace(
            gymnasium.spec(_IDS[self._start.game]), kwargs=kwargs | {"render_mode": render_mode}
        )

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.float32], dict[str, Any]]:
        super().reset(seed=seed)
        self._actions = {}
        while True:  # a Whot round can end before the agent's first turn
            round = replay(structs.replace(self._start, seed=self.np_random.bytes(16).hex()))
            self._episode = Episode(round, int(self.np_random.integers(round.players)), self._opponents)
            self._episode.play_on()
            if not self._episode.round.over:
                return self._observe(done=False)

    def step(self, action: SupportsIndex) -> tuple[NDArray[np.float32], float, bool, bool, dict[str, Any]]:
        episode = self._begun()
        if not self._actions:
            raise ResetNeeded("The episode has ended. Call `reset` before `step`.")
        if isinstance(action, _Sampled) and int(action) not in self._actions:
            action = self.np_random.choice(sorted(self._actions))
        move = self._encoder.pick(self._actions, action)
        self._actions = {}  # so that an opponent's error ends the episode
        episode.answer(move)
        episode.play_on()
        outcome = episode.round.outcome
        reward = 1 / len(outcome.winners) if outcome and episode.seat in outcome.winners else 0.0
        terminated = outcome is not None
        truncated = not terminated and episode.made >= self._max_moves
        observation, info = self._observe(done=terminated or truncated)
        return observation, reward, terminated, truncated, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Whether each action is legal now. sb3-contrib asks for it by this name."""
        return self._encoder.mask(self._actions).astype(np.bool_)

    def seen(self) -> Seen:
        """What a bot would be given in the agent's seat."""
        episode = self._begun()
        return seen_by(episode.round, episode.seat)

    def record(self) -> Record:
        """The episode so far. It gives every card away."""
        return self._begun().round.record()

    def render(self) -> Any:
        episode = self._begun()
        return render(self.render_mode, episode.round, episode.seat)

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state)
        self.action_space = _Actions(self._encoder.actions, self.action_masks, self.action_space.np_random)

    def _begun(self) -> Episode:
        if self._episode is None:
            raise ResetNeeded("No round has been dealt. Call `reset` first.")
        return self._episode

    def _observe(self, *, done: bool) -> tuple[NDArray[np.float32], dict[str, Any]]:
        seen = self.seen()
        self._actions = {} if done else self._encoder.moves(seen)
        if self.render_mode == "human":
            self.render()
        return self._encoder.vector(seen), {"action_mask": self._encoder.mask(self._actions)}


class _Sampled(np.int64):
    """An action that `sample()` drew, and no policy chose.

    Gymnasium takes it that a sample can be played anywhere: its checker draws one, resets, and then plays it.
    So where one of these is masked, `step` draws again. The same number from anywhere else is refused.
    """


class _Actions(spaces.Discrete):
    """A `Discrete` whose `sample()`, if it is given no mask, follows the environment's."""

    def __init__(
        self, actions: int, legal: Callable[[], NDArray[np.bool_]], seed: np.random.Generator | None = None
    ) -> None:
        super().__init__(actions, seed)
        self._legal = legal

    def sample(self, mask: Any = None, probability: Any = None) -> np.int64:
        if probability is not None:  # Gymnasium 1.0 has no such argument
            return super().sample(mask, probability)
        if mask is not None:
            return super().sample(mask)
        legal = self._legal()
        return _Sampled(super().sample(legal.astype(np.int8) if legal.any() else None))

    def __reduce__(self) -> tuple[Any, ...]:
        """A copy is a plain `Discrete`, or a model saved with its spaces would carry the environment."""
        return spaces.Discrete, (int(self.n), self.np_random)


for _game, _id in _IDS.items():
    gymnasium.register(_id, "cardnight.rl:GymEnv", kwargs={"game": _game})
