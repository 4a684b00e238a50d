"""What a person can ask of a tournament. `join`, `leave`, `start` and `remove` are those of a table."""

from typing import Annotated

from msgspec import Meta, Struct

from cardnight.games.protocol import MAX_PLAYERS
from cardnight.tables.commands import CommandId, Join, Leave, Remove, Start
from cardnight.tournaments.plan import Plan

Place = Annotated[int, Meta(ge=0, le=MAX_PLAYERS)]


class _Command(Struct, frozen=True, tag_field="type", forbid_unknown_fields=True):
    id: CommandId


class Replan(_Command, frozen=True, tag="plan"):
    """For the organiser. After the start, only `stages`, `minutes` and `automatic` can change."""

    plan: Plan


class LetIn(_Command, frozen=True, tag="let-in"):
    """For the organiser: a latecomer plays from the next stage."""

    member: int


class Rename(_Command, frozen=True, tag="rename"):
    """For the organiser."""

    member: int
    name: Annotated[str, Meta(max_length=200)]


class Reseat(_Command, frozen=True, tag="reseat"):
    """For the organiser, before a stage. `table` counts from 1.

    Tables stay even, so unless that one is smaller, someone comes the other way: `swap`, if it is given.
    """

    member: int
    table: int
    swap: int | None = None


class Correct(_Command, frozen=True, tag="correct"):
    """For the organiser: new places at a finished table, in the order of its `lines`. 0 is a forfeit."""

    table: Annotated[str, Meta(max_length=40)]
    places: Annotated[tuple[Place, ...], Meta(max_length=MAX_PLAYERS)]
    reason: Annotated[str, Meta(max_length=1000)] = ""


class CallTime(_Command, frozen=True, tag="call-time"):
    """For the organiser: this stage ends in a minute at the latest."""

    stage: int


class Appoint(_Command, frozen=True, tag="appoint"):
    """For the organiser: hand the job on."""

    member: int


OrganiserCommand = Replan | LetIn | Rename | Remove | Reseat | Correct | CallTime | Appoint
Command = Join | Leave | Start | OrganiserCommand
