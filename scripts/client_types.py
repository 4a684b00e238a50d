"""Write what the page takes from the Python, and the published schema. With --check, only compare."""

import json
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path

import msgspec

from cardnight.bots.coach import CHANCE_ERROR, DECISIONS_REVIEWED, MARKS
from cardnight.games.options import options_of
from cardnight.games.whot import WHOT
from cardnight.games.whot.deal import SMALLEST_MARKET
from cardnight.games.whot.rules import LAST_CARD_SECONDS
from cardnight.server.schema import catalogue, schema
from cardnight.tables.dealing import DEAL_MS
from cardnight.tables.matches import ROUNDS_LISTED
from cardnight.tables.projection import MOVES_TOLD
from cardnight.tables.races import LAG_CAP_MS
from cardnight.tables.schedule import FOLLOW_MS, THINK_MS
from cardnight.tables.settings import TEMPO
from cardnight.tables.turns import EVENT_MS, MOST_EVENTS
from scripts.lessons import lessons

SOURCE = Path("web/src")
NET = SOURCE / "net"
TWIN = SOURCE / "games/whot/engine/generated.ts"
SCHEMA = Path("docs/protocol.schema.json")
GENERATED = "// Generated from the Python by `make types`. Do not edit.\n"


def typescript() -> str:
    command = [sys.executable, "scripts/npm.py", "--prefix", "web", "run", "--silent", "types"]
    done = subprocess.run(command, input=msgspec.json.encode(schema()), stdout=subprocess.PIPE, check=True)
    return done.stdout.decode()


def twin() -> str:
    """Whot's house rules as a type, and the figures that a game on the device shares with the server."""
    figures = {
        "SMALLEST_MARKET": SMALLEST_MARKET,
        "LAST_CARD_SECONDS": LAST_CARD_SECONDS,
        "DEAL_MS": DEAL_MS,
        "EVENT_MS": EVENT_MS,
        "MOST_EVENTS": MOST_EVENTS,
        "THINK_MS": THINK_MS,
        "LAG_CAP_MS": LAG_CAP_MS,
        "ROUNDS_LISTED": ROUNDS_LISTED,
        "MOVES_TOLD": MOVES_TOLD,
        "MARKS": MARKS,
        "DECISIONS_REVIEWED": DECISIONS_REVIEWED,
        "CHANCE_ERROR": CHANCE_ERROR,
    }
    lines = [
        GENERATED,
        "/** The preset's name and every option, as a record spells them. */",
        "export type Rules = {\n  preset: string;",
        *(f"  {name}: {' | '.join(map(json.dumps, values))};" for name, values in options_of(WHOT).items()),
        "};\n",
    ]
    return "\n".join(lines) + "\n" + constants(figures)


def constants(figures: Mapping[str, object]) -> str:
    return "".join(
        f"export const {name} = {json.dumps(value)} as const;\n" for name, value in figures.items()
    )


def published_schema() -> str:
    heading = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": "The Cardnight protocol"}
    names = (f"{at}{side}Message" for at in ("", "Tournament") for side in ("Client", "Server"))
    either = [{"$ref": f"#/$defs/{name}"} for name in names]
    return json.dumps(msgspec.to_builtins(heading | {"anyOf": either} | schema()), indent=1) + "\n"


def main() -> None:
    games = json.dumps(msgspec.to_builtins(catalogue()), indent=2) + "\n"
    files = {NET / "messages.ts": typescript(), NET / "games.json": games, SCHEMA: published_schema()}
    files[NET / "speeds.ts"] = f"{GENERATED}\n" + constants({"TEMPO": TEMPO, "FOLLOW_MS": FOLLOW_MS})
    files |= {TWIN: twin()} | lessons(SOURCE / "games")
    for path, text in files.items():
        if path.exists() and path.read_text(encoding="utf-8") == text:
            continue
        if "--check" in sys.argv:
            sys.exit(f"{path} is out of date. Run `make types`.")
        path.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
