"""The wire and the games' options as data, from which the client's types are generated."""

from typing import Any

import msgspec

from cardnight.games.options import options_of
from cardnight.games.registry import GAMES
from cardnight.server import messages
from cardnight.server.tournaments import messages as tournaments
from cardnight.tables.commands import Command


def schema() -> dict[str, Any]:
    """A JSON Schema with a definition for every message, HTTP body and game view."""
    unions = {
        "Command": Command,
        "ClientMessage": messages.ClientMessage,
        "ServerMessage": messages.ServerMessage,
        "TournamentCommand": tournaments.Asked,
        "TournamentClientMessage": tournaments.ClientMessage,
        "TournamentServerMessage": tournaments.ServerMessage,
    }
    bodies = [messages.NewTable, messages.Created, messages.ServerInfo, messages.Replay, messages.Review]
    bodies += [tournaments.NewTournament]
    schemas, definitions = msgspec.json.schema_components(
        [*unions.values(), *bodies, *(game.view_type for game in GAMES.values())],
        schema_hook=lambda _: {"type": "string"},  # cards, slots and moves are their notation
    )
    # The server refuses a setting that it does not know, but a later release may send one more.
    for name in ("Settings", "Plan"):
        del definitions[name]["additionalProperties"]
    return {"$defs": {**definitions, **dict(zip(unions, schemas, strict=False))}}


def catalogue() -> dict[str, Any]:
    """Each game's options, with their values, and its presets."""
    return {
        name: {"options": options_of(game), "presets": msgspec.to_builtins(dict(game.presets))}
        for name, game in GAMES.items()
    }
