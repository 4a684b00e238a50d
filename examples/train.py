"""Train a Whot policy, and measure it in the arena: python examples/train.py

`Trained` is then a bot like any other: cardnight serve --bot examples/train.py
"""

import subprocess
import sys
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

import numpy as np

import cardnight
from cardnight.rl import Encoder, GymEnv

WEIGHTS = Path("whot-policy.npz")


def train(steps: int) -> None:
    # Imported here, so that the bot starts quickly and plays without them.
    import torch
    from sb3_contrib import MaskablePPO
    from stable_baselines3.common.env_util import make_vec_env

    torch.set_num_threads(1)
    tables = make_vec_env(lambda: GymEnv("whot", opponents="easy"), n_envs=64)
    model = MaskablePPO(
        "MlpPolicy",
        tables,
        n_steps=64,
        batch_size=512,
        n_epochs=3,
        learning_rate=lambda left: 2e-3 * left,
        gamma=0.97,
        gae_lambda=0.8,
        seed=1,
        verbose=1,
    )
    model.learn(steps, log_interval=25)
    # The policy is three layers, with tanh between them.
    network = [*model.policy.mlp_extractor.policy_net.parameters(), *model.policy.action_net.parameters()]
    np.savez(WEIGHTS, *(array.detach().cpu().numpy() for array in network))


@cache  # there is a new bot for each decision
def load() -> tuple[Encoder, list[Any]]:
    if not WEIGHTS.exists():
        raise FileNotFoundError(f"No {WEIGHTS} here. Run train.py first.")
    with np.load(WEIGHTS) as saved:
        arrays = list(saved.values())
    return Encoder.from_sizes(arrays[0].shape[1], len(arrays[-1])), arrays


class Trained:
    """Makes the legal move that the network likes best."""

    game = "whot"

    def choose(self, seen: cardnight.Seen, random: Random) -> str | None:
        encoder, (w1, b1, w2, b2, w3, b3) = load()
        observed = encoder.observe(seen)
        scores = w3 @ np.tanh(w2 @ np.tanh(w1 @ observed["observation"] + b1) + b2) + b3
        return encoder.move(seen, np.where(observed["action_mask"], scores, -np.inf).argmax())


if __name__ == "__main__":
    train(400_000)
    arena = ["arena", "whot", "--bots", f"{sys.argv[0]},easy", "--games", "4000", "--seed", "report"]
    sys.exit(subprocess.call([sys.executable, "-m", "cardnight", *arena]))
