"""What a person can ask of a table. Each command carries an id, so that one that is sent again acts once."""

from typing import Annotated

from msgspec import Meta, Struct

from cardnight.tables.settings import Settings

CommandId = Annotated[str, Meta(min_length=1, max_length=32)]


class _Command(Struct, frozen=True, tag_field="type", forbid_unknown_fields=True):
    id: CommandId


class Join(_Command, frozen=True, tag="join"):
    """Sit down, or only watch. Someone who is at the table already changes their name or their mind."""

    name: Annotated[str, Meta(max_length=200)]  # as typed; the table tidies it, and has its own limit
    watch: bool = False


class Leave(_Command, frozen=True, tag="leave"):
    """Go for good. A bot finishes the round."""


class StepAway(_Command, frozen=True, tag="step-away"):
    """Keep the seat, and have a bot play it until the player reconnects or sends another command."""


class Pause(_Command, frozen=True, tag="pause"):
    """In a game alone, stop the bots and the clocks."""


class Resume(_Command, frozen=True, tag="resume"):
    """End a `pause`, or take the seat back from a bot."""


class PauseTable(_Command, frozen=True, tag="pause-table"):
    """Stop the round for everyone. A snap window or a call that is being timed is played out first."""


class ResumeTable(_Command, frozen=True, tag="resume-table"):
    """End the table's `pause`. For those in its `resumers`."""


class Ready(_Command, frozen=True, tag="ready"):
    """In the lobby, tell the others that you are ready, or with `learning` that you are taking the lesson."""

    ready: bool = True
    learning: bool = False


class MakeMove(_Command, frozen=True, tag="move"):
    """`step` is that of the round as the player saw it, so a move never lands on a later turn."""

    move: Annotated[str, Meta(max_length=64)]
    step: int


class Pass(_Command, frozen=True, tag="pass"):
    """Sit out the rest of this race. It ends early when no person is left in it."""

    step: int


class Looked(_Command, frozen=True, tag="looked"):
    """The player has put down the cards that they were looking at, or skipped the deal. Bots may go on."""


class Hurry(_Command, frozen=True, tag="hurry"):
    """Have the table move for someone who has kept everyone waiting."""

    step: int


class Start(_Command, frozen=True, tag="start"):
    """Deal. `after` is the table's count of rounds, so two taps deal once. For those in `dealers`."""

    after: int


class Say(_Command, frozen=True, tag="say"):
    """A line of chat, or with `reaction` the key of a phrase, which each page shows in its own language."""

    text: Annotated[str, Meta(max_length=1000)]
    reaction: bool = False


class Configure(_Command, frozen=True, tag="configure"):
    """For the host. In a match only the clocks and speed can change, and between its rounds the target."""

    settings: Settings


class AddBot(_Command, frozen=True, tag="add-bot"):
    """For the host."""

    level: str = "easy"


class Remove(_Command, frozen=True, tag="remove"):
    """For the host: send a bot or a person away."""

    member: int


class Lock(_Command, frozen=True, tag="lock"):
    """For the host: let nobody else in."""

    locked: bool


class Arrange(_Command, frozen=True, tag="arrange"):
    """For the host: the members' order of play, from the next deal. Any who are left out follow."""

    order: Annotated[tuple[int, ...], Meta(max_length=64)]


class EndMatch(_Command, frozen=True, tag="end-match"):
    """For the host, between rounds: clear the scores and go back to the lobby."""


HostCommand = Configure | AddBot | Remove | Lock | Arrange | EndMatch
_SeatCommand = Join | Leave | StepAway | Pause | Resume | PauseTable | ResumeTable | Ready
Command = MakeMove | _SeatCommand | Pass | Looked | Hurry | Start | Say | HostCommand
