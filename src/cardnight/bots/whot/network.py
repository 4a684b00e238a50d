"""The network that judges a position. `scripts/train_whot.py` makes its weights."""

from functools import cache
from importlib.resources import files
from itertools import compress
from math import exp
from operator import mul

import msgspec


@cache
def _layers() -> list[list[tuple[float, ...]]]:
    """Each layer's units. A unit has a weight for each input, and last its bias."""
    text = files("cardnight.bots.whot").joinpath("weights.json").read_bytes()
    return [list(zip(*rows, strict=True)) for rows in msgspec.json.decode(text, type=list[list[list[float]]])]


def chance_of(inputs: list[float]) -> float:
    """The chance of winning. Hidden units are rectified."""
    values = inputs
    for units in _layers():
        values = [*values, 1.0]
        live = [float(value) for value in values if value]  # about half are 0
        sums = [sum(map(mul, compress(unit, values), live)) for unit in units]
        values = [total if total > 0 else 0.0 for total in sums]
    return 1 / (1 + exp(-sums[0]))
