"""House rules: a preset, and options that override it."""

import json
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import get_args

from msgspec import Struct, structs

from cardnight.games.errors import UnreadableError, quoted
from cardnight.games.protocol import AnyGame

Value = bool | int | str
HouseRules = dict[str, Value]


@cache
def options_of(game: AnyGame) -> dict[str, tuple[Value, ...]]:
    """Each option of a game, with the values that it may take."""
    return {
        field.name: (False, True) if field.type is bool else get_args(field.type)
        for field in structs.fields(next(iter(game.presets.values())))
    }


def read_rules(game: AnyGame, given: Mapping[str, object]) -> HouseRules:
    """Check house rules as someone wrote them, and spell them out: the preset's name and every option."""
    overrides = {name.strip().lower(): value for name, value in given.items()}
    preset = _choice("preset", overrides.pop("preset", next(iter(game.presets))), tuple(game.presets))
    rules: HouseRules = {"preset": preset, **structs.asdict(game.presets[str(preset)])}
    options = options_of(game)
    for name, value in overrides.items():
        if name not in options:
            known = ", ".join(options)
            raise UnreadableError("bad-rules", f"{game.title} has no option {quoted(name)}. It has: {known}.")
        rules[name] = _choice(name, value, options[name])
    return rules


def build_rules(game: AnyGame, rules: HouseRules) -> Struct:
    """The game's own form of rules that `read_rules` has checked."""
    return _built(game, **rules)


@lru_cache(maxsize=256)  # a cache that is keyed by rules finds the same object sooner than an equal one
def _built(game: AnyGame, /, preset: Value, **options: Value) -> Struct:
    built: Struct = structs.replace(game.presets[str(preset)], **options)
    return built


def _choice(name: str, value: object, allowed: tuple[Value, ...]) -> Value:
    tidy = value.strip().lower() if isinstance(value, str) else value
    for choice in allowed:
        if type(choice) is type(tidy) and choice == tidy:  # to Python, True == 1
            return choice
    choices = ", ".join(json.dumps(choice) for choice in allowed)
    raise UnreadableError("bad-rules", f"`{name}` cannot be {quoted(value)}. It is one of: {choices}.")
