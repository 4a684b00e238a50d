"""Write the client's types, games and lessons, and the published schema. With --check, only compare."""

import json
import subprocess
import sys
from pathlib import Path

import msgspec

from cardnight.server.schema import catalogue, schema
from scripts.lessons import lessons

SOURCE = Path("web/src")
NET = SOURCE / "net"
SCHEMA = Path("docs/protocol.schema.json")


def typescript() -> str:
    command = [sys.executable, "scripts/npm.py", "--prefix", "web", "run", "--silent", "types"]
    done = subprocess.run(command, input=msgspec.json.encode(schema()), stdout=subprocess.PIPE, check=True)
    return done.stdout.decode()


def published_schema() -> str:
    heading = {"$schema": "https://json-schema.org/draft/2020-12/schema", "title": "The Cardnight protocol"}
    either = [{"$ref": f"#/$defs/{name}"} for name in ("ClientMessage", "ServerMessage")]
    return json.dumps(msgspec.to_builtins(heading | {"anyOf": either} | schema()), indent=1) + "\n"


def main() -> None:
    games = json.dumps(msgspec.to_builtins(catalogue()), indent=2) + "\n"
    files = {NET / "messages.ts": typescript(), NET / "games.json": games, SCHEMA: published_schema()}
    files |= lessons(SOURCE / "games")
    for path, text in files.items():
        if path.exists() and path.read_text(encoding="utf-8") == text:
            continue
        if "--check" in sys.argv:
            sys.exit(f"{path} is out of date. Run `make types`.")
        path.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
