"""`cardnight replay`."""

import json
import re
from pathlib import Path
from typing import Annotated, Any, Final

from msgspec import structs
from typer import Argument, Exit, Option, echo

from cardnight.games.errors import IllegalMoveError, RefusalError, UnreadableError
from cardnight.games.events import GameEvent
from cardnight.games.records import Record, read_record
from cardnight.games.registry import GAMES
from cardnight.games.round import Round, unfold
from cardnight.tables.text import clean_line

RECORD_MB: Final = 4


def replay(
    files: Annotated[
        list[Path],
        Argument(metavar="FILE...", help=f"Game records, of up to {RECORD_MB} MB each.", readable=False),
    ],
    as_json: Annotated[bool, Option("--json", help="Print one line of JSON for each file.")] = False,
) -> None:
    """Play game records through the rules, and tell how they went."""
    status = 0
    for path in files:
        result, story = _replay(path)
        status = max(status, 2 if "error" in result else 1 if "illegal" in result else 0)
        if as_json:
            echo(json.dumps(result))
        elif "error" in result:
            echo(f"{path}: {result['error']}", err=True)
        else:
            echo("\n".join([f"{path}: {story[0]}", *story[1:]]))
    raise Exit(status)


def _replay(path: Path) -> tuple[dict[str, Any], list[str]]:
    try:
        with path.open("rb") as file:
            data = file.read(RECORD_MB * 2**20 + 1)
        if len(data) > RECORD_MB * 2**20:
            return {"error": f"The file is too large: a record is at most {RECORD_MB} MB."}, []
        record = read_record(data)
    except OSError as error:
        return {"error": f"The file cannot be read: {error.strerror}."}, []
    except UnreadableError as error:
        return {"error": error.reason}, []
    names = [_name(record, seat) for seat in range(record.players)]
    story = [f"{GAMES[record.game].title} for {record.players}, under {record.rules['preset']} rules."]
    played = -1
    try:
        for played, round in enumerate(unfold(record)):
            story.append(f"{played - 1 if played else 'deal':>5}  {_in_words(round, names)}")
    except IllegalMoveError as error:
        story.append(f"Move {played}, `{record.moves[played]}`, is illegal: {error.reason}")
        return {"illegal": played, "reason": error.reason}, story
    return _result(round), story + _ending(round, names) + _shuffle(record)


def _shuffle(record: Record) -> list[str]:
    """A record whose seed does not give its hash was refused when it was read."""
    if record.seed_hash is None:
        return []
    return [
        "The seed is verified: it gives this hash. Compare it with the one shown before the deal.",
        record.seed_hash,
        *(["The record sets out its own cards, so the seed did not deal them."] if record.deal else []),
    ]


def _name(record: Record, seat: int) -> str:
    try:
        return clean_line(record.names[seat] if record.names else "")
    except RefusalError:
        return f"Seat {seat}"


def _in_words(round: Round, names: list[str]) -> str:
    words = GAMES[round.game].words
    return " ".join(
        _sentence(words[event.kind], event, names) for event in round.open_events() if event.kind in words
    )


def _sentence(words: str, event: GameEvent, names: list[str]) -> str:
    """A part in square brackets is told only of an event that has a count."""
    told = re.sub(r"\[(.*?)\]", r"\1" if event.count else "", words)
    return told.format_map(structs.asdict(event) | {"seat": names[event.seat or 0]})


def _ending(round: Round, names: list[str]) -> list[str]:
    hands = [" ".join(card or "-" for card in hand) or "no cards" for hand in round.position().hands]
    outcome = round.outcome
    if outcome is None:
        return [
            *(f"{name}: {hand}" for name, hand in zip(names, hands, strict=True)),
            "The round is not over.",
        ]
    lines = [f"{name}: {hands[seat]} (score {outcome.scores[seat]})" for seat, name in enumerate(names)]
    winners = " and ".join(names[seat] for seat in outcome.winners)
    return [*lines, f"{winners} {'wins' if len(outcome.winners) == 1 else 'share the win'}."]


def _result(round: Round) -> dict[str, Any]:
    position, outcome = round.position(), round.outcome
    return {
        "over": round.over,
        "hands": position.hands,
        "top": position.top,
        "deck": position.deck,
        "legal": round.legal(),
        "winners": outcome.winners if outcome else [],
        "scores": outcome.scores if outcome else None,
    }
