"""The network that judges a position. `scripts/train_whot.py` makes its weights."""

from array import array
from functools import cache
from importlib.resources import files
from math import exp
from operator import mul

import msgspec


class Packed(msgspec.Struct):
    """A layer as it is stored. Each weight is one signed byte, times its unit's scale."""

    scales: list[float]
    biases: list[float]
    weights: bytes  # a row for each input


@cache
def _layers() -> list[tuple[list[list[float]], list[float]]]:
    """Each layer's rows of weights, and its biases."""
    text = files("cardnight.bots.whot").joinpath("weights.json").read_bytes()
    layers = []
    for layer in msgspec.json.decode(text, type=list[Packed]):
        weights, units = array("b", layer.weights), len(layer.scales)
        rows = [
            list(map(mul, weights[at : at + units], layer.scales)) for at in range(0, len(weights), units)
        ]
        layers.append((rows, layer.biases))
    return layers


def chance_of(inputs: list[float]) -> float:
    """The chance of winning. Hidden units are rectified."""
    values = inputs
    for rows, biases in _layers():
        live = [1.0, *(float(value) for value in values if value)]  # most are 0
        units = zip(biases, *(row for row, value in zip(rows, values, strict=True) if value), strict=True)
        sums = [sum(map(mul, unit, live)) for unit in units]
        values = [total if total > 0 else 0.0 for total in sums]
    return 1 / (1 + exp(-sums[0]))
