"""The network that judges a position. `scripts/train_whot.py` makes its weights."""

from array import array
from functools import cache
from importlib.resources import files
from math import exp
from operator import mul

import msgspec


class Layer(msgspec.Struct):
    """Each weight is one signed byte, times its unit's scale."""

    scales: list[float]
    biases: list[float]
    weights: bytes  # a row for each input


class Network(msgspec.Struct):
    layers: list[Layer]
    # A network that learns from its own best guesses grows too hopeful, more so under some rules. So its
    # log-odds get a slope and a shift, for each `table_kind`. That leaves the order of the moves as it is.
    corrections: list[tuple[float, float]]


@cache
def _stored() -> Network:
    text = files("cardnight.bots.whot").joinpath("weights.json").read_bytes()
    return msgspec.json.decode(text, type=Network)


@cache
def _layers() -> list[tuple[list[list[float]], list[float]]]:
    """Each layer's rows of weights, and its biases."""
    layers = []
    for layer in _stored().layers:
        weights, units = array("b", layer.weights), len(layer.scales)
        rows = [
            list(map(mul, weights[at : at + units], layer.scales)) for at in range(0, len(weights), units)
        ]
        layers.append((rows, layer.biases))
    return layers


def chance_of(inputs: list[float], table_kind: int) -> float:
    """The chance of winning. Hidden units are rectified."""
    values = inputs
    for rows, biases in _layers():
        live = [1.0, *(float(value) for value in values if value)]  # most are 0
        units = zip(biases, *(row for row, value in zip(rows, values, strict=True) if value), strict=True)
        sums = [sum(map(mul, unit, live)) for unit in units]
        values = [total if total > 0 else 0.0 for total in sums]
    slope, shift = _stored().corrections[table_kind]
    return 1 / (1 + exp(-(slope * sums[0] + shift)))
