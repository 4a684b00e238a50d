"""Whot and Cambio for reinforcement learning, as docs/learning.md describes. Needs the extra `rl`."""

try:
    from cardnight.rl.encoder import Encoder
    from cardnight.rl.environment import env
    from cardnight.rl.gym import GymEnv
except ModuleNotFoundError as error:
    if (error.name or "").partition(".")[0] not in ("gymnasium", "numpy", "pettingzoo"):
        raise
    raise ModuleNotFoundError(
        f"cardnight.rl needs {error.name}. Install Cardnight with its extra: pip install '.[rl]'",
        name=error.name,
    ) from None

__all__ = ["Encoder", "GymEnv", "env"]
