"""Each case is a record, and the fields of `cardnight replay --json` that it fixes."""

import json
import subprocess
from pathlib import Path

import pytest

from tests.serving import CARDNIGHT

FILES = sorted(Path(__file__).parent.glob("cases/*.json"))
CASES = [case for file in FILES for case in json.loads(file.read_text(encoding="utf-8"))]


@pytest.fixture(scope="module")
def results(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cases")
    paths = [folder / f"{number}.json" for number in range(len(CASES))]
    for path, case in zip(paths, CASES, strict=True):
        path.write_text(json.dumps(case["record"]))
    run = subprocess.run([CARDNIGHT, "replay", *paths, "--json"], capture_output=True, text=True)
    lines = run.stdout.splitlines()
    assert len(lines) == len(CASES), run.stderr
    return [json.loads(line) for line in lines]


def comparable(game, field, value):
    """The order of moves and of a Whot hand is free, and so are gaps at the end of a Cambio hand."""
    match game, field, value:
        case _, "legal", list():
            return sorted(value)
        case "whot", "hands", list():
            return [sorted(hand) for hand in value]
        case _, "hands", list():
            return [{slot: card for slot, card in enumerate(hand) if card} for hand in value]
    return value


@pytest.mark.parametrize(
    "number", range(len(CASES)), ids=[f"{c['record']['game']}: {c['name']}" for c in CASES]
)
def test_case(number, results):
    game, result = CASES[number]["record"]["game"], results[number]
    for field, wanted in CASES[number]["expect"].items():
        assert field in result, result
        assert comparable(game, field, result[field]) == comparable(game, field, wanted), field
