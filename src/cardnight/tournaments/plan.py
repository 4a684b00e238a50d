"""What the organiser chooses."""

from typing import Annotated, Final

from msgspec import Meta, Struct, structs

from cardnight.games.protocol import MAX_PLAYERS, MIN_PLAYERS
from cardnight.tables import settings
from cardnight.tables.settings import Settings

FEWEST_PLAYERS: Final = 4
MOST_PLAYERS: Final = 64


class Plan(Struct, frozen=True, forbid_unknown_fields=True):
    """`settings` are those of every table, but for `match` and `target`, which are not used."""

    settings: Settings
    table_size: Annotated[int, Meta(ge=MIN_PLAYERS, le=MAX_PLAYERS)] = 4
    stages: Annotated[int, Meta(ge=1, le=8)] = 3  # before the final
    rounds: Annotated[int, Meta(ge=1, le=5)] = 3  # at each table
    minutes: Annotated[int, Meta(ge=1, le=60)] = 15  # for each stage, and for the final
    automatic: bool = True  # each stage but the first starts by itself


def checked(plan: Plan) -> Plan:
    return structs.replace(plan, settings=structs.replace(settings.checked(plan.settings), match="tally"))
